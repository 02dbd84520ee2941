/* For each bearing round the sunbeam through the eye, how much brighter than the mean each cylinder of shafts.glsl is. */
#include "water/shafts.glsl"

uniform vec4 web;        /* where the origin is in the texture, and the cosine and sine of its phase */
uniform float web_side;  /* m */

in vec2 uv;
out vec4 brightness;

void main() {
    const int STEPS = 6;
    const float THICKNESS = 0.25; /* of a cylinder's wall, over its radius: shafts in it come and go softly */
    const vec4 CONTRAST = vec4(0.25, 0.4, 0.65, 0.9), LEVELS = vec4(0.0, 0.0, 1.0, 2.0);
    TextureLayer layer = TextureLayer(vec3(1.0 / web_side, 0.0, web.x), web_side, vec3(0.0, 1.0 / web_side, web.y), 0.0, web.zw);
    vec3 outwards = across_beam(refracted_down(lighting.direction)) * heading_of(uv.x);

    vec4 sum = vec4(0.0);
    for (int cylinder = 0; cylinder < 4; cylinder++)
        for (int i = 0; i < STEPS; i++) {
            vec3 at = view.eye + outwards * SHAFT_RADII[cylinder] * (1.0 + THICKNESS * (float(i) / float(STEPS) - 0.5));
            sum[cylinder] += caustic_pattern(layer, light_entry(at.xz, -at.y), LEVELS[cylinder]);
        }
    float rippled = min(water.caustic_curvature.x + water.caustic_curvature.y, 1.0);
    brightness = CONTRAST * (sum / float(STEPS) - 1.0) * rippled * beam_sharpness(0.0);
}
