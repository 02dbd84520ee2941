/* The surface of a boulder. */
#include "land/land_block.glsl"
#include "common/view.glsl"

uniform sampler2D rock_tile; /* mottling, slopes along u and v, and smooth noise */

struct Rock {
    vec3 albedo, normal;
};

/* 0 well below `edge`, and 1 well above it. */
float past(float edge, float width, float value) {
    return smoothstep(edge - width, edge + width, value);
}

/* Moss grows on what faces up, in patches with a ragged edge. */
float moss_cover(vec3 normal, vec4 tile) {
    const float EDGE = 0.72, WIDTH = 0.3, PATCHINESS = 2.2, RAGGEDNESS = 3.0;
    return land.is_pond ? past(EDGE, WIDTH, normal.y + PATCHINESS * tile.a + RAGGEDNESS * tile.r) : 0.0;
}

/* The dark band that the water leaves. */
vec3 tide_stain(float height, vec4 tile) {
    const vec3 ALGAE = vec3(0.5, 0.47, 0.36);
    const float POND_REACH = 0.06, SEA_REACH = 0.35; /* m */
    const float WIDTH = 0.3, PATCHINESS = 2.0;
    float reach = land.is_pond ? POND_REACH : SEA_REACH;
    return mix(ALGAE, vec3(1.0), past(1.0, WIDTH, height / reach + PATCHINESS * tile.a));
}

Rock rock_at(vec3 local, vec3 normal, vec3 tint, float openness) {
    const vec3 MOSS = vec3(0.046, 0.064, 0.014), WEATHERING = vec3(0.7, 1.0, 1.25);
    const float TILES_PER_BED_TILE = 1.5, BUMPS = 2.6, MOTTLING = 2.0, ENCLOSED = 0.45;

    /* The tile is cast along each axis, and shows most where it lands squarely. */
    vec3 at = local * (TILES_PER_BED_TILE * seabed.per_tile), weight = normal * normal * normal * normal;
    weight /= weight.x + weight.y + weight.z;
    vec4 x = weight.x * (texture(rock_tile, at.zy) - 0.5), y = weight.y * (texture(rock_tile, at.xz) - 0.5),
         z = weight.z * (texture(rock_tile, at.xy) - 0.5);
    vec4 tile = x + y + z;
    vec3 bumped = normalize(normal - BUMPS * vec3(y.g + z.g, x.b + z.b, x.g + y.b));

    vec3 albedo = mix(tint * (1.0 - WEATHERING * tile.a), MOSS, moss_cover(bumped, tile));
    albedo *= max(1.0 + MOTTLING * tile.r, 0.0) * tide_stain(local.y, tile);
    return Rock(albedo * mix(ENCLOSED, 1.0, openness), bumped);
}
