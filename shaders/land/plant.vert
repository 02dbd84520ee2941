/* Leaves and trunks. Their light is worked out here, as they lie many deep on the screen. */
#include "land/place.glsl"
#include "land/shadow.glsl"

out vec2 uv;
out vec3 tint;
out vec3 shine; /* the shares of the sky's light and of the key light; and how far out of the shade it is */

const float ROUNDING = 0.55;          /* how far a card's normal leans out towards its corners */
const float WRAP = 0.45;              /* leaves face every way, so some are lit past the crown's edge of light */
const float FORWARD_GLOW = 1.3;       /* of leaves that are between the eye and the sun */
const float SKYWARD = 0.25;           /* how much more of the sky lights what faces up */
const float SOFTNESS = 2.2;           /* m over which the crown's shade deepens */
/* Cards on the far side of a crown are hidden, and shrink away as they turn from the eye by these cosines. */
const float TURNED_AWAY = 0.45, GONE = 0.7;

vec3 breeze(vec3 local) {
    const vec3 GUST_WAVE = vec3(0.31, 0.2, 0.17), FLUTTER_WAVE = vec3(1.3, 0.9, -1.7); /* radians a metre */
    const vec3 GUST = vec3(0.7, 0.0, 0.4), FLUTTER = vec3(0.2, 0.3, -0.25);
    return GUST * sin(land.breeze.x - dot(local, GUST_WAVE)) + FLUTTER * sin(land.breeze.y - dot(local, FLUTTER_WAVE));
}

void main() {
    const float TINY = 1e-4; /* keeps a vertex with no corner, or at the eye, from being 0 / 0 */
    vec3 anchor = position_sway.xyz, sun = lighting.direction;
    vec3 to_eye = flipped(view.eye) - land_origin() - anchor;
    to_eye /= length(to_eye) + TINY;
    vec3 corner = land_facing(to_eye) - anchor;
    float kept = 1.0 - smoothstep(TURNED_AWAY, GONE, -dot(normal_openness.xz, to_eye.xz));
    land_place(anchor + kept * corner + position_sway.w * breeze(anchor));

    vec3 normal = normalize(normal_openness.xyz + ROUNDING * corner / (length(corner) + TINY));
    float facing = dot(normal, sun), thinness = tint_thinness.w * normal_openness.w;
    float front = saturate((facing + WRAP) / (1.0 + WRAP));
    float through = thinness * (saturate(-facing) + FORWARD_GLOW * square(saturate(-dot(to_eye, sun))));
    shine = vec3(normal_openness.w * (1.0 + SKYWARD * normal.y), front + through,
                 sunshine(anchor + 0.5 * corner, sun, SOFTNESS));
    uv = uv_corner.xy;
    tint = tint_thinness.rgb;
}
