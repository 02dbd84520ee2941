/* What the makers of textures share. */
#pragma once

#include <math.h>

/* The byte for a share from 0 to 1, or for the nearer of the two. */
static inline unsigned char texel_byte(float share) {
    return (unsigned char)lroundf(255 * fminf(fmaxf(share, 0), 1));
}

/* For clouds, where the last bit cannot be seen and would take a quarter of the file. */
static inline unsigned char texel_even_byte(float share) {
    return texel_byte(share) & ~1;
}
