/* The built-in images, such as "assets/textures/foam.png". Decoding them is much of the time to the first
 * frame, so it can be started early, on threads of its own. Call these from one thread only. */
#pragma once

#include "gpu/image.h"

/* Starts to decode an image that is about to be asked for. It needs no OpenGL. */
void assets_expect(const char *name);

/* An image, for the caller to free, whether it was expected or not. */
bool assets_take(Image *image, const char *name, Error *error);

/* Throws away the expected images that were never taken, and says how many. */
int assets_forget(void);
