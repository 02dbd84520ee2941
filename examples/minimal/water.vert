#version 330 core
// Gerstner waves: each point p of the flat grid goes round on an orbit. Finch, "Effective Water Simulation
// from Physical Models" (GPU Gems), after Fournier and Reeves, "A Simple Model of Ocean Waves".
//
//     theta = k (d . p) - omega t         the phase of a wave that travels along the unit vector d
//     P.y   =     sum a sin(theta)        alone, this is a sum of sines, with round crests
//     P.xz  = p + sum b d cos(theta)      this draws points towards the crests, and sharpens them
//
// A wave compresses the grid by at most b k. With b = steepness / (k N), N waves together cannot fold the
// surface until the steepness passes 1.
const int WAVE_COUNT = 5, SKY = 2;

struct Wave {
    vec2 direction;
    float k, amplitude, omega;
};
layout(std140) uniform WaveTable { Wave waves[WAVE_COUNT]; };
uniform mat4 view_projection;
uniform float time, steepness;
uniform int pass;

layout(location = 0) in vec2 grid_point;
out vec3 position, normal;
out vec2 uv;
out float jacobian;

void main() {
    position = vec3(grid_point.x, 0.0, grid_point.y);
    vec3 dPdx = vec3(1, 0, 0), dPdz = vec3(0, 0, 1);
    for (int i = 0; i < WAVE_COUNT; i++) {
        Wave w = waves[i];
        vec2 d = w.direction;
        float theta = w.k * dot(d, grid_point) - w.omega * time;
        float a = w.amplitude, s = sin(theta), c = cos(theta);
        float b = steepness / (w.k * WAVE_COUNT);
        position.y += a * s;
        position.xz += b * d * c;

        // The tangents are exact. By the chain rule, dP/dx = dP/dtheta k d.x, and likewise for z.
        vec3 dPdtheta = vec3(-b * d.x * s, a * c, -b * d.y * s);
        dPdx += dPdtheta * w.k * d.x;
        dPdz += dPdtheta * w.k * d.y;
    }
    // The normal is their cross product. Before it is normalised, its y is the Jacobian determinant of p ->
    // P.xz: 1 at rest, less where the water is compressed, and negative where it has folded over.
    normal = normalize(cross(dPdz, dPdx));
    jacobian = dPdx.x * dPdz.z - dPdx.z * dPdz.x;
    uv = grid_point; // so textures ride on the water, and bunch up at the crests
    gl_Position = view_projection * vec4(position, 1.0);

    if (pass == SKY) { // one triangle that covers the screen, just short of the far plane
        gl_Position = vec4(gl_VertexID == 1 ? 3 : -1, gl_VertexID == 2 ? 3 : -1, 0.9999, 1);
        vec4 far = inverse(view_projection) * gl_Position;
        position = far.xyz / far.w;
    }
}
