/* The repeating 3D noise that clouds are carved with. */
#pragma once

/* Smooth noise, from about -1 to 1, with one feature to a unit. It repeats after `period` units. */
float clouds_swirl(const float at[3], int period);

/* Packed round heaps with creases between them, from about -1 to 1 (Worley's cellular noise). */
float clouds_heaps(const float at[3], int period);
