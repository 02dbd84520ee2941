/* Figures of a bed. Private to this folder. */
#pragma once

#include "waves/swell.h"

#define bed_half_sides swell_bed_half_sides
#define bed_offshore swell_bed_offshore
#define dispersion_wavenumber swell_dispersion_wavenumber
#define dispersion_group_speed swell_dispersion_group_speed

/* Along x and z, of the part about its middle where the bed has a shape. */
void bed_half_sides(const SwellBed *bed, double half[2]);

typedef struct {
    double depth;            /* where the waves come from: INFINITY with no bed */
    double shore_x, shore_z; /* the unit heading from there towards the land */
    double straightness;     /* 1 if the land lies all to one side, and 0 for an island or a lake */
} Offshore;

Offshore bed_offshore(const SwellBed *bed);

/* Linear theory, at a depth that may be INFINITY. The first inverts swell_omega. */
double dispersion_wavenumber(double omega, double depth);
double dispersion_group_speed(double wavenumber, double depth);
