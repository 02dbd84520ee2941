/* How a creature takes a hit from the crossbow. */
#pragma once

#include <stdbool.h>

/* All zero is unhurt. */
typedef struct {
    bool taken;
    double last_hit, flinch_start; /* times */
} Hit;

void hit_take(Hit *hit, double time);

/* 1 at a hit, dying away to 0. */
double hit_hurt(const Hit *hit, double time);

/* Rises smoothly from 0 to 1 after a hit, and falls back. */
double hit_flinch(const Hit *hit, double time);
