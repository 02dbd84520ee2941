/* The water's textures, made by code. Each tiles without a seam. tools/make_textures.c saves them as PNGs. */
#pragma once

#include <stdbool.h>

enum { TILE_FOAM_SIDE = 512, TILE_GRAIN_SIDE = 256, TILE_PATTERN_SIDE = 512 };

/* Each fills side x side RGBA bytes, and returns false only if memory runs out. */

/* A random field of waves towards +u (see scene/ripples.h): its slopes along u and v in red and green, and
 * the same a quarter of a period later in blue and alpha. */
bool tile_ripples(unsigned char *pixels);

/* The light that the longer of those waves focus on a bed, at four phases a quarter of a period apart. White
 * is CAUSTIC_RANGE times the mean. */
#define CAUSTIC_RANGE 6.0
bool tile_caustics(unsigned char *pixels);

/* Threads of lace, a sheet of foam with holes, rows along the wind, and gusts. The lace averages LACE_COVER;
 * in the others every value is equally common. */
#define LACE_COVER 0.125
/* Standard deviations of the grain from black to white, once it is filtered. */
#define GRAIN_RANGE 10.5
bool tile_foam(unsigned char *pixels);

/* White Gaussian noise in red and green, seven standard deviations from black to white. */
bool tile_grain(unsigned char *pixels);

/* The web of light that ripples cast, in sRGB. */
bool tile_pattern(unsigned char *pixels);

/* Clumps of white water that fly towards +v, TILE_SPRAY_CLUMPS to a side. The channels are how much each
 * covers as it ages: a sheet, a torn sheet, loose drops, and mist. */
#define TILE_SPRAY_SIDE 512
#define TILE_SPRAY_CLUMPS 2
bool tile_spray(unsigned char *pixels);

typedef struct {
    const char *name; /* of its PNG in assets/textures */
    int side;
    bool (*make)(unsigned char *pixels);
} TileMaker;

/* All of the above, and those of the land. A row with no name ends the table. */
extern const TileMaker tile_makers[];
