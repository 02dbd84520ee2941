/* For each bearing round the sunbeam through the eye, how much brighter than the mean each cylinder of shafts.glsl is. */
#include "water/shafts.glsl"

uniform vec4 web;        /* where the origin is in the texture, and the cosine and sine of its phase */
uniform float web_side;  /* m */

in vec2 uv;
out vec4 brightness;

void main() {
    const int STEPS = 6;
    const float THICKNESS = 0.25; /* of a cylinder's wall, over its radius: shafts in it come and go softly */
    const vec4 CONTRAST = vec4(0.15, 0.4, 0.75, 1.0), LEVELS = vec4(1.0, 0.0, 1.0, 2.0);
    const vec4 FINENESS = vec4(2.0, 1.0, 1.0, 1.0); /* or each near shaft would fill the picture */
    vec3 outwards = across_beam(refracted_down(lighting.direction)) * heading_of(uv.x);

    vec4 sum = vec4(0.0);
    for (int cylinder = 0; cylinder < 4; cylinder++)
        for (int i = 0; i < STEPS; i++) {
            vec3 at = view.eye + outwards * SHAFT_RADII[cylinder] * (1.0 + THICKNESS * (float(i) / float(STEPS) - 0.5));
            vec2 in_web = web.xy + light_entry(at.xz, -at.y) / web_side;
            sum[cylinder] += caustic_web(in_web * FINENESS[cylinder], web.zw, LEVELS[cylinder]);
        }
    float rippled = min(water.caustic_curvature.x + water.caustic_curvature.y, 1.0);
    float sunny = (1.0 - lighting.overcast) * cloud_shadow(view.eye, 0.0);
    brightness = CONTRAST * (sum / float(STEPS) - 1.0) * rippled * beam_sharpness(0.0) * sunny;
}
