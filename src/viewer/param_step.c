#include "viewer/param_step.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const double MOST_STEPS = 180;
static const double LOG_STEP = 0.05; /* of the value, at least */

/* The least of 1, 2, 5, 10 ... or their tenths that is no less than `size`. */
static double round_size(double size) {
    double power = pow(10, floor(log10(size)));
    double digit = size / power - 1e-9;
    return power * (digit <= 1 ? 1 : digit <= 2 ? 2 : digit <= 5 ? 5 : 10);
}

static double step_once(const Param *slider, double value, int sign) {
    double range = slider->slider_max - slider->slider_min;
    /* Measured a little ahead, so that a step back undoes a step on. */
    double size =
        round_size(slider->flags & PARAM_LOG ? value * (1 + sign * 1e-6) * LOG_STEP : range / MOST_STEPS);
    if (slider->type == PARAM_INTEGER) size = fmax(size, 1);
    double stop = sign * (floor(sign * value / size + 1e-6) + 1);
    /* Dividing gives 0.3 where multiplying would give 0.30000000000000004. */
    return (size < 1 ? stop / round(1 / size) : stop * size) + 0.0;
}

double param_step(const Param *slider, double value, int steps) {
    if (!isfinite(value)) value = slider->slider_max;
    if (slider->flags & PARAM_LOG && value <= 0) value = slider->slider_min;
    double low = value < slider->slider_min ? slider->min : slider->slider_min;
    double high = value > slider->slider_max ? slider->max : slider->slider_max;
    for (int i = 0; i < abs(steps); i++) value = step_once(slider, value, steps > 0 ? 1 : -1);
    bool heading = strcmp(slider->unit, "deg") == 0 && slider->slider_max - slider->slider_min == 360;
    return heading ? remainder(value, 360) + 0.0 : fmin(fmax(value, low), high);
}
