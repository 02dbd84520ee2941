/* The water that the world is on, as each thing feels it. */
#pragma once

#include "scene/scene_sea.h"

/* Seconds from one step of the simulation to the next. */
#define WORLD_STEP (1.0 / 60)

typedef struct {
    Scene scene;
    SwellSea surface;  /* as it is drawn */
    SwellSea swell;    /* only the waves that are longer than the ship's beam */
    double wind[3];    /* m/s */
    double wind_speed; /* m/s */
} Waters;

void waters_set(Waters *waters, const Scene *scene, const Sea *sea);

/* A sea without the waves that are too short to move a body of this size, in metres, and without any tangle
 * of folds. */
void waters_felt(SwellSea *felt, const SwellSea *surface, double size);

/* Whether they were set from this scene and sea, apart from the camera and the time. */
bool waters_match(const Waters *waters, const Scene *scene, const Sea *sea);

/* The height of the sea above or below a point. */
double waters_height(const SwellSea *sea, const double point[3], double time);
