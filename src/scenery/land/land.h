/* Draws the seabed, the land, and their rocks and plants. A scene with no bed allocates none of it. */
#pragma once

#include "common/view.h"
#include "gpu/shaders.h"
#include "scenery/land/builder.h"
#include "scenery/land/coast.h"
#include "scenery/land/maps.h"
#include "scenery/world/frame.h"

/* All zero is ready for use. */
typedef struct {
    LandBuilder builder;
    LandParts parts;
    LandMaps maps;
    Coast coast; /* a map bed has this instead of parts */
    GLuint bed_tile, rock, foliage;
    SwellBed bed;          /* that the parts were built for */
    vec3s light_direction; /* when the maps were drawn */
    int reloads;           /* of the shaders, by then */
    int mip_level;         /* of the maps */
    bool maps_valid;
} Land;

typedef enum {
    LAND_FROM_ABOVE, /* from the air: the water will cover the deep parts */
    LAND_WHOLE,      /* the eye is in the water, or half in */
    LAND_MIRRORED,   /* only what is above y = 0, upside down, with an alpha of 1 */
} LandPass;

/* Builds the mesh and the maps that seabed.glsl reads, if they are stale. It may bind other targets. */
bool land_prepare(Land *land, Shaders *shaders, const Frame *frame, const View *view, vec3s light_direction,
                  Error *error);

/* The depth test must be on. */
bool land_draw(Land *land, Shaders *shaders, const Frame *frame, const View *view, LandPass pass,
               Error *error);
void land_destroy(Land *land);
