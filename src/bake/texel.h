/* Shared by the texture bakers. */
#pragma once

#include "platform/file.h"

#include <math.h>
#include <stb_image_write.h>
#include <stdio.h>

/* Clamps to 0..1. */
static inline unsigned char texel_byte(float value) {
    return (unsigned char)lroundf(255 * fminf(fmaxf(value, 0), 1));
}

/* For clouds, where the last bit cannot be seen and would take a quarter of the file. */
static inline unsigned char texel_7_bits(float value) {
    return texel_byte(value) & ~1;
}

/* Writes folder/name.png, or prints why not. */
static inline bool texels_save(const char *folder, const char *name, int width, int height, int channels,
                               const unsigned char *texels) {
    char path[FILE_PATH_SIZE];
    snprintf(path, sizeof path, "%s/%s.png", folder, name);
    if (stbi_write_png(path, width, height, channels, texels, 0)) return true;
    perror(path);
    return false;
}
