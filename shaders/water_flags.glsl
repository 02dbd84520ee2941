/* What this program of the water includes: each is 0 or 1. A software renderer runs both sides of a branch, so
 * only the compiler can leave work out. */
#define HAS(flag) (FLAGS / flag % 2)

#define HIGH HAS(WATER_HIGH)    /* a second scale of foam, and the meniscus */
#define RINGS HAS(WATER_RINGS)  /* rings from a touch */
#define STYLE HAS(WATER_STYLE)  /* the colour pattern, emission, and foam by height */
#define LESSONS (RINGS * STYLE) /* noise, warp, and the other normals and views: too rare for a flag of their own */
#define BED HAS(WATER_BED)      /* a bed and land */
#define BELOW HAS(WATER_BELOW)  /* the surface from under water, in place of its top */
#define STORM HAS(WATER_STORM)  /* rain, and the marks of a ship, barrels and splashes */

/* Land has its own costs, and draws the eye from the finest foam. */
#define FINE_FOAM (HIGH * (1 - BED)) /* single bubbles close by, and trails far away */
