/* The ship and the patches of foam as shaders see them: the block in shaders/objects_block.glsl. */
#pragma once

#include "render/frame.h"
#include "render/view.h"

#include <cglm/struct.h>
#include <stddef.h>

enum { OBJECTS_MOST_PATCHES = WORLD_MOST_SPLASHES + WORLD_MOST_BARRELS };
/* The ship marks no water further from it than this, in metres, but for a wake that lasts this long. */
#define SHIP_MARKS_RADIUS 45.0
#define SHIP_WAKE_SECONDS 32.0

typedef struct {
    mat4s world_from_ship;
    float patches[OBJECTS_MOST_PATCHES][4];
    vec3s lantern;
    float flame;
    float heading[2], speed, wash;
    float clock, breeze;
    int ship, patch_count;
} ObjectsBlock;
/* Its size may be more, as with AVX a matrix is aligned to 32 bytes. */
_Static_assert(offsetof(ObjectsBlock, patch_count) == 108 + 16 * OBJECTS_MOST_PATCHES,
               "matches Objects in objects_block.glsl");

/* With no world, it has no ship and no patches. */
ObjectsBlock objects_block(const Frame *frame, const View *view);

/* The distance from the eye beyond which nothing in the block marks the water. */
double objects_reach(const ObjectsBlock *block, const View *view);

/* From a model's axes to those of the shaders. */
mat4s objects_placing(const WorldPose *pose, const View *view);
