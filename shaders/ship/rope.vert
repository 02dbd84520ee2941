/* Ropes, as strips that face the eye. One that is under a pixel wide is drawn wider and fainter. */
#include "ship/object_vertex.glsl"

out vec3 position, light;
out vec4 haze;
out float turns; /* of its strands */
/* (offset from the axis, radius) in pixels, times clip w; then w. Dividing gives screen-space interpolation.
 * `noperspective` would too, but Mesa can clip that to NaN. */
out vec3 scaled_pixels;

const float STRAND_PITCH = 3.0; /* radii from one strand to the next */

void main() {
    WorldVertex world = object_vertex(position_material, normal_ao.xyz, uv_params);
    vec3 to_eye = view.eye - world.position, across = normalize(cross(world.normal, to_eye) + 1e-6);
    float pixel = max(dot(to_eye, -view.forward), view.near_plane) * view.pixel_angle, radius = uv_params.w / pixel;
    /* At least a pixel wide, plus half a pixel of anti-aliasing on each side. */
    vec2 pixels = vec2(uv_params.z * (max(radius, 0.5) + 0.5), radius);
    position = world.position + across * pixels.x * pixel;

    turns = dot(position_material.xyz, normal_ao.xyz) / (STRAND_PITCH * uv_params.w);

    /* A cylinder receives about half of any light. */
    vec3 irradiance = lighting.ambient + lighting.colour * cloud_shadow(position, 0.0) + lantern_irradiance(objects.lantern - position);
    light = colour_gloss.rgb * irradiance / (2.0 * PI);
    haze = object_haze(world.position);
    gl_Position = view_project(position);
    /* Behind the eye w is negative, but a width must not be. */
    scaled_pixels = vec3(pixels * max(gl_Position.w, view.near_plane), gl_Position.w);
}
