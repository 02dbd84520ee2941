/* The water, step 1 of 3: build the flat grid once, and each frame upload the wave table and draw. The other
 * two steps are shaders/water.vert and shaders/water.frag. */
#pragma once

#include "gpu/mesh.h"
#include "render/grid.h"
#include "render/lenses.h"

typedef struct {
    Grid grid;
    Mesh meshes[GRID_LISTS], walls, screen;
    GLuint wave_buffer, water_buffer;
    GLuint ripples, foam, grain, pattern;
    Lenses lenses;
    int flags;           /* of its programs */
    Immersion immersion; /* of the eye */
    long vertices;       /* in the last frame */
} Water;

/* Starts from all zero. water_destroy takes a half-made one. */
bool water_create(Water *water, Error *error);
void water_destroy(Water *water);

/* An empty path is the built-in pattern. Keeps the old one on failure. */
bool water_set_pattern(Water *water, const char *path, Error *error);

/* Chooses the grid, and uploads all that the water and the ground under it need. It may bind other targets.
 * Objects and rain mark no water that is more than `marked` metres from the eye. */
bool water_prepare(Water *water, Shaders *shaders, const Frame *frame, const View *view, Immersion immersion,
                   double marked, Error *error);

/* Draws into the bound target, with the depth test on, after the land. */
bool water_draw(Water *water, Shaders *shaders, const Frame *frame, Error *error);

/* Fills whatever is still at the far plane with open water. */
bool water_draw_abyss(Water *water, Shaders *shaders, Error *error);

/* Blends the edges of the grid that water_prepare chose over the finished sea and sky. */
bool water_draw_wireframe(const Water *water, Shaders *shaders, const Frame *frame, Error *error);
