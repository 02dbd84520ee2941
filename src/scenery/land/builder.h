/* Builds the land's mesh on another thread, as that takes longer than a frame. No OpenGL. */
#pragma once

#include "platform/error.h"
#include "scenery/land/mesh.h"
#include "waves/swell.h"

#include <pthread.h>
#include <stdatomic.h>

/* All zero is idle. */
typedef struct {
    LandMesh *mesh; /* NULL while idle */
    SwellBed bed;
    pthread_t thread;
    atomic_bool done;
} LandBuilder;

/* The builder must be idle, and must not move until it is idle again. */
bool land_builder_start(LandBuilder *builder, const SwellBed *bed, Error *error);

/* Waits for the mesh, which the caller frees, and leaves the builder idle. NULL if it was idle already. */
LandMesh *land_builder_finish(LandBuilder *builder);
