/* Fills the uniform block in shaders/ship/objects_block.glsl. */
#pragma once

#include "scenery/ship/model.h"
#include "scenery/world/frame.h"

ObjectsBlock objects_block(const Frame *frame, const View *view);

/* The distance from the eye beyond which nothing in the block affects the water. */
double objects_effects_range(const ObjectsBlock *block, const View *view);

/* The model matrix, relative to the view's origin. */
mat4s objects_transform(const WorldPose *pose, const View *view);
