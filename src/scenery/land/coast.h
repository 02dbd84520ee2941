/* Draws the ground of a map bed, from the `depth_map` that the water binds. */
#pragma once

#include "gpu/target.h"
#include "scenery/land/coast_grid.h"
#include "scenery/world/frame.h"

/* All zero is ready for use. */
typedef struct {
    CoastBounds *bounds;
    CoastGrid *grid;
    Mesh tile, screen;
    GLuint crags, patches;
    Target terrain;
    SwellMap map;          /* that `terrain` was drawn for; its depths may be gone */
    vec3s light_direction; /* likewise */
    int reloads;           /* of the shaders, by then */
} Coast;

/* Draws terrain_map if it is stale, and binds all but ground_tile. It may bind another target. */
bool coast_prepare(Coast *coast, Shaders *shaders, const Frame *frame, const View *view,
                   vec3s light_direction, Error *error);
bool coast_draw(Coast *coast, Shaders *shaders, const Frame *frame, const LandCulling *culling, Error *error);
void coast_destroy(Coast *coast);
