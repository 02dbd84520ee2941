/* The lantern's in-scattering in wet air. */

in vec2 corner;
in vec3 glow;
out vec4 colour;

const float FALLOFF = 45.0;

void main() {
    float r2 = dot(corner, corner), window = max(1.0 - r2, 0.0);
    colour = vec4(glow * window * window / (1.0 + FALLOFF * r2), 0.0);
}
