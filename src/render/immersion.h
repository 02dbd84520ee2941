/* Whether the eye is in the water. */
#pragma once

#include "render/frame.h"
#include "render/view.h"

typedef enum { EYE_IN_AIR = -1, EYE_HALF_IN, EYE_UNDER } Immersion;

Immersion immersion_of(const Frame *frame, const View *view);
