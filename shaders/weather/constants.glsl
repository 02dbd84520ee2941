/* Shared by the particles' C, their shaders and the texture baker. */

/* The spray texture is an atlas of clumps that fly towards +v. Its channels are a clump's coverage at four ages: a
 * sheet, a torn sheet, drops and mist. */
#define SPRAY_TEXTURE_SIDE 512
#define SPRAY_CLUMPS 2 /* to a side */

#define PARTICLE_DROP 0
#define PARTICLE_MIST 1
#define PARTICLE_SPRAY 2 /* blown off a breaking crest */
#define PARTICLE_SPARK 3 /* from a hit */
#define PARTICLE_FOAM 4  /* lies on the sea */
#define PARTICLE_DRIPS 5
