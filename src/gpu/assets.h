/* The built-in images, such as "assets/textures/foam.png". Decoding dominates start-up, so they can be
 * prefetched on worker threads. Call these from one thread only. */
#pragma once

#include "gpu/image.h"

/* Starts decoding in the background. Needs no OpenGL. */
void assets_prefetch(const char *name);

/* Works with or without a prefetch. The caller frees the pixels. */
bool assets_load(Image *image, const char *name, Error *error);

/* Frees the prefetched images that were never loaded, and returns their count. */
int assets_discard(void);
