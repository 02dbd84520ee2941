/* The bed, the land that rises from it, and what stands on them. None of it is touched in a scene with no
 * bed. */
#pragma once

#include "common/view.h"
#include "gpu/shaders.h"
#include "scenery/land/builder.h"
#include "scenery/land/maps.h"
#include "scenery/world/frame.h"

/* All zero is ready for use. */
typedef struct {
    LandBuilder builder;
    LandParts parts;
    LandMaps maps;
    GLuint bed_tile, rock, foliage;
    SwellBed bed; /* that the parts were built for */
    vec3s key;    /* where the key light stood when the maps were drawn */
    int reloads;  /* of the shaders, by then */
    int halvings; /* of their sides */
    bool mapped;
} Land;

typedef enum {
    LAND_FROM_ABOVE, /* the eye is in the air, and the water will cover all that lies deep */
    LAND_WHOLE,      /* the eye is in the water, or half in */
    LAND_MIRRORED,   /* only what is above y = 0, upside down, with an alpha of 1 */
} LandPass;

/* Makes ready what seabed.glsl reads, for a key light towards `key`. It may bind other targets. */
bool land_prepare(Land *land, Shaders *shaders, const Frame *frame, const View *view, vec3s key,
                  Error *error);

/* Draws into the bound target, with the depth test on. */
bool land_draw(Land *land, Shaders *shaders, const Frame *frame, const View *view, LandPass pass,
               Error *error);
void land_destroy(Land *land);
