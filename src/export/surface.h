/* What every kind of exported code takes from a scene: its waves, noise and bed. */
#pragma once

#include "export/values.h"

void export_surface(Values v, const Sea *sea);
