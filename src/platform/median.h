/* The middle of some timings, which one hitch does not move. */
#pragma once

/* It sorts the values, of which there must be one at least. */
double median(double *values, int count);
