/* Procedural textures for the water and the land. make_textures.c saves them as PNGs. */
#pragma once

#include "scenery/land/coast_grid.h"
#include "scenery/land/mesh.h"
#include "water/constants.glsl"
#include "weather/constants.glsl"

enum { PATTERN_TEXTURE_SIDE = 512, LAND_ROCK_SIDE = 256 };

/* Each fills side x side RGBA bytes, and returns false only if memory runs out. The two constants.glsl
 * files describe these channels. */
bool tile_ripples(unsigned char *pixels);
bool tile_caustics(unsigned char *pixels);
bool tile_foam(unsigned char *pixels);
bool tile_spray(unsigned char *pixels);
bool tile_billows(unsigned char *pixels);

/* White Gaussian noise in red and green, seven standard deviations from black to white. */
bool tile_grain(unsigned char *pixels);

/* A caustic pattern, in sRGB. */
bool tile_pattern(unsigned char *pixels);

/* The bed close up: brightness, warmth of colour and height; and in alpha, the brightness of grass. */
bool tile_stones(unsigned char *pixels);
bool tile_sand(unsigned char *pixels);
bool tile_beach(unsigned char *pixels); /* with shingle in place of warmth */

/* The mottling of rock, its slopes along u and v, and smooth noise for patches of anything. */
bool tile_rock(unsigned char *pixels);

/* For coasts. Both hold their slopes along u and v in green and blue, and their height in alpha. In red,
 * jointed rock has its brightness; and lumps, which serve as sand, weed and scrub, have smooth noise. */
bool tile_crags(unsigned char *pixels);
bool tile_patches(unsigned char *pixels);

/* The foliage atlas: brightness; how readily a leaf catches the sun; its kind, from dead through
 * green to blossom; and cover. */
bool tile_foliage(unsigned char *pixels);

typedef struct {
    const char *name; /* of its PNG in assets/textures */
    int side;
    bool (*make)(unsigned char *pixels);
} TileMaker;

/* A row with no name ends the table. */
extern const TileMaker tile_makers[];
