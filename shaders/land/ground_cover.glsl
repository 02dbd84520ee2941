/* Terrain materials: stones, silt and grass round a pond; sand, reef and scrub elsewhere. */
#include "land/rock.glsl"

struct Cover {
    vec3 albedo;
    float overgrown; /* by grass or weed */
    float detail;    /* the weight of the detail texture */
};

/* A soft threshold between two materials, on a value such as depth. Coarse and fine noise perturb it. */
struct Ramp {
    float edge, width;
    vec2 noise_weights;
};

float blend(Ramp ramp, float value, vec2 noise) {
    return soft_step(ramp.edge, ramp.width, value + dot(ramp.noise_weights, noise));
}

/* About -1 to 1. It repeats after `metres`. */
float patch_noise(vec2 p, float metres) {
    const float SPREAD = 3.0;
    return SPREAD * (texture(rock_tile, p / metres).a - 0.5);
}

/* An offset in tiles that hides the tiling. Whole wavenumbers make it repeat with a flat bed. */
float ground_shift(vec2 p) {
    const float TILES = 0.05, WAVES = 5.0, BENDS = 2.0;
    vec2 angle = p * (seabed.per_tile * 2.0 * PI / float(LAND_FLAT_TILES));
    vec2 wave = sin(WAVES * angle + BENDS * sin(BENDS * angle.yx));
    return TILES * (wave.x + wave.y);
}

vec3 grass_colour(vec2 noise) {
    const vec3 LUSH = vec3(0.06, 0.105, 0.021), DRY = vec3(0.13, 0.15, 0.04);
    const Ramp PARCHED = Ramp(0.2, 0.9, vec2(0.8, 0.5));
    return mix(LUSH, DRY, blend(PARCHED, 0.0, noise));
}

Cover pond_cover(float depth, float inland, vec2 noise) {
    const vec3 STONES = vec3(0.27, 0.225, 0.15), SILT = vec3(0.14, 0.115, 0.06), WEED = vec3(0.05, 0.08, 0.02);
    const vec3 SOIL = vec3(0.075, 0.058, 0.034);
    const float SILT_HIDES = 0.6;
    /* By the fraction of the full depth, and by metres inland. */
    const Ramp SILTED = Ramp(1.0, 0.35, vec2(0.6, 0.0)), WEEDY = Ramp(1.25, 0.15, vec2(-0.5, 1.0));
    const Ramp MUDDY = Ramp(0.1, 0.25, vec2(0.3, 0.2)), GRASSY = Ramp(0.35, 0.12, vec2(0.3, 0.25));

    float silt = blend(SILTED, depth, noise), weed = blend(WEEDY, depth, noise);
    float grass = blend(GRASSY, inland, noise);
    vec3 albedo = mix(mix(mix(STONES, SILT, silt), WEED, weed), SOIL, blend(MUDDY, inland, noise));
    return Cover(mix(albedo, grass_colour(noise), grass), max(grass, weed), 1.0 - SILT_HIDES * silt);
}

Cover sand_cover(float beaches, float inland, vec2 noise) {
    const vec3 SAND = vec3(0.58, 0.51, 0.38), DRY_SAND = vec3(0.6, 0.52, 0.385), LITTER = vec3(0.2, 0.145, 0.075);
    const vec3 SEAGRASS = vec3(0.075, 0.105, 0.045), REEF = vec3(0.24, 0.16, 0.085);
    const vec2 MOTTLING = vec2(-0.08, 0.07);
    const float WASHED_RIPPLES = 0.08, DRY_RIPPLES = 0.6, DEBRIS = 2.0, DEBRIS_GRAIN = 0.7, REEF_OFFSHORE = 1.2;
    const float REEF_CREST = 0.62, REEF_RADII = 0.85, REEF_WIDTH = 0.24; /* as surface_reef has it */
    /* By widths of the beach inland. */
    const Ramp WASHED = Ramp(-0.25, 0.25, vec2(0.0)), DRY = Ramp(0.3, 0.15, vec2(0.1, 0.1));
    const Ramp TIDE_LINE = Ramp(0.42, 0.035, vec2(0.12, 0.06)), SHALLOW = Ramp(-0.9, 0.6, vec2(0.0));
    const Ramp LITTERED = Ramp(1.0, 0.25, vec2(0.15, 0.3)), GRASSY = Ramp(1.15, 0.1, vec2(0.2, 0.3));
    const Ramp REEFY = Ramp(0.42, 0.14, vec2(1.0, 0.55)), CORAL = Ramp(0.1, 0.4, vec2(0.0, 1.0));

    float dry = blend(DRY, beaches, noise), tide = blend(TIDE_LINE, beaches, noise);
    float litter = max(DEBRIS * tide * (1.0 - tide) * saturate(noise.y + 0.5), blend(LITTERED, beaches, noise));
    float crest = REEF_CREST * saturate(1.0 - square((inland / land.radius + REEF_RADII) / REEF_WIDTH));
    float reef = seabed.bend * blend(REEFY, crest - REEF_OFFSHORE * blend(SHALLOW, beaches, noise), noise);
    float grass = blend(GRASSY, beaches, noise);

    vec3 albedo = mix(mix(SAND, DRY_SAND, dry) * (1.0 + dot(MOTTLING, noise)), LITTER, litter);
    albedo = mix(mix(albedo, grass_colour(noise), grass), mix(SEAGRASS, REEF, blend(CORAL, 0.0, noise)), reef);
    float ripples = mix(mix(1.0, WASHED_RIPPLES, blend(WASHED, beaches, noise)), DRY_RIPPLES, dry);
    return Cover(albedo, max(max(grass, reef), DEBRIS_GRAIN * sqrt(litter)), ripples);
}

/* The distance inland is given in widths of the beach, and in metres. */
Cover ground_cover(vec3 local, float beaches, float inland) {
    /* Periods of the coarse and fine noise, in tiles. The sand's divide LAND_FLAT_TILES. */
    const vec2 POND_PATCHES = vec2(6.3, 1.8), SAND_PATCHES = float(LAND_FLAT_TILES) / vec2(1.0, 7.0);
    bool pond = land.is_pond;
    vec2 metres = (pond ? POND_PATCHES : SAND_PATCHES) / seabed.per_tile;
    vec2 noise = vec2(patch_noise(local.xz, metres.x), patch_noise(local.zx, metres.y));
    noise *= 1.0 - land_map_edge(local.xz);
    if (pond) return pond_cover(-local.y / land.depth, inland, noise);
    return sand_cover(beaches, inland, noise);
}
