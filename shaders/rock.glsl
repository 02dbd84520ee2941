/* The surface of a boulder. */
#include "land_block.glsl"
#include "view.glsl"

uniform sampler2D rock_tile; /* mottling, slopes along u and v, and smooth noise */

struct Rock {
    vec3 albedo, normal;
};

Rock rock_at(vec3 local, vec3 normal, vec3 tint, float openness) {
    const vec3 MOSS = vec3(0.055, 0.095, 0.012), LICHEN = vec3(0.42, 0.41, 0.33), ALGAE = vec3(0.5, 0.5, 0.3);
    const float TILES_PER_BED_TILE = 1.6, BUMPS = 1.5, MOTTLING = 1.7;
    bool pond = scene.bed_shape == BED_POND;

    /* The tile is cast along each axis, and shows most where it lands squarely. */
    vec3 at = local * (TILES_PER_BED_TILE * land.per_tile), weight = normal * normal * normal * normal;
    weight /= weight.x + weight.y + weight.z;
    vec4 x = weight.x * (texture(rock_tile, at.zy) - 0.5), y = weight.y * (texture(rock_tile, at.xz) - 0.5),
         z = weight.z * (texture(rock_tile, at.xy) - 0.5);
    vec4 tile = x + y + z;
    vec3 bumped = normalize(normal - BUMPS * vec3(y.g + z.g, x.b + z.b, x.g + y.b));

    vec3 albedo = mix(tint, LICHEN, 0.5 * smoothstep(0.1, 0.16, 0.4 * tile.r - tile.a));
    float moss = pond ? smoothstep(0.5, 0.75, 0.6 * bumped.y + 2.2 * tile.a + 0.15) : 0.0;
    albedo = mix(albedo * (1.0 - 0.9 * tile.a), MOSS, moss) * (1.0 + MOTTLING * tile.r);
    float tide = pond ? 0.08 : 0.45; /* m up which the water stains it */
    albedo *= mix(ALGAE, vec3(1.0), smoothstep(0.5, 1.2, local.y / tide + 2.0 * tile.a));
    return Rock(max(albedo, 0.0) * mix(0.3, 1.0, openness), bumped);
}
