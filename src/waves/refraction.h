/* One train of waves across a chart, by linear theory. Private to this folder. */
#pragma once

#include "waves/eikonal.h"

#define refraction_create swell_refraction_create
#define refraction_destroy swell_refraction_destroy
#define refraction_solve swell_refraction_solve

/* Each array has a number for each cell. */
typedef struct {
    double *delay; /* radians that the bed has added to the phase */
    double *gain;  /* in height */
    double *limit; /* the log of SurfaceSwell.limit */
    double *wavenumber;
    double *flux; /* of energy, over that offshore */
    float (*heading)[2];
    Arrival *arrivals;
} Refraction;

/* False if memory runs out. Destroy it either way. */
bool refraction_create(Refraction *refraction, const Chart *chart);
void refraction_destroy(Refraction *refraction);

/* The train has its wavenumber in water of this depth. False if memory runs out. */
bool refraction_solve(const Refraction *refraction, const Chart *chart, SwellTrain train, double depth);
