/* Mipmaps made on the CPU. In a software renderer, glGenerateMipmap compiles shaders that are never cached on
 * disk, which takes several times as long as the filtering. */
#pragma once

#include "gpu/image.h"

#include <glad/gl.h>

/* Downsamples by 2, in place, to a minimum of one pixel. */
void mipmaps_halve(Image *image, bool srgb);

/* Uploads levels 1 and up of the bound texture. Overwrites the image's pixels. */
void mipmaps_upload(Image image, GLenum format);
