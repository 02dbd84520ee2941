/* Leaves and trunks. */
#include "foliage.glsl"
#include "land_seen.glsl"

in vec2 uv;
in vec3 tint, shine;

const vec3 DEAD = vec3(0.3, 0.2, 0.08), BLOSSOM = vec3(0.75, 0.65, 0.2);
const vec3 SUNLIT_HUE = vec3(1.12, 1.05, 0.8); /* light that has been through a leaf is yellower */
const float DAPPLE = 2.2;                      /* how sharply single leaves pass from shade to sun */
const float SCATTERED = 0.07;                  /* of the key light, from leaf to leaf into the shade */

void main() {
    vec3 leaf = foliage_at(uv);
    float kind = 2.0 * leaf.b - 1.0;
    vec3 albedo = 2.0 * leaf.r * mix(tint, kind < 0.0 ? DEAD : BLOSSOM, abs(kind));
    /* Half in the shade, the leaves that catch the sun most readily have all of it, and the rest have none. */
    float sunlit = shine.y * saturate(DAPPLE * (shine.z + leaf.g - 1.0) + 0.5 * shine.z) + SCATTERED * shine.x;
#if BELOW
    if (position.y < 0.0) {
        land_show(lit_ground(Ground(albedo, sunlit), position, 0.0));
        return;
    }
#endif
    land_show(albedo * (light_ambient() * shine.x + light_colour() * SUNLIT_HUE * sunlit) / PI);
}
