/* A particle's path through the air, in closed form: nothing is stepped, and only its launch is known. */
#pragma once

#include "scenery/world/world.h"
#include "weather/constants.glsl"

typedef struct {
    int kind;
    double position[3], velocity[3], radius; /* as it sets out */
    double life;                             /* s */
    double seed;
} Flight;

/* Adds the particle to the world as it is at `age`, if it is alive then and there is room. */
void flight_show(const Flight *flight, double age, const double wind[3], World *world);
