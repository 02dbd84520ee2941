/* What every kind of exported code takes from a scene: its waves, noise and bed. */
#pragma once

#include "output/export_values.h"

void export_surface(Values v, const Sea *sea);
