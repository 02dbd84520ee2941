/* When and where lightning strikes. Each second holds one strike at most, which may flicker twice unless the
 * one before did: so no second, wherever it starts, has more than three flashes. */
#pragma once

#include "scenery/world/world.h"

/* The lightning at the scene's time. It strikes where the camera was looking then. */
WorldLightning strikes_at(const Scene *scene);
