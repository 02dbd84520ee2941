#pragma once

/* Sorts the values in place. `count` must be at least 1. */
double median(double *values, int count);
