/* A boulder. */
#include "land_seen.glsl"
#include "land_shadow.glsl"
#include "rock.glsl"

in vec4 normal_open;
in vec3 tint;

const float SOFTNESS = 0.3, BLUR = 1.0;
const int TAPS = 2;
const float UNDERSIDE = 0.45; /* the share of a top's light that the ground and water give it */

void main() {
    vec3 local = position - land_origin(), normal = normalize(normal_open.xyz);
    Rock rock = rock_at(local, normal, tint, normal_open.w);
    float sunlit = saturate(dot(rock.normal, light_direction())) * sunshine(local, normal, SOFTNESS, BLUR, TAPS);
    /* lit_ground takes the sky's light to be a level surface's. */
    float skylit = mix(UNDERSIDE, 1.0, 0.5 + 0.5 * rock.normal.y);
    land_show(lit_ground(Ground(rock.albedo * skylit, sunlit / skylit), position, land_footprint(normal)));
}
