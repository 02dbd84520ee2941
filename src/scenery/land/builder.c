#include "scenery/land/builder.h"

#include "scenery/land/layout.h"

#include <stdlib.h>

static void *build(void *argument) {
    LandBuilder *builder = argument;
    land_layout(builder->mesh, &builder->bed);
    builder->done = true;
    return NULL;
}

bool land_builder_start(LandBuilder *builder, const SwellBed *bed, Error *error) {
    builder->bed = *bed;
    builder->done = false;
    builder->mesh = calloc(1, sizeof *builder->mesh);
    if (builder->mesh && pthread_create(&builder->thread, NULL, build, builder) == 0) return true;
    free(builder->mesh);
    builder->mesh = NULL;
    return error_system(error, "out of memory or threads for the land");
}

LandMesh *land_builder_finish(LandBuilder *builder) {
    LandMesh *mesh = builder->mesh;
    if (mesh) pthread_join(builder->thread, NULL);
    builder->mesh = NULL;
    return mesh;
}
