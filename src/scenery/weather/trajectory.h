/* A particle's ballistic path, in closed form. */
#pragma once

#include "scenery/world/world.h"
#include "weather/constants.glsl"

typedef struct {
    int kind;
    double position[3], velocity[3], radius; /* at launch */
    double life;                             /* s */
    double seed;
} Trajectory;

/* Adds the particle to the world, if it is alive at `age` and there is room. */
void trajectory_snapshot(const Trajectory *path, double age, const double wind[3], World *world);
