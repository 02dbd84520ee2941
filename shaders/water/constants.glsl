/* Figures that the water's C, its shaders and the makers of its textures share. */

/* The ripple texture holds one band of wavelengths, as slopes along u and v (rg), and the same a quarter of a period
 * later (ba). The caustic texture holds the light that they focus, at four phases. */
#define RIPPLE_TEXTURE_SIDE 512
#define RIPPLE_BAND 4.5            /* its longest wavelength over its shortest */
#define RIPPLE_WAVES_PER_TILE 40.0 /* in the middle of the band */
#define RIPPLE_RANGE 3.2           /* a texel runs from minus to plus this many times the rms slope */
#define RIPPLE_TURN 0.39           /* radians between one layer's heading and the next, so that crests cross */
#define CAUSTIC_RANGE 6.0          /* white, over the mean */

/* The foam texture holds threads of lace (r), a sheet with holes (g), windrows (b) and gusts (a). In the last three,
 * every value is equally common. */
#define FOAM_TEXTURE_SIDE 512
#define LACE_COVER 0.125 /* the mean of the lace */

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
#define LAYER_WINDROWS 9
#define LAYER_GUSTS 10
#define LAYER_COUNT 11

#define SKIRT_SECTORS 64
#define MAX_RINGS 8
#define RING_SECONDS 6 /* by when a ring has died away */
