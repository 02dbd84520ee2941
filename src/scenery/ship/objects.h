/* Draws the ship, its crossbowman, and the barrels and bolts. */
#pragma once

#include "gpu/mesh.h"
#include "gpu/shaders.h"
#include "gpu/shadow_map.h"
#include "scenery/ship/model.h"
#include "scenery/ship/objects_block.h"

/* All zero is ready for use. The mesh is built on first use. */
typedef struct {
    Mesh mesh;
    int starts[SHIP_PARTS + 1]; /* each part's first index */
    ShadowMap shadow;
    ObjectsBlock block;    /* of this frame */
    mat4s world_from_ship; /* the block's, as cglm takes it */
} Objects;

typedef enum { OBJECTS_FROM_AIR, OBJECTS_FROM_WATER, OBJECTS_MIRRORED } ObjectsPass;

void objects_destroy(Objects *objects);

/* Uploads ObjectsBlock and draws the shadow map. Call after the sky. It may bind other targets. */
bool objects_prepare(Objects *objects, Shaders *shaders, const Frame *frame, const View *view, Error *error);

/* Draws the opaque parts, with the depth test on. The mirror shows only the ship. */
bool objects_draw(const Objects *objects, Shaders *shaders, const Frame *frame, const View *view,
                  ObjectsPass pass, Error *error);

/* Blends the ropes and the lantern's halo over the sea and sky. */
bool objects_draw_rigging(const Objects *objects, Shaders *shaders, ObjectsPass pass, Error *error);
