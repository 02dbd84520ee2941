/* The phase of a wave over a chart, from |grad phase| = k. Sethian, "A fast marching level set method for
 * monotonically advancing fronts", 1996. Private to this folder. */
#pragma once

#include "waves/chart.h"

#define eikonal_march swell_eikonal_march

/* A cell that the front has reached, and the neighbours along x and z that it came from, or -1. */
typedef struct {
    int cell, from[2];
    float heading[2]; /* of the ray: a unit vector, with signs */
} Arrival;

/* `phase` starts as INFINITY but where the wave comes in, and stays so on land and wherever else it cannot
 * get to. Lists the cells in the order that it reaches them, and returns how many, or -1 if memory runs out.
 */
int eikonal_march(const Chart *chart, const double *wavenumber, double *phase, Arrival *arrivals);
