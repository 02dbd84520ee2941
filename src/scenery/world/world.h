/* What floats, swims and flies, as plain data to draw. It is stepped at a fixed rate from a seed, in fixed
 * pools, and whatever touches the water asks the one surface. No OpenGL.
 *
 * Metres, seconds and radians, in the world's coordinates. Everything is as it stands at the scene's time. */
#pragma once

#include "scene/scene_sea.h"

enum {
    WORLD_MOST_SHARKS = 8,
    WORLD_SPINE_POINTS = 48,
    WORLD_MOST_BOLTS = 16,
    WORLD_MOST_BARRELS = 32,
    WORLD_MOST_SPLASHES = 32,
    WORLD_MOST_PARTICLES = 4096,
};

/* The sizes that the models are made to. */
#define SHIP_LENGTH 26.0
#define SHIP_BEAM 8.0
#define SHIP_CROSSBOW_AHEAD 10.0 /* of the ship's origin, which is on the waterline amidships */
#define SHIP_CROSSBOW_ABOVE 4.6
#define SHARK_LENGTH 5.0
#define SHARK_FIN_HEIGHT 1.25 /* of its tip, above the body's axis */
#define SERPENT_LENGTH 46.0
#define SERPENT_RADIUS 0.95 /* at its thickest */
#define BARREL_LENGTH 1.1
#define BARREL_RADIUS 0.42
#define SPLASH_SECONDS 5.0 /* by when a splash's foam has gone */

/* A model's x runs along `forward`, its y along `up` and its z along `right`, which is starboard. */
typedef struct {
    double position[3], forward[3], up[3], right[3];
} WorldPose;

typedef struct {
    bool present;
    WorldPose pose;
    double heading;
    double heave, pitch, roll; /* pitch lifts the bow, and roll the port side */
    double speed;              /* through the water */
    double lantern;            /* the flame's brightness, which flickers about 1 */
    double aim_yaw, aim_pitch; /* of the crossbow, on the ship: from the bow to starboard, and upwards */
    double recoil;             /* 1 at a shot, dying away to 0 */
} WorldShip;

typedef struct {
    WorldPose pose; /* of the middle of its body */
    double velocity[3];
    double stroke; /* the phase of its tail, 0 to 2 pi */
    double leap;   /* 0 while it swims, rising to 1 at the top of a leap */
    double hurt;   /* 1 when hit, dying away to 0 */
} WorldShark;

typedef struct {
    bool present;
    double spine[WORLD_SPINE_POINTS][3]; /* from the head to the tail's tip, about evenly spaced */
    double velocity[3];                  /* of the head */
    double jaw;                          /* 0 shut, 1 agape */
    double hurt;                         /* as a shark's */
} WorldSerpent;

typedef struct {
    WorldPose pose; /* of its point */
    double velocity[3];
    double age;
} WorldBolt;

typedef struct {
    WorldPose pose; /* of its middle; its axis is `forward` */
} WorldBarrel;

/* A patch of foam, which drifts with the water. */
typedef struct {
    double position[3];
    double rest[2]; /* the point of the flat grid that the waves carry there */
    double radius;  /* that it spreads to */
    double age;     /* 0 to SPLASH_SECONDS */
} WorldSplash;

typedef struct {
    int kind; /* PARTICLE_DROP and the rest, in shaders/weather/constants.glsl */
    double position[3], velocity[3];
    double radius;
    double spent; /* the share of its life that has gone, 0 to 1 */
    double seed;  /* 0 to 1, and the same all its life */
} WorldParticle;

typedef struct {
    double flash;  /* 1 as it strikes, then dying away; 0 when there is none */
    double age;    /* since it first struck */
    double x, z;   /* where it meets the sea */
    unsigned seed; /* for the shape of its bolt */
} WorldLightning;

typedef struct {
    double time;
    WorldShip ship;
    WorldShark sharks[WORLD_MOST_SHARKS];
    WorldSerpent serpent;
    WorldBolt bolts[WORLD_MOST_BOLTS];
    WorldBarrel barrels[WORLD_MOST_BARRELS];
    WorldSplash splashes[WORLD_MOST_SPLASHES];
    WorldParticle particles[WORLD_MOST_PARTICLES];
    int shark_count, bolt_count, barrel_count, splash_count, particle_count;
    WorldLightning lightning;
    int hits; /* by the crossbow */
} World;
