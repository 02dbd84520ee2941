/* Builds the land's mesh on a worker thread, as that takes longer than a frame. */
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

/* Waits for the mesh, which the caller frees. NULL if the builder was idle. */
LandMesh *land_builder_finish(LandBuilder *builder);
