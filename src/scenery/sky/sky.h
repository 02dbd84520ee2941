/* Draws the sky and its environment map. */
#pragma once

#include "common/view.h"
#include "gpu/mesh.h"
#include "gpu/shaders.h"
#include "gpu/target.h"
#include "scenery/sky/light.h"
#include "scenery/world/frame.h"

enum { SKY_FAIR_TEXTURES = 3, SKY_CLOUD_TEXTURES };

typedef struct {
    Mesh dome, coarse_dome; /* the second has every other row and column */
    Mesh screen;
    Target map, blurred_map; /* the environment map that the water reflects: sharp, and for a rough sea */
    GLuint table, clouds[SKY_CLOUD_TEXTURES]; /* `table` is the sky-view LUT */
    GLuint shadow_map;                        /* for cloud_shadow */
    SkyTables tables;
    SkyLight light; /* of this frame */
} Sky;

/* Starts from all zero. Call sky_destroy even if it fails. */
bool sky_create(Sky *sky, Error *error);
void sky_destroy(Sky *sky);

/* Whether the sea hides all that is under the horizon, and little else. */
bool sky_is_above_sea(const Frame *frame);

/* Computes sky->light, which the caller may then add to. */
void sky_update_light(Sky *sky, const Frame *frame);

/* Uploads that light and draws the environment map, for common/lighting.glsl. It may bind other targets. */
bool sky_prepare(Sky *sky, Shaders *shaders, const Frame *frame, Error *error);

/* Fills whatever is still at the far plane in the bound target. */
bool sky_draw(Sky *sky, Shaders *shaders, const Frame *frame, const View *view, Error *error);
