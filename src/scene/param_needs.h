/* Why a parameter has no effect at present, so that the panel can dim its row and explain. */
#pragma once

#include "scene/param.h"
#include "scene/scene_sea.h"

/* Text to follow "It needs", or NULL if it has an effect. `owner` is the scene or one of its waves. */
const char *param_unmet_need(const Param *param, const void *owner, const Scene *scene, const Sea *sea);
