/* LightingBlock: the light that falls on everything, which the sky works out. */
#pragma once

#define INCLUDED_FROM_C "common/lighting.glsl"
#include "gpu/std140.h"
