/* A snapshot of the simulation at the scene's time: plain data in fixed pools, for the passes to draw.
 * Metres, seconds and radians, in world space. */
#pragma once

#include "scene/scene_sea.h"

enum {
    WORLD_MAX_SHARKS = 8,
    WORLD_SPINE_POINTS = 48,
    WORLD_MAX_BOLTS = 16,
    WORLD_MAX_BARRELS = 32,
    WORLD_MAX_SPLASHES = 32,
    WORLD_MAX_PARTICLES = 4096,
};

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
    double recoil;             /* 1 at a shot, decaying to 0 */
} WorldShip;

typedef struct {
    WorldPose pose; /* of the middle of its body */
    double velocity[3];
    double stroke; /* the phase of its tail beat, 0 to 2 pi */
    double leap;   /* 0 while it swims, rising to 1 at the top of a leap */
    double damage; /* 1 when hit, decaying to 0 */
} WorldShark;

typedef struct {
    bool present;
    double spine[WORLD_SPINE_POINTS][3]; /* from the head to the tail's tip, about evenly spaced */
    double velocity[3];                  /* of the head */
    double jaw;                          /* 0 shut, 1 open */
    double damage;                       /* as a shark's */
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
    double rest[2]; /* its point on the flat grid */
    double radius;  /* when fully spread */
    double age;     /* 0 to SPLASH_SECONDS */
} WorldSplash;

typedef struct {
    int kind; /* PARTICLE_DROP and the rest, in shaders/weather/constants.glsl */
    double position[3], velocity[3];
    double radius;
    double age_fraction; /* of its lifetime, 0 to 1 */
    double seed;         /* 0 to 1, constant for its lifetime */
} WorldParticle;

typedef struct {
    double flash;  /* 1 as it strikes, decaying to 0 */
    double age;    /* since it first struck */
    double x, z;   /* where it meets the sea */
    unsigned seed; /* for the shape of its bolt */
} WorldLightning;

typedef struct {
    double time;
    WorldShip ship;
    WorldShark sharks[WORLD_MAX_SHARKS];
    WorldSerpent serpent;
    WorldBolt bolts[WORLD_MAX_BOLTS];
    WorldBarrel barrels[WORLD_MAX_BARRELS];
    WorldSplash splashes[WORLD_MAX_SPLASHES];
    WorldParticle particles[WORLD_MAX_PARTICLES];
    int shark_count, bolt_count, barrel_count, splash_count, particle_count;
    WorldLightning lightning;
    int hits; /* by the crossbow */
} World;
