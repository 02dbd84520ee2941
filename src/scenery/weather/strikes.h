/* When and where lightning strikes. Each second has at most one strike, which may flash twice unless the
 * previous one did. So no one-second window has more than three flashes. */
#pragma once

#include "scenery/world/world.h"

/* A strike is placed ahead of where the camera was at that moment. */
WorldLightning strikes_at(const Scene *scene);
