/* The ship and the patches of foam as shaders see them: the block in shaders/ship/objects_block.glsl. */
#pragma once

#include "scenery/ship/model.h"
#include "scenery/world/frame.h"

/* With no world, it has no ship and no patches. */
ObjectsBlock objects_block(const Frame *frame, const View *view);

/* The distance from the eye beyond which nothing in the block marks the water. */
double objects_reach(const ObjectsBlock *block, const View *view);

/* From a model's axes to those of the shaders. */
mat4s objects_transform(const WorldPose *pose, const View *view);
