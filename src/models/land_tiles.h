/* The land's textures, made by code. tools/make_textures.c saves them as PNGs. Each function fills side x
 * side RGBA bytes, and returns false only if memory runs out. */
#pragma once

#include <stdbool.h>

#define LAND_TILE_SIDE 512
#define LAND_ROCK_SIDE 256

/* Metres across a tile of the bed, and from its lowest point to its highest. */
#define LAND_STONES_METRES 3.0
#define LAND_STONES_RELIEF 0.09
#define LAND_SAND_METRES 6.0
#define LAND_SAND_RELIEF 0.05

/* A flat bed repeats after this many tiles. */
#define LAND_FLAT_TILES 16

/* The bed close up: brightness, warmth of colour and height; and in alpha, the brightness of turf. */
bool land_tile_stones(unsigned char *pixels);
bool land_tile_sand(unsigned char *pixels);

/* The mottling of rock, its slopes along u and v, and smooth noise for patches of anything. */
bool land_tile_rock(unsigned char *pixels);
