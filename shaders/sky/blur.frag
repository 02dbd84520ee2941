/* Blurs the sky map for a rough sea, which mirrors a wide patch of sky in each pixel. The horizon stays sharp, as the haze
 * takes its colour from there. */
#include "common/lighting.glsl"

uniform float radius; /* in uv */

in vec2 uv;
out vec4 colour;

void main() {
    const int TAPS = 32;
    const float GOLDEN_ANGLE = 2.399963, FULL_INSIDE = 0.2; /* the share of the map's radius over which the blur grows */
    vec2 centre = uv - 0.5;
    float rim = sky_map_uv(vec3(1.0, 0.0, 0.0)).x, reach = radius * saturate((1.0 - length(centre) / rim) / FULL_INSIDE);
    float limit = max(rim, length(centre));
    vec3 sum = vec3(0.0);
    for (int i = 0; i < TAPS; i++) {
        float angle = GOLDEN_ANGLE * float(i);
        vec2 tap = centre + reach * sqrt((float(i) + 0.5) / float(TAPS)) * vec2(cos(angle), sin(angle));
        sum += textureLod(sharp_sky_map, 0.5 + tap * min(limit / (length(tap) + 1e-9), 1.0), 0.0).rgb;
    }
    colour = vec4(sum / float(TAPS), 1.0);
}
