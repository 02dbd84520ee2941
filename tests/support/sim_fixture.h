/* A fixture: a simulation with its scene and sea. No OpenGL. */
#pragma once

#include "scenery/simulation/simulation.h"

typedef struct {
    Scene scene;
    Sea sea;
    Simulation *simulation;
    const World *world;
} SimFixture;

/* A gale on a long swell, the same whatever becomes of the built-in scenes. */
#define SIM_GALE                                                                                             \
    "wind.beaufort=8 wind.height=3.5 wind.waves=24 sea.steepness=1.3 wave.1.wavelength=114 "                 \
    "wave.1.amplitude=1.5 wave.1.direction=180 ship.enabled=on ship.heading=20 ship.speed=2.5 "

/* From the default scene with these settings, at its time. */
SimFixture sim_start(const char *settings);
void sim_end(SimFixture *sim);

/* Moves the time and the camera, as playing does. */
void sim_seek(SimFixture *sim, double time);

/* Plays on to `time` at so many frames a second. */
void sim_play(SimFixture *sim, double time, double rate);

/* How far a point is above the sea that is drawn. */
double sim_clearance(const SimFixture *sim, const double point[3]);
