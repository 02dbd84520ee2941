/* The sky, and the light that it casts. */
#pragma once

#include "gpu/mesh.h"
#include "gpu/target.h"
#include "render/frame.h"
#include "render/shaders.h"
#include "render/sky_light.h"
#include "render/view.h"

/* The dome's cells. These are macros so that the shaders can be given them. */
#define DOME_COLUMNS 60
#define DOME_ROWS_ABOVE 20
#define DOME_ROWS_BELOW 20

enum { SKY_FAIR_TEXTURES = 3, SKY_CLOUD_TEXTURES };

typedef struct {
    Mesh dome, coarse_dome; /* the second has every other row and column */
    Target map;             /* what the water reflects */
    GLuint table, clouds[SKY_CLOUD_TEXTURES], light_buffer;
    SkyTables tables;
    bool night;
    float pixel_angle;
} Sky;

/* Starts from all zero. sky_destroy takes a half-made one. */
bool sky_create(Sky *sky, Error *error);
void sky_destroy(Sky *sky);

/* Whether the sea hides all that is under the horizon, and little else. */
bool sky_is_above_sea(const Frame *frame);

/* Makes ready what environment.glsl reads. It may bind other targets. */
bool sky_prepare(Sky *sky, Shaders *shaders, const Frame *frame, const View *view, Error *error);

/* Fills whatever is still at the far plane in the bound target. */
bool sky_draw(Sky *sky, Shaders *shaders, const Frame *frame, Error *error);
