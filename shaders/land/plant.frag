/* Leaves and trunks. */
#include "land/foliage.glsl"
#include "land/output.glsl"

in vec2 uv;
in vec3 tint;
in float ambient, direct, shadow;

const vec3 DEAD = vec3(0.24, 0.17, 0.08), BLOSSOM = vec3(0.7, 0.62, 0.25);
const vec3 SCATTERED = vec3(0.1, 0.115, 0.06); /* key light bounced between leaves */
const float SHADOW_CONTRAST = 1.9;
const float SHADOW_OFFSET = 1.1; /* over 1, so some leaves are dark even in full sun */
const float SHEEN = 0.035;       /* a specular term */

void main() {
    key_share = past_clouds;
    vec3 leaf = foliage_at(uv);
    float kind = 2.0 * leaf.b - 1.0;
    vec3 albedo = 2.0 * leaf.r * mix(tint, kind < 0.0 ? DEAD : BLOSSOM, abs(kind));
    /* In partial shadow, a per-leaf threshold puts each leaf fully in or out of the sun. */
    float sunlit = direct * saturate(SHADOW_CONTRAST * (shadow + leaf.g - SHADOW_OFFSET));
    vec3 diffuse = albedo * (ambient_colour() * ambient + key_colour() * (sunlit + SCATTERED * ambient));
    vec3 radiance = (diffuse + key_colour() * (SHEEN * sunlit * square(leaf.g * leaf.g))) / PI;
    if (UNDERWATER && position.y < 0.0) radiance = land_radiance(Ground(albedo, sunlit), position, 0.0);
    colour = land_pixel(radiance, position, haze);
}
