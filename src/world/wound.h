/* How a creature takes a hit from the crossbow. */
#pragma once

#include <stdbool.h>

/* All zero is unhurt. */
typedef struct {
    bool taken;
    double last_hit, flinch_start; /* times */
} Wound;

void wound_take(Wound *wound, double time);

/* 1 at a hit, dying away to 0. */
double wound_hurt(const Wound *wound, double time);

/* Rises smoothly from 0 to 1 after a hit, and falls back. */
double wound_flinch(const Wound *wound, double time);
