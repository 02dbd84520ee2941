/* Works out WaterBlock, in shaders/water/uniforms.glsl. No OpenGL. */
#pragma once

#include "water/inputs.h"

/* All but what caustics_place fills in. */
WaterBlock water_block(const WaterInputs *in, Immersion immersion);

/* In metres under the wave above the eye; negative in the air. */
double water_eye_depth(const WaterInputs *in);
