/* Mipmaps made on the CPU. glGenerateMipmap has a software renderer compile shaders that it never keeps on
 * disk, which takes several times as long as the filtering. */
#pragma once

#include "gpu/image.h"

#include <glad/gl.h>

/* Makes the image half as wide and high, down to one pixel, in its own memory. */
void mipmaps_halve(Image *image, bool srgb);

/* Gives the bound texture every level below this image, which it overwrites. */
void mipmaps_upload(Image image, GLenum format);
