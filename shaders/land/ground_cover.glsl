/* What covers the ground where: stones, silt and grass round a pond; sand, reef and scrub elsewhere. */
#include "land/rock.glsl"

struct Cover {
    vec3 albedo;
    float overgrown; /* by grass or weed */
    float detail;    /* how much the tile's stones or ripples show */
};

/* The ground passes from one cover to the next where some measure of the place, such as its depth, passes
 * `edge`. Broad and fine patches of noise make the line wander. */
struct Border {
    float edge, width;
    vec2 wander;
};

float beyond(Border border, float measure, vec2 patches) {
    return past(border.edge, border.width, measure + dot(border.wander, patches));
}

/* About -1 to 1. It repeats after `metres`. */
float patch_noise(vec2 place, float metres) {
    const float SPREAD = 3.0;
    return SPREAD * (texture(rock_tile, place / metres).a - 0.5);
}

/* How far the tile is shifted, in tiles. The wavenumbers are whole, so that it repeats with a flat bed. */
float ground_shift(vec2 place) {
    const float TILES = 0.05, WAVES = 5.0, BENDS = 2.0;
    vec2 angle = place * (seabed.per_tile * 2.0 * PI / float(LAND_FLAT_TILES));
    vec2 wave = sin(WAVES * angle + BENDS * sin(BENDS * angle.yx));
    return TILES * (wave.x + wave.y);
}

vec3 turf(vec2 patches) {
    const vec3 LUSH = vec3(0.06, 0.105, 0.021), DRY = vec3(0.13, 0.15, 0.04);
    const Border PARCHED = Border(0.2, 0.9, vec2(0.8, 0.5));
    return mix(LUSH, DRY, beyond(PARCHED, 0.0, patches));
}

Cover pond_cover(float depth, float inland, vec2 patches) {
    const vec3 STONES = vec3(0.27, 0.225, 0.15), SILT = vec3(0.14, 0.115, 0.06), WEED = vec3(0.05, 0.08, 0.02);
    const vec3 SOIL = vec3(0.075, 0.058, 0.034);
    const float SILT_HIDES = 0.6;
    /* By the share of the full depth, and by metres inland. */
    const Border SILTED = Border(1.0, 0.35, vec2(0.6, 0.0)), WEEDY = Border(1.25, 0.15, vec2(-0.5, 1.0));
    const Border MUDDY = Border(0.1, 0.25, vec2(0.3, 0.2)), GRASSY = Border(0.35, 0.12, vec2(0.3, 0.25));

    float silt = beyond(SILTED, depth, patches), weed = beyond(WEEDY, depth, patches);
    float grass = beyond(GRASSY, inland, patches);
    vec3 albedo = mix(mix(mix(STONES, SILT, silt), WEED, weed), SOIL, beyond(MUDDY, inland, patches));
    return Cover(mix(albedo, turf(patches), grass), max(grass, weed), 1.0 - SILT_HIDES * silt);
}

Cover sand_cover(float beaches, vec2 patches) {
    const vec3 SAND = vec3(0.58, 0.51, 0.38), DRY_SAND = vec3(0.6, 0.52, 0.385), LITTER = vec3(0.2, 0.145, 0.075);
    const vec3 SEAGRASS = vec3(0.075, 0.105, 0.045), REEF = vec3(0.24, 0.16, 0.085);
    const vec2 MOTTLING = vec2(-0.08, 0.07);
    const float WASHED_RIPPLES = 0.08, DRY_RIPPLES = 0.6, WRACK = 2.0, WRACK_GRAIN = 0.7, REEF_OFFSHORE = 1.2;
    /* By widths of the beach inland. */
    const Border WASHED = Border(-0.25, 0.25, vec2(0.0)), DRY = Border(0.3, 0.15, vec2(0.1, 0.1));
    const Border TIDE_LINE = Border(0.42, 0.035, vec2(0.12, 0.06)), SHALLOW = Border(-0.9, 0.6, vec2(0.0));
    const Border LITTERED = Border(1.0, 0.25, vec2(0.15, 0.3)), GRASSY = Border(1.15, 0.1, vec2(0.2, 0.3));
    const Border REEFY = Border(0.42, 0.14, vec2(1.0, 0.55)), CORAL = Border(0.1, 0.4, vec2(0.0, 1.0));

    float dry = beyond(DRY, beaches, patches), tide = beyond(TIDE_LINE, beaches, patches);
    float litter = max(WRACK * tide * (1.0 - tide) * saturate(patches.y + 0.5), beyond(LITTERED, beaches, patches));
    float reef = seabed.bend * beyond(REEFY, -REEF_OFFSHORE * beyond(SHALLOW, beaches, patches), patches);
    float grass = beyond(GRASSY, beaches, patches);

    vec3 albedo = mix(mix(SAND, DRY_SAND, dry) * (1.0 + dot(MOTTLING, patches)), LITTER, litter);
    albedo = mix(mix(albedo, turf(patches), grass), mix(SEAGRASS, REEF, beyond(CORAL, 0.0, patches)), reef);
    float ripples = mix(mix(1.0, WASHED_RIPPLES, beyond(WASHED, beaches, patches)), DRY_RIPPLES, dry);
    return Cover(albedo, max(max(grass, reef), WRACK_GRAIN * sqrt(litter)), ripples);
}

/* The distance inland is given in widths of the beach, and in metres. */
Cover ground_cover(vec3 local, float beaches, float inland) {
    /* The broad and the fine patches repeat after this many tiles. The sand's divide LAND_FLAT_TILES. */
    const vec2 POND_PATCHES = vec2(6.3, 1.8), SAND_PATCHES = float(LAND_FLAT_TILES) / vec2(1.0, 7.0);
    bool pond = land.is_pond;
    vec2 metres = (pond ? POND_PATCHES : SAND_PATCHES) / seabed.per_tile;
    vec2 patches = vec2(patch_noise(local.xz, metres.x), patch_noise(local.zx, metres.y));
    patches *= 1.0 - land_map_rim(local.xz);
    if (pond) return pond_cover(-local.y / land.depth, inland, patches);
    return sand_cover(beaches, patches);
}
