/* Leaves and trunks. */
#include "land/foliage.glsl"
#include "land/output.glsl"

in vec2 uv;
in vec3 tint, shine;

const vec3 DEAD = vec3(0.24, 0.17, 0.08), BLOSSOM = vec3(0.7, 0.62, 0.25);
const vec3 SCATTERED = vec3(0.1, 0.115, 0.06); /* of the key light, from leaf to leaf into the shade */
const float DAPPLE = 1.9;                      /* how sharply single leaves pass from shade to sun */
const float HARDEST = 1.1;                     /* over 1: even in full sun, some leaves are turned from it */
const float SHEEN = 0.035;                     /* the albedo that wax adds to those that face it */

void main() {
    vec3 leaf = foliage_at(uv);
    float kind = 2.0 * leaf.b - 1.0;
    vec3 albedo = 2.0 * leaf.r * mix(tint, kind < 0.0 ? DEAD : BLOSSOM, abs(kind));
    /* Half in the shade, the leaves that catch the sun most readily have all of it, and the rest have none. */
    float sunlit = shine.y * saturate(DAPPLE * (shine.z + leaf.g - HARDEST));
    if (UNDERWATER && position.y < 0.0) {
        land_show(land_light(Ground(albedo, sunlit), 0.0));
        return;
    }
    vec3 diffuse = albedo * (lighting.ambient * shine.x + lighting.colour * (sunlit + SCATTERED * shine.x));
    land_show((diffuse + lighting.colour * (SHEEN * sunlit * square(leaf.g * leaf.g))) / PI);
}
