/* The water's procedural textures, which all tile. make_textures.c saves them as PNGs. */
#pragma once

#include "water/constants.glsl"
#include "weather/constants.glsl"

#include <stdbool.h>

enum { PATTERN_TEXTURE_SIDE = 512 };

/* Each fills side x side RGBA bytes, and returns false only if memory runs out. Those two files say what the
 * channels hold. */
bool tile_ripples(unsigned char *pixels);
bool tile_caustics(unsigned char *pixels);
bool tile_foam(unsigned char *pixels);
bool tile_spray(unsigned char *pixels);

/* White Gaussian noise in red and green, seven standard deviations from black to white. */
bool tile_grain(unsigned char *pixels);

/* A caustic pattern, in sRGB. */
bool tile_pattern(unsigned char *pixels);

typedef struct {
    const char *name; /* of its PNG in assets/textures */
    int side;
    bool (*make)(unsigned char *pixels);
} TileMaker;

/* A row with no name ends the table. */
extern const TileMaker tile_makers[];
