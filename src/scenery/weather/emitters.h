/* One-shot particle emitters: splashes and sparks. Only the start is stored; the particles and foam are
 * functions of the age. */
#pragma once

#include "scenery/world/sea_state.h"
#include "scenery/world/world.h"

typedef enum { EMIT_SPLASH, EMIT_SPARKS } EmitterKind;

typedef struct {
    EmitterKind kind;
    double time, position[3];
    double size;             /* of a splash: about the radius of what fell in */
    double base_velocity[3]; /* added to each particle's */
    double rest[2];          /* as a WorldSplash's */
} Emitter;

/* A ring buffer. */
typedef struct {
    Emitter ring[WORLD_MAX_SPLASHES];
    int added;
    double start_time; /* of the first snapshot, so a replay can skip what has ended by then */
} Emitters;

/* Snaps a splash vertically to the surface. */
void emitters_add(Emitters *emitters, const SeaState *state, Emitter emitter);

void emitters_snapshot(const Emitters *emitters, const SeaState *state, World *world);
