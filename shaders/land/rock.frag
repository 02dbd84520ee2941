/* A boulder. */
#include "land/output.glsl"
#include "land/shadow.glsl"
#include "land/rock.glsl"

in vec4 normal_open;
in vec3 tint;

const float SOFTNESS = 0.3; /* m */
const float UNDERSIDE = 0.5; /* the share of the sky's light that the ground and water pass on to it */
const float BOUNCE = 0.22;   /* and of the key light */

void main() {
    vec3 local = position - land_origin(), normal = normalize(normal_open.xyz);
    Rock rock = rock_at(local, normal, tint, normal_open.w);
    float sunlit = saturate(dot(rock.normal, lighting.direction)) * sunshine(local, normal, SOFTNESS);
    float upward = 0.5 + 0.5 * rock.normal.y;
    sunlit += BOUNCE * (1.0 - upward) * saturate(lighting.direction.y);
    /* land_light takes the sky's light to be a level surface's. */
    float skylit = mix(UNDERSIDE, 1.0, upward);
    land_show(land_light(Ground(rock.albedo * skylit, sunlit / skylit), land_footprint(normal)));
}
