/* Sine and cosine for the sums of waves, which are most of a query. Unlike libm's, these inline, have no
 * branches, and are within 2e-15 plus the rounding of the angle itself. Private to this folder. */
#pragma once

#include "waves/swell.h"

#include <math.h>

/* `value` less the nearest whole number of periods. Adding 1.5 * 2^52 leaves a double no bits for a fraction.
 * fabs and copysign change nothing, but stop a compiler that may reorder sums from undoing that. */
static inline double trig_wrap(double value, double period) {
    const double no_fraction = 0x1.8p52;
    return value - period * copysign(fabs(value * (1 / period) + no_fraction) - no_fraction, value);
}

/* Taylor's series for half the angle, which is then within pi / 2. */
static inline double trig_half_sin(double angle) {
    double h = trig_wrap(angle, SWELL_TAU) / 2, q = h * h, q2 = q * q, q4 = q2 * q2;
    return h * ((1 - q * (1 / 6.0)) + q2 * (1 / 120.0 - q * (1 / 5040.0)) +
                q4 * ((1 / 362880.0 - q * (1 / 39916800.0)) +
                      q2 * (1 / 6227020800.0 - q * (1 / 1307674368000.0)) +
                      q4 * (1 / 355687428096000.0 - q * (1 / 121645100408832000.0))));
}

static inline double trig_half_cos(double angle) {
    double h = trig_wrap(angle, SWELL_TAU) / 2, q = h * h, q2 = q * q, q4 = q2 * q2;
    return (1 - q * (1 / 2.0)) + q2 * (1 / 24.0 - q * (1 / 720.0)) +
           q4 * ((1 / 40320.0 - q * (1 / 3628800.0)) + q2 * (1 / 479001600.0 - q * (1 / 87178291200.0)) +
                 q4 * ((1 / 20922789888000.0 - q * (1 / 6402373705728000.0)) +
                       q2 * (1 / 2432902008176640000.0)));
}

static inline double trig_sin(double angle) {
    return 2 * trig_half_sin(angle) * trig_half_cos(angle);
}

static inline double trig_cos(double angle) {
    return 1 - 2 * trig_half_sin(angle) * trig_half_sin(angle);
}

/* ---- In floats, within 1e-6: polynomials through Chebyshev's nodes, from -pi to pi ---- */

static inline float trig_wrapf(float angle) {
    const float no_fraction = 0x1.8p23F, tau = (float)SWELL_TAU;
    return angle - tau * copysignf(fabsf(angle * (1 / tau) + no_fraction) - no_fraction, angle);
}

static inline float trig_sinf(float angle) {
    float h = trig_wrapf(angle), q = h * h;
    return h * (9.99999937e-01F +
                q * (-1.66666207e-01F +
                     q * (8.33278847e-03F +
                          q * (-1.98175451e-04F + q * (2.70873177e-06F + q * -2.06941101e-08F)))));
}

static inline float trig_cosf(float angle) {
    float h = trig_wrapf(angle), q = h * h;
    return 9.99999989e-01F +
           q * (-4.99999890e-01F +
                q * (4.16664882e-02F +
                     q * (-1.38877994e-03F +
                          q * (2.47698007e-05F + q * (-2.70782856e-07F + q * 1.72425766e-09F)))));
}
