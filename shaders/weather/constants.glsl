/* Shared by the particles' C, their shaders and the texture baker. */

/* The spray texture is an atlas of clumps that fly towards +v. Its channels are a clump's coverage at four ages: a
 * sheet, a torn sheet, drops and mist. */
#define SPRAY_TEXTURE_SIDE 512
#define SPRAY_CLUMPS 2 /* to a side */

/* The billow atlas has as many clumps. Its channels are the normal along u and v, how open to the light it is, and how
 * thick. */
#define BILLOW_TEXTURE_SIDE 512

#define PARTICLE_DROP 0
#define PARTICLE_MIST 1
#define PARTICLE_SPARK 2 /* from a hit */
#define PARTICLE_DRIPS 3
#define PARTICLE_FOAM 4 /* lies on the sea */
/* These come from whitecaps. They ride the waves: x and z are on the flat grid, and y is from the surface. */
#define PARTICLE_SPLASH 5
#define PARTICLE_SPINDRIFT 6
#define PARTICLE_BUBBLES 7
#define PARTICLE_BILLOW 8 /* these two have a program of their own */
#define PARTICLE_BORE 9   /* a billow that shows only where the wave under it has broken */

/* The variants of the particles' program. The last has FLAG_UNDERWATER. */
#define PARTICLES_FLYING 0
#define PARTICLES_FLAT 2
#define PARTICLES_RIDING 4
#define PARTICLES_SUNK 5
