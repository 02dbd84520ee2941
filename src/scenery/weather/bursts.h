/* Splashes and showers of sparks. Only where and when each began is kept: its particles and its foam are
 * functions of its age. */
#pragma once

#include "scenery/world/waters.h"
#include "scenery/world/world.h"

typedef enum { BURST_SPLASH, BURST_SPARKS } BurstKind;

typedef struct {
    BurstKind kind;
    double time, position[3];
    double size;    /* of a splash: about the radius of what fell in */
    double push[3]; /* a velocity that all of its particles share */
    double rest[2]; /* as a WorldSplash's */
} Burst;

/* A ring, in which the newest takes the place of the oldest. */
typedef struct {
    Burst ring[WORLD_MOST_SPLASHES];
    int next, count;
    double first_shown; /* the earliest time that will be shown, so that a replay can skip what is over by
                           then */
} Bursts;

/* A splash is put on the surface, above or below its position. */
void bursts_add(Bursts *bursts, const Waters *waters, Burst burst);

/* Adds their foam and particles to the world. */
void bursts_show(const Bursts *bursts, const Waters *waters, World *world);
