/* The band of wavelengths that one tile of ripples holds. The tile's maker and its users share these. */
#pragma once

enum { RIPPLE_TILE_SIDE = 512 }; /* texels */

/* The longest wavelength over the shortest. Each layer of ripples is this much finer than the last. */
#define RIPPLE_BAND 4.5
/* Wavelengths across the tile, at the geometric middle of the band. */
#define RIPPLE_WAVES_PER_TILE 40.0
/* A texel runs from minus to plus this many times the rms slope. */
#define RIPPLE_RANGE 3.2
