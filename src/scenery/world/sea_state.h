/* The sea and the wind, as the simulation samples them. */
#pragma once

#include "scene/scene_sea.h"

/* The simulation's fixed timestep, in seconds. */
#define WORLD_STEP (1.0 / 60)

typedef struct {
    Scene scene;
    SwellSea surface;  /* as it is drawn */
    SwellSea swell;    /* without waves shorter than the ship is wide */
    double wind[3];    /* m/s */
    double wind_speed; /* m/s */
} SeaState;

void sea_state_set(SeaState *state, const Scene *scene, const Sea *sea);
void sea_state_set_sea(SeaState *state, const Sea *sea);

/* Removes the waves that are too short to move a body of `size` metres, and any heavy folding. */
void sea_low_pass(SwellSea *filtered, const SwellSea *surface, double size);

/* Ignores the camera and the time. */
bool sea_state_matches(const SeaState *state, const Scene *scene, const Sea *sea);

/* For what swims or sails. Over land they stay at the sea's level, and do not climb the ground. */
void sea_swell_heights(const SeaState *state, const double (*xz)[2], int count, double time, double *heights);

double sea_height_at(const SwellSea *sea, const double point[3], double time);
