/* The scene's lighting and exposure, computed on the CPU from the sun, moon, air and cloud. No OpenGL. */
#pragma once

#include "common/lighting.h"
#include "scene/scene.h"
#include "scenery/sky/atmosphere.h"

#define INCLUDED_FROM_C "sky/sky_block.glsl"
#include "gpu/std140.h"

enum { SKY_SUN, SKY_MOON, SKY_BODIES };

/* Cached between frames. All zero is ready for use. */
typedef struct {
    bool filled;
    Atmosphere atmosphere;
    double elevations[SKY_BODIES];
    AtmosphereSky skies[SKY_BODIES];
} SkyTables;

/* Colours are linear and pre-exposed. */
typedef struct {
    LightingBlock lighting;
    SkyBlock sky;
} SkyLight;

/* True if the tables changed. */
bool sky_tables_update(SkyTables *tables, const Scene *scene);

/* `wind_speed` is the sea's, in m/s. */
SkyLight sky_light(const SkyTables *tables, const Scene *scene, double wind_speed);
