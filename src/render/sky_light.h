/* The light of a scene, worked out on the CPU: what sun, moon, air and cloud give, and the exposure that
 * suits it. Needs no OpenGL. */
#pragma once

#include "models/atmosphere.h"
#include "scene/scene.h"

/* The sky.clouds at which all the cumulus is out, and past which a sheet of cloud starts to spread. */
#define FAIR_COVER 0.35

/* The height of the low cloud, and the side of its tile, in metres. */
#define SCUD_HEIGHT 150.0
#define SCUD_TILE 1500.0

enum { SKY_SUN, SKY_MOON, SKY_BODIES };

/* The atmosphere's tables, kept from frame to frame. All zero is ready for use. */
typedef struct {
    bool filled;
    Atmosphere atmosphere;
    double elevations[SKY_BODIES];
    AtmosphereSky skies[SKY_BODIES];
} SkyTables;

/* The block Light, which environment.glsl describes. Colours are linear and already exposed. */
typedef struct {
    float key_direction[3], key_spread;
    float key_colour[3], haze_extinction;
    float ambient[3], fog_extinction;
    float sun_heading[2], moon_heading[2];
    float sun_scale[3], eye_height;
    float moon_scale[3], horizon_distance;
    float airglow[3], stars;
    float sun_disc[3], cover;
    float moon_disc[3], overcast;
    float moon_direction[3], cumulus_turn;
    float low_beam[3], roughness; /* the sea's: left at 0 for the pass to fill */
    float high_beam[3], aureole;
    float clear_ambient[3], night;
    float overcast_colour[3], rows_below; /* likewise left to the pass */
    float layer_drift[2], scud_drift[2];
    float lit_direction[3], lit_spread;
    float lit_colour[3], storm;
    float flash_direction[4], flash_colour[4];
    float wind[2], storm_turn, scud_stream;
} SkyLight;
_Static_assert(sizeof(SkyLight) == 320, "matches Light in environment.glsl");

/* Brings the tables up to date with the scene. True if they changed. */
bool sky_tables_update(SkyTables *tables, const Scene *scene);

/* How far a time is through a period that repeats, from 0 to 1. */
float sky_cycle(double time, double period);

/* Towards the sun, or the moon once that has taken over. */
void sky_key_direction(const Scene *scene, float direction[3]);

SkyLight sky_light(const SkyTables *tables, const Scene *scene);
