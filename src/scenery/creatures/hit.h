/* A creature's reaction to a crossbow hit. */
#pragma once

#include <stdbool.h>

/* All zero has never been hit. */
typedef struct {
    bool taken;
    double last_hit, flinch_start; /* times */
} Hit;

void hit_take(Hit *hit, double time);

/* 1 at a hit, decaying to 0. */
double hit_damage(const Hit *hit, double time);

/* Rises smoothly from 0 to 1 after a hit, and falls back. */
double hit_flinch(const Hit *hit, double time);
