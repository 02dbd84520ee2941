/* The values of material.txt and light.txt: what the viewer has in its uniforms. */
#pragma once

#include "export/values.h"

void export_shading(Values v, const Frame *frame);
