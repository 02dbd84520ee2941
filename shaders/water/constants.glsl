/* Figures that the water's C, its shaders and the makers of its textures share. */

/* The ripple texture holds one band of wavelengths, as slopes along u and v (rg), and the same a quarter of a period
 * later (ba). The caustic texture holds the light that they focus, at four phases. */
#define RIPPLE_TEXTURE_SIDE 512
#define RIPPLE_BAND 4.5            /* its longest wavelength over its shortest */
#define RIPPLE_WAVES_PER_TILE 40.0 /* in the middle of the band */
#define RIPPLE_RANGE 3.2           /* a texel runs from minus to plus this many times the rms slope */
#define RIPPLE_TURN 0.8            /* radians between one layer's heading and the next, so that crests cross */
#define FIRST_RIPPLE_TURN 0.08     /* and between the wind's and the first */
#define CAUSTIC_RANGE 6.0          /* white, over the mean */

/* The foam texture holds the lace (r), a few streaks along u (g), many more (b), and fractal noise for gusts (a). The
 * lace is how long foam lasts at each place, with a logistic distribution. In the gusts, every value is equally
 * common. */
#define FOAM_TEXTURE_SIDE 1024
#define LACE_RANGE 12.0         /* logits from black to white */
#define FEW_STREAKS_COVER 0.055 /* the means of the two kinds of streaks */
#define MANY_STREAKS_COVER 0.2

#define FOAM_LIFETIME 4.0      /* s: the usual one, at which the cover is the wind's */
#define WHITECAP_LIFETIMES 6.0 /* by when the last thread has gone */
#define WHITECAP_RUN 1.4       /* how far one runs, in its own sizes */
#define WHITECAP_HALF_WIDTH 1.45 /* likewise */
#define WHITECAP_BOW 0.5       /* the ends of a front lag this many half runs behind its middle */
#define MAX_RELIEF 0.22        /* significant heights: about the most that lips and wavelets add */
#define WHITECAP_THINNING 0.6  /* the share of their reach from which whitecaps give way to distant ones */
#define DISTANT_REPEAT 65536.0 /* m */

/* White Gaussian noise. */
#define NOISE_TEXTURE_SIDE 256
#define NOISE_RANGE 10.5 /* standard deviations from black to white, once it is filtered */

/* The textures that lie on the water. There are six layers of ripples, each RIPPLE_BAND times as fine as the last.
 * A pixel reads three: each slot i shows layer i + 3 near the eye, and layer i further out. */
#define RIPPLE_SLOTS 3
#define RIPPLE_LAYERS 6
#define LAYER_PATTERN 6
#define LAYER_PATTERN_SECOND 7
#define LAYER_LACE 8
#define LAYER_STREAKS 9
#define LAYER_WINDROWS 10 /* the bands that streaks gather in */
#define LAYER_GUSTS 11
#define LAYER_WAVELETS 12 /* the first of those that move vertices; they have no texture */
#define WAVELET_LAYERS 6
#define LAYER_COUNT 18

/* In a change of weather, one slot of ripples and a third of the wavelets at a time fade between two seas. These are the
 * farther sea's layers: the slot's coarse and fine one, and then two of wavelets. */
#define FADING_LAYERS 4

#define WAVELET_CELLS 64.0      /* across a tile */
#define WAVELETS_PER_CELL 1.05  /* wavelengths */
#define WAVELET_RADIUS 0.45     /* cells, on average */
#define WAVELETS_SHOWN 3        /* layers at one place */

#define MAX_GREYING 0.72 /* see weathered_colour */
#define MAX_ANISOTROPY 4
#define SKIRT_SECTORS 64
#define MAX_FLOATS 33
#define MAX_RINGS 8
#define RING_SECONDS 6 /* by when a ring has died away */
