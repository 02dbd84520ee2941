/* Why a parameter has no effect just now, so that the panel can dim its row and say so. */
#pragma once

#include "scene/param.h"
#include "scene/scene_sea.h"

/* What the parameter is waiting for, in words that follow "It needs", or NULL if it has an effect. `owner` is
 * the scene or one of its waves, and `sea` is what the scene resolves to. */
const char *param_awaits(const Param *param, const void *owner, const Scene *scene, const Sea *sea);
