/* The FLAGS of the post-processing shaders. */

#define POST_ANTIALIASED 1
#define POST_DITHERED 2
#define POST_VERTICAL 4
#define POST_GAMMA 8 /* the picture holds encoded light, not a debug view's data */
#define POST_TAP 16  /* times the number of taps along an axis */
