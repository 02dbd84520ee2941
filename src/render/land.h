/* The bed, the land that rises from it, and what stands on them. None of it is touched in a scene with no
 * bed. */
#pragma once

#include "render/frame.h"
#include "render/land_builder.h"
#include "render/land_maps.h"
#include "render/shaders.h"
#include "render/view.h"

/* All zero is ready for use. */
typedef struct {
    LandBuilder builder;
    LandParts parts;
    LandMaps maps;
    GLuint bed_tile, rock, foliage, buffer;
    SwellBed bed;     /* that the parts were built for */
    vec3s key;        /* where the key light stood when the maps were drawn */
    GLuint mapped_by; /* the program that drew them */
    int halvings;     /* of their sides */
    bool mapped;
} Land;

typedef enum {
    LAND_FROM_ABOVE, /* the eye is in the air, and the water will cover all that lies deep */
    LAND_WHOLE,      /* the eye is in the water, or half in */
    LAND_MIRRORED,   /* only what is above y = 0, upside down, with an alpha of 1 */
} LandPass;

/* Makes ready what ground.glsl reads. It may bind other targets. */
bool land_prepare(Land *land, Shaders *shaders, const Frame *frame, const View *view, Error *error);

/* Draws into the bound target, with the depth test on. */
bool land_draw(Land *land, Shaders *shaders, const Frame *frame, const View *view, LandPass pass,
               Error *error);
void land_destroy(Land *land);
