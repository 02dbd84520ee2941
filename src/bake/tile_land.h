/* The land's procedural textures. Each function fills side x side RGBA bytes, and returns false only if
 * memory runs out. */
#pragma once

#include "scenery/land/mesh.h"

enum { LAND_ROCK_SIDE = 256 };

/* The bed close up: brightness, warmth of colour and height; and in alpha, the brightness of turf. */
bool land_tile_stones(unsigned char *pixels);
bool land_tile_sand(unsigned char *pixels);

/* The mottling of rock, its slopes along u and v, and smooth noise for patches of anything. */
bool land_tile_rock(unsigned char *pixels);

/* The foliage atlas: brightness; how readily a leaf catches the sun; its kind, from dead through
 * green to blossom; and cover. */
bool land_foliage(unsigned char *pixels);
