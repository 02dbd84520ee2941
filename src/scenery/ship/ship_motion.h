/* How the ship rides the sea: five samples of the swell give a heave, a pitch and a roll to ease towards.
 * However far the easing lags, the ship is held within a metre of the water. */
#pragma once

#include "scenery/weather/bursts.h"

typedef struct {
    double heave, pitch, roll;
} Attitude;

typedef struct {
    Attitude eased;     /* what the ship would do, were it not held to the water */
    Attitude sea;       /* of the swell under it */
    double sea_ahead;   /* its height where the bow meets it */
    double last_splash; /* when the bow last threw water */
} ShipMotion;

/* A ship that has caught up with the sea. */
ShipMotion ship_motion_start(const Waters *waters, double time);

/* One step, which ends at `time`. */
void ship_motion_step(ShipMotion *ride, const Waters *waters, double time, Bursts *bursts);

/* Moves it by as much as an edit has moved the ship that has caught up. */
void ship_motion_shift(ShipMotion *ride, const ShipMotion *old_aim, const ShipMotion *new_aim);

/* The ship at `time`, which is `share` of the way from one step to the next. */
WorldShip ship_motion_show(const ShipMotion *before, const ShipMotion *after, double share,
                           const Waters *waters, double time);
