/* Figures that the particles' C, their shaders and the maker of their texture share. */

/* The spray texture holds clumps of white water that fly towards +v. Its channels are how much each covers as it ages:
 * a sheet, a torn sheet, loose drops, and mist. */
#define SPRAY_TEXTURE_SIDE 512
#define SPRAY_CLUMPS 2 /* to a side */

#define PARTICLE_DROP 0  /* thrown water */
#define PARTICLE_MIST 1  /* the soft cloud that a splash leaves */
#define PARTICLE_SPRAY 2 /* blown off a breaking crest */
#define PARTICLE_SPARK 3 /* from a hit */
#define PARTICLE_FOAM 4  /* lies on the sea */
#define PARTICLE_DRIPS 5
