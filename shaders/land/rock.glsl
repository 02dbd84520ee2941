/* The surface of a boulder. */
#include "land/land_block.glsl"
#include "common/view.glsl"

uniform sampler2D rock_tile; /* mottling, slopes along u and v, and smooth noise */

struct Rock {
    vec3 albedo, normal;
};

float soft_step(float edge, float width, float value) {
    return smoothstep(edge - width, edge + width, value);
}

float moss_cover(vec3 normal, vec4 tile) {
    const float EDGE = 0.72, WIDTH = 0.3, PATCHINESS = 2.2, RAGGEDNESS = 3.0;
    return land.is_pond ? soft_step(EDGE, WIDTH, normal.y + PATCHINESS * tile.a + RAGGEDNESS * tile.r) : 0.0;
}

vec3 tide_stain(float height, vec4 tile) {
    const vec3 ALGAE = vec3(0.5, 0.47, 0.36);
    const float POND_HEIGHT = 0.06, SEA_HEIGHT = 0.35; /* m */
    const float WIDTH = 0.3, PATCHINESS = 2.0;
    float stain_height = land.is_pond ? POND_HEIGHT : SEA_HEIGHT;
    return mix(ALGAE, vec3(1.0), soft_step(1.0, WIDTH, height / stain_height + PATCHINESS * tile.a));
}

Rock rock_at(vec3 local, vec3 normal, vec3 tint, float ao) {
    const vec3 MOSS = vec3(0.046, 0.064, 0.014), WEATHERING = vec3(0.7, 1.0, 1.25);
    const float TILES_PER_BED_TILE = 1.5, BUMPS = 2.6, MOTTLING = 2.0, MIN_AO = 0.45;

    /* Triplanar mapping. */
    vec3 uvw = local * (TILES_PER_BED_TILE * seabed.per_tile), weight = normal * normal * normal * normal;
    weight /= weight.x + weight.y + weight.z;
    vec4 x = weight.x * (texture(rock_tile, uvw.zy) - 0.5), y = weight.y * (texture(rock_tile, uvw.xz) - 0.5),
         z = weight.z * (texture(rock_tile, uvw.xy) - 0.5);
    vec4 tile = x + y + z;
    vec3 bumped = normalize(normal - BUMPS * vec3(y.g + z.g, x.b + z.b, x.g + y.b));

    vec3 albedo = mix(tint * (1.0 - WEATHERING * tile.a), MOSS, moss_cover(bumped, tile));
    albedo *= max(1.0 + MOTTLING * tile.r, 0.0) * tide_stain(local.y, tile);
    return Rock(albedo * mix(MIN_AO, 1.0, ao), bumped);
}
