/* What covers the ground where: stones, silt and grass round a pond; sand, reef and scrub elsewhere. */
#include "rock.glsl"

struct Cover {
    vec3 albedo;
    float overgrown; /* by grass or weed */
    float detail;    /* how much the tile's stones or ripples show */
    float shift;     /* of the tile */
};

/* About -1 to 1. It repeats after `metres`, which divide the period of a flat bed. */
float patches(vec2 place, float metres) {
    const float SPREAD = 3.0;
    return SPREAD * (texture(rock_tile, place / metres).a - 0.5);
}

float ground_shift(vec2 place) {
    const float TILES = 0.09, WAVES = 5.0 * PI / 48.0;
    vec2 wave = sin(WAVES * place * (6.0 * land.per_tile) * 2.0 + 1.5 * sin(WAVES * 0.8 * place.yx * (6.0 * land.per_tile)));
    return TILES * 0.5 * (wave.x + wave.y);
}

/* 0 below `edge`, and 1 above it. */
float past(float edge, float width, float value) {
    return smoothstep(edge - width, edge + width, value);
}

Cover pond_cover(vec3 local, float inland, float broad, float fine) {
    const vec3 STONES = vec3(0.27, 0.235, 0.17), SILT = vec3(0.12, 0.105, 0.055), WEED = vec3(0.035, 0.07, 0.015);
    const vec3 LUSH = vec3(0.06, 0.125, 0.018), DRY = vec3(0.16, 0.19, 0.04), SOIL = vec3(0.06, 0.045, 0.025);
    const float SHINGLE = 0.45; /* m of bare stones above the waterline */
    float deep = saturate(-local.y / scene.bed_depth);
    float silt = past(0.9, 0.35, deep + 0.6 * broad), weed = past(0.5, 0.15, fine - 0.5 * broad) * past(0.4, 0.2, deep);
    float edge = inland / SHINGLE + 1.3 * broad + 0.8 * fine, grass = past(1.0, 0.3, edge) * past(0.03, 0.03, inland);

    vec3 albedo = mix(mix(STONES, SILT, 0.8 * silt), WEED, weed);
    albedo = mix(albedo, SOIL, 0.7 * past(0.6, 0.4, edge) * past(0.0, 0.1, inland));
    albedo = mix(albedo, mix(LUSH, DRY, saturate(0.35 + 0.5 * broad + 0.3 * fine)), grass);
    return Cover(albedo, max(grass, weed), 1.0 - 0.6 * silt, ground_shift(local.xz));
}

Cover sand_cover(vec3 local, float beaches, float broad, float fine) {
    const vec3 SAND = vec3(0.62, 0.55, 0.42), DRY_SAND = vec3(0.72, 0.64, 0.5), WRACK = vec3(0.2, 0.15, 0.08);
    const vec3 SEAGRASS = vec3(0.06, 0.09, 0.035), REEF = vec3(0.2, 0.13, 0.075);
    const vec3 LUSH = vec3(0.045, 0.1, 0.015), DRY = vec3(0.17, 0.2, 0.045);
    const float DRY_RIPPLES = 0.35, TIDE_LINE = 0.5;
    float dry = past(0.25, 0.15, beaches + 0.05 * fine), swash = past(-0.25, 0.25, beaches);
    float reef = past(0.42, 0.07, broad + 0.45 * fine - 1.2 * past(-0.9, 0.6, beaches)) * land.bend;
    float wrack = (1.0 - past(0.025, 0.025, abs(beaches - TIDE_LINE + 0.12 * broad + 0.05 * fine))) * saturate(fine + 0.2);
    float grass = past(1.0, 0.07, beaches + 0.3 * broad + 0.25 * fine);

    vec3 albedo = mix(SAND * (1.0 - 0.08 * broad), DRY_SAND, dry) * (1.0 + 0.04 * fine);
    albedo = mix(mix(albedo, WRACK, wrack), mix(SEAGRASS, REEF, past(0.1, 0.4, fine)), 0.92 * reef);
    albedo = mix(albedo, mix(LUSH, DRY, saturate(0.3 - 0.5 * broad + 0.4 * fine)), grass);
    return Cover(albedo, max(grass, reef), mix(1.0 - 0.92 * swash, DRY_RIPPLES, dry), ground_shift(local.xz));
}

/* The distance inland is given in widths of the beach, and in metres. */
Cover ground_cover(vec3 local, float beaches, float inland) {
    const vec2 POND_PATCHES = vec2(19.0, 5.3), SAND_PATCHES = vec2(96.0, 13.714286); /* m: broad and fine */
    bool pond = scene.bed_shape == BED_POND;
    vec2 metres = pond ? POND_PATCHES : SAND_PATCHES;
    float broad = patches(local.xz, metres.x), fine = patches(local.zx, metres.y);
    if (pond) return pond_cover(local, inland, broad, fine);
    return sand_cover(local, beaches, broad, fine);
}
