/* The sky's three cloud textures. They take too long to make at start-up, so make_clouds.c saves them
 * in assets/textures/. All are RGBA bytes whose first row is v = 0. */
#pragma once

#include "scenery/sky/light.h"

enum { CLOUDS_PANORAMA_WIDTH = 2560, CLOUDS_PANORAMA_HEIGHT = 576, CLOUDS_LAYER_SIZE = 512 };

/* The sine that a row stands for, at this share of a panorama's height. */
static inline float clouds_row_sine(float share, float top, float crowding) {
    float crowded = share * top / (top + crowding);
    return crowding * crowded / (1 - crowded);
}

/* Ray-marches a field of cumulus, lit from five sides in turn so that a shader can mix any light from them.
 *
 *     light: from the left, from the right, from above, from behind
 *     shape: light from the front, distance, rank, opacity
 *
 * Light and distance are the square roots of their share of the most. A texel shows once the cover passes
 * its rank. Returns false when out of memory. */
bool clouds_make_panorama(int width, int height, unsigned char *light, unsigned char *shape);

/* A tile of flat cloud: the overcast's thickness, its slopes along u and v about one half, and cirrus. */
void clouds_make_layer(int size, unsigned char *rgba);

/* The storm's panorama goes once round the horizon and up to the zenith, crowded as the cumulus is. */
enum { STORM_WIDTH = 3584, STORM_HEIGHT = 400 };
#define STORM_FARTHEST 24.0f /* km */

/* Ray-marches a storm's ceiling: the square roots of its light from above, from the left and from the right,
 * and of its distance as a share of the farthest. Returns false when out of memory. */
bool clouds_make_storm(int width, int height, unsigned char *rgba);
