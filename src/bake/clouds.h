/* The sky's cloud textures, which make_clouds.c bakes into assets/textures. All are RGBA8, with v = 0
 * first. */
#pragma once

#include "scenery/sky/light.h"

enum { CLOUDS_PANORAMA_WIDTH = 2560, CLOUDS_PANORAMA_HEIGHT = 576, CLOUDS_LAYER_SIZE = 512 };

/* The sine of the elevation at `t`, from 0 to 1 up a panorama. */
static inline float clouds_row_sine(float t, float top, float warp) {
    float warped = t * top / (top + warp);
    return warp * warped / (1 - warped);
}

/* Ray-marches a field of cumulus, lit from five sides in turn so that a shader can relight it.
 *
 *     light: from the left, from the right, from above, from behind
 *     shape: light from the front, distance, cover threshold, opacity
 *
 * Light and distance are stored as sqrt(value / maximum). A texel shows once the cloud cover passes its
 * threshold. Returns false when out of memory. */
bool clouds_make_panorama(int width, int height, unsigned char *light, unsigned char *shape);

/* A tile of flat cloud: the overcast's thickness, its slopes along u and v about one half, and cirrus. */
void clouds_make_layer(int size, unsigned char *rgba);

/* The storm's panorama goes once round the horizon and up to the zenith. */
enum { STORM_WIDTH = 3584, STORM_HEIGHT = 400 };
#define STORM_MAX_DISTANCE 24.0f /* km */

/* Ray-marches a storm's ceiling: the square roots of its light from above, from the left and from the right,
 * and of its distance as a fraction of the farthest. Returns false when out of memory. */
bool clouds_make_storm(int width, int height, unsigned char *rgba);
