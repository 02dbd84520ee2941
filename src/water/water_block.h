/* Works out WaterBlock, in shaders/water/uniforms.glsl. No OpenGL. */
#pragma once

#include "water/inputs.h"

/* All but what caustics_place fills in. */
WaterBlock water_block(const WaterInputs *in, Immersion immersion);
