/* Figures that the creatures' C and their shaders share. */

#define CREATURE_MOST_JOINTS 48
#define SERPENT_HINGE 0.35 /* its jaw hinges this far ahead of the origin */

/* A bit of FLAGS, beside FLAG_UNDERWATER: the program draws what shows of the body through the surface. */
#define FLAG_REFRACTED 2

/* A vertex's material. skin.glsl paints each. */
#define SKIN_SHARK 0
#define SKIN_SCALES 1
#define SKIN_PLAIN 2
#define SKIN_MEMBRANE 3
#define SKIN_GLOWING 4
#define SKIN_HORN 5
