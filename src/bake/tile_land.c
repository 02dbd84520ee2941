#include "bake/tiles.h"

#include "bake/texel.h"
#include "common/noise.h"
#include "scenery/world/random.h"
#include "scenery/world/vec3.h"
#include "waves/swell.h"

#include <stdlib.h>

enum { SIDE = LAND_TILE_SIDE, TEXELS = SIDE * SIDE };

typedef struct {
    double brightness, warmth, height, grass;
} Texel;

static void set_texel(unsigned char *pixels, int index, double red, double green, double blue, double alpha) {
    const double channels[4] = {red, green, blue, alpha};
    for (int i = 0; i < 4; i++) pixels[4 * index + i] = texel_byte((float)channels[i]);
}

/* Wraps. */
static int index_at(int x, int y) {
    return (y & (SIDE - 1)) * SIDE + (x & (SIDE - 1));
}

static double noise(int x, int y, int cells, int octaves, int seed) {
    return tiled_fbm((double)x / SIDE, (double)y / SIDE, cells, cells, octaves, 0.6, seed);
}

static void draw_grass(Texel *texels) {
    enum { BLADES = 42000, LENGTH = 11 };
    for (int i = 0; i < TEXELS; i++) texels[i].grass = 0.15;
    for (int blade = 0; blade < BLADES; blade++) {
        int x = (int)(SIDE * random_hash(blade, 0, 1)), y = (int)(SIDE * random_hash(blade, 1, 1));
        double angle = 9 * noise(x, y, 12, 1, 1) + 3 * random_hash(blade, 2, 1);
        double light =
            (0.25 + 0.5 * blade / BLADES * random_hash(blade, 3, 1)) * (1.25 + 0.6 * noise(x, y, 14, 3, 2));
        for (int i = 0; i < LENGTH; i++)
            texels[index_at(x + (int)lround(i * cos(angle)), y + (int)lround(i * sin(angle)))].grass = light;
    }
}

static bool make_bed(unsigned char *pixels, void (*fill)(Texel *texels)) {
    Texel *texels = calloc(TEXELS, sizeof *texels);
    if (!texels) return false;
    fill(texels);
    draw_grass(texels);
    for (int i = 0; i < TEXELS; i++)
        set_texel(pixels, i, texels[i].brightness, texels[i].warmth, texels[i].height, texels[i].grass);
    free(texels);
    return true;
}

/* Lays a flattened, lumpy ellipsoid, unless it would cut far into a stone that is there. `radius` is in
 * texels. */
static void draw_stone(Texel *texels, int stone, double radius) {
    const double largest = 26, silt_level = 0.1;
    int cx = (int)(SIDE * random_hash(stone, 0, 2)), cy = (int)(SIDE * random_hash(stone, 1, 2));
    double angle = SWELL_TAU * random_hash(stone, 2, 2), narrowness = 1.1 + 0.5 * random_hash(stone, 3, 2);
    for (int i = 0; i < 8; i++) {
        int x = cx + (int)(0.6 * radius * cos(i)), y = cy + (int)(0.6 * radius * sin(i));
        if (texels[index_at(x, y)].height > silt_level + 0.4 * radius / largest) return;
    }

    double brightness = 0.28 + 0.6 * pow(random_hash(stone, 4, 2), 2), warmth = random_hash(stone, 5, 2);
    int extent = (int)(1.2 * radius) + 1;
    for (int y = -extent; y <= extent; y++)
        for (int x = -extent; x <= extent; x++) {
            double along = x * cos(angle) + y * sin(angle),
                   across = narrowness * (y * cos(angle) - x * sin(angle));
            double turn = atan2(across, along),
                   lumps = 1 + 0.07 * sin(3 * turn + stone) + 0.03 * sin(5 * turn - stone);
            double inside = 1 - pow(hypot(along, across) / (radius * lumps), 2.4);
            Texel *texel = &texels[index_at(cx + x, cy + y)];
            double height = silt_level + 0.88 * radius / largest * sqrt(fmax(inside, 0));
            if (inside <= 0 || height <= texel->height) continue;
            *texel =
                (Texel){brightness * (1 + 0.4 * noise(cx + x, cy + y, 48, 3, stone % 7)), warmth, height, 0};
        }
}

/* Ambient occlusion from the height field. */
static void bake_ao(Texel *texels) {
    enum { TAPS = 24 };

    for (int i = 0; i < TEXELS; i++) {
        double occlusion = 0;
        for (int tap = 0; tap < TAPS; tap++) {
            double distance = 1.5 + 0.4 * tap, angle = GOLDEN_ANGLE * (double)tap;
            int other = index_at(i % SIDE + (int)lround(distance * cos(angle)),
                                 i / SIDE + (int)lround(distance * sin(angle)));
            occlusion += fmin(fmax(texels[other].height - texels[i].height, 0) * 22 / distance, 1) / TAPS;
        }
        texels[i].brightness *= pow(1 - occlusion, 1.6);
    }
}

static void draw_stones(Texel *texels) {
    enum { STONES = 9000 };
    for (int i = 0; i < TEXELS; i++)
        texels[i] = (Texel){0.3 + 0.15 * noise(i % SIDE, i / SIDE, 32, 4, 3), 0.6, 0.08, 0};
    /* Largest first. */
    for (int stone = 0; stone < STONES; stone++) draw_stone(texels, stone, 26 * pow(1 + stone / 60.0, -0.42));
    bake_ao(texels);
}

/* Two trains of ripples with one more crest in the second. Where one gives way to the other, crests fork. */
static void draw_sand(Texel *texels) {
    const double crests = 19;
    for (int i = 0; i < TEXELS; i++) {
        int x = i % SIDE, y = i / SIDE;
        double phase = SWELL_TAU * ((crests * y + 6.0 * x) / SIDE + 1.5 * noise(x, y, 4, 3, 4));
        double other = phase + SWELL_TAU * (2.0 * y - x) / SIDE;
        double blend = 0.5 + 0.5 * tanh(7 * noise(x, y, 6, 1, 5));
        double wave = blend * sin(phase) + (1 - blend) * sin(other);
        double ridge = pow(0.5 + 0.5 * wave, 1.4) * (0.75 + 0.4 * noise(x, y, 5, 2, 6));
        double litter = random_hash(x, y, 4) < 0.05 * (1.3 - wave) ? 0.09 * random_hash(x, y, 3) : 0;
        texels[i] = (Texel){0.385 + 0.02 * wave + 0.03 * noise(x, y, 16, 3, 7) - litter, 0.5,
                            0.05 + ridge + 0.07 * noise(x, y, 40, 2, 8), 0};
    }
}

/* The same sand with its grains and a few shells, and in place of warmth the brightness of shingle. */
static void draw_beach(Texel *texels) {
    enum { PEBBLES = 30000 };
    static double shingle[TEXELS];
    for (int stone = 0; stone < PEBBLES; stone++) draw_stone(texels, stone, 7 * pow(1 + stone / 200.0, -0.3));
    for (int i = 0; i < TEXELS; i++) shingle[i] = texels[i].brightness;
    draw_sand(texels);
    for (int i = 0; i < TEXELS; i++) {
        int x = i % SIDE, y = i / SIDE;
        double fleck = random_hash(x / 2, y / 2, 6) < 0.004 ? 0.5 * random_hash(x / 2, y / 2, 7) - 0.3 : 0;
        texels[i].brightness =
            0.4 + 0.1 * (random_hash(x, y, 8) - 0.5) + 0.035 * noise(x, y, 48, 3, 9) + fleck;
        texels[i].warmth = 0.1 + 0.9 * shingle[i];
    }
}

bool tile_beach(unsigned char *pixels) {
    return make_bed(pixels, draw_beach);
}

bool tile_stones(unsigned char *pixels) {
    return make_bed(pixels, draw_stones);
}

bool tile_sand(unsigned char *pixels) {
    return make_bed(pixels, draw_sand);
}

static double rock_height(double u, double v) {
    double rough = tiled_fbm(u, v, 4, 4, 6, 0.58, 9), bend = 0.05 * tiled_fbm(u, v, 6, 6, 3, 0.5, 10);
    double crack = exp(-45 * tiled_worley(u + bend, v - bend, 3, 1).border) *
                   fmax(4 * tiled_fbm(u, v, 3, 3, 1, 1, 11), 0);
    return rough + 0.035 * sin(22 * rough) - 0.22 * crack;
}

bool tile_rock(unsigned char *pixels) {
    const double texel = 1.0 / LAND_ROCK_SIDE, steepness = 3.2;
    for (int y = 0; y < LAND_ROCK_SIDE; y++)
        for (int x = 0; x < LAND_ROCK_SIDE; x++) {
            double u = x * texel, v = y * texel, height = rock_height(u, v);
            double lichen = tanh(30 * (tiled_fbm(u, v, 9, 9, 4, 0.7, 14) - 0.33)) + 1;
            double mottling = 0.08 * lichen + 0.15 * height + 0.16 * tiled_fbm(u, v, 20, 20, 3, 0.9, 12) +
                              0.1 * (random_hash(x, y, 5) - 0.5);
            set_texel(pixels, y * LAND_ROCK_SIDE + x, 0.5 + mottling,
                      0.5 + steepness * (rock_height(u + texel, v) - height),
                      0.5 + steepness * (rock_height(u, v + texel) - height),
                      0.5 + 0.7 * tiled_fbm(u, v, 4, 4, 5, 0.55, 13));
        }
    return true;
}
