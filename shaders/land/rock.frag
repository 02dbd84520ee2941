/* A boulder. */
#include "land/output.glsl"
#include "land/shadow.glsl"
#include "land/rock.glsl"

in vec4 normal_and_ao;
in vec3 tint;

const float SHADOW_SOFTNESS = 0.3; /* m */
const float UNDERSIDE = 0.5;       /* ambient light bounced off the ground and water */
const float BOUNCE = 0.22;         /* and of the key light */

void main() {
    key_share = past_clouds;
    vec3 local = position - land_origin(), normal = normalize(normal_and_ao.xyz);
    Rock rock = rock_at(local, normal, tint, normal_and_ao.w);
    float sunlit = saturate(dot(rock.normal, lighting.direction)) * land_shadow_pcf(local, normal, SHADOW_SOFTNESS);
    float upward = 0.5 + 0.5 * rock.normal.y;
    sunlit += BOUNCE * (1.0 - upward) * saturate(lighting.direction.y);
    /* land_radiance assumes a horizontal surface's ambient light. */
    float ambient = mix(UNDERSIDE, 1.0, upward);
    Ground ground = Ground(rock.albedo * ambient, sunlit / ambient);
    colour = land_pixel(land_radiance(ground, position, land_footprint(position, normal)), position, haze);
}
