/* The ship's motion: five samples of the swell give a target heave, pitch and roll, which it approaches
 * exponentially. A soft clamp keeps it within a metre of the water. */
#pragma once

#include "scenery/weather/emitters.h"

typedef struct {
    double heave, pitch, roll;
} Attitude;

typedef struct {
    Attitude smoothed; /* before the clamp */
    Attitude sea;      /* of the swell under it */
    double bow_sea_height;
    double last_splash; /* a time */
} ShipMotion;

/* A ship that is already at its target. */
ShipMotion ship_motion_start(const SeaState *state, double time);

/* One step, which ends at `time`. */
void ship_motion_step(ShipMotion *motion, const SeaState *state, double time, Emitters *emitters);

/* Moves it by as much as an edit has moved its target. */
void ship_motion_shift(ShipMotion *motion, const ShipMotion *old_target, const ShipMotion *new_target);

/* `t` runs from 0 to 1 between the two steps. */
WorldShip ship_motion_interpolate(const ShipMotion *before, const ShipMotion *after, double t,
                                  const SeaState *state, double time);
