/* A fixture: a simulation with its scene and sea. No OpenGL. */
#pragma once

#include "scenery/simulation/simulation.h"

typedef struct {
    Scene scene;
    Sea sea;
    Simulation *simulation;
    const World *world;
} Voyage;

/* A gale on a long swell, the same whatever becomes of the built-in scenes. */
#define VOYAGE_GALE                                                                                          \
    "wind.beaufort=8 wind.height=3.5 wind.waves=24 sea.steepness=1.3 wave.1.wavelength=114 "                 \
    "wave.1.amplitude=1.5 wave.1.direction=180 ship.enabled=on ship.heading=20 ship.speed=2.5 "

/* From the default scene with these settings, at its time. */
Voyage voyage_start(const char *settings);
void voyage_end(Voyage *voyage);

/* Moves the time and the camera, as playing does. */
void voyage_seek(Voyage *voyage, double time);

/* Plays on to `time` at so many frames a second. */
void voyage_play(Voyage *voyage, double time, double rate);

/* How far a point is above the sea that is drawn. */
double voyage_clearance(const Voyage *voyage, const double point[3]);
