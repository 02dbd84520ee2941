/* Shared by the creatures' C and their shaders. */

#define CREATURE_MAX_JOINTS 48
#define SERPENT_HINGE 0.35 /* its jaw hinges this far ahead of the origin */

/* A bit of FLAGS, beside FLAG_UNDERWATER: draw the submerged parts as seen through the surface. */
#define FLAG_REFRACTED 2

/* See materials.glsl. */
#define MATERIAL_SHARK 0
#define MATERIAL_SCALES 1
#define MATERIAL_PLAIN 2
#define MATERIAL_MEMBRANE 3
#define MATERIAL_EMISSIVE 4
#define MATERIAL_HORN 5
