/* The water, step 1 of 3: build the flat grid once, and each frame upload the wave table and draw. The other
 * two steps are shaders/water/water.vert and water.frag.
 *
 * This folder knows nothing of scenes or scenery. For a frame:
 *
 *   1. Fill in WaterInputs.
 *   2. Give the shaders the camera and the light: ViewBlock, LightingBlock and its maps (shaders/common).
 *   3. water_prepare, after which other shaders can use the wave table and draw things under water.
 *   4. With a bed, give them SeabedBlock and its maps (shaders/water/seabed.glsl). With a bed or objects,
 *      also `mirror_image`, the planar reflection.
 *   5. water_draw, into a target of linear light with a depth buffer. */
#pragma once

#include "water/caustics.h"
#include "water/foam_map.h"
#include "water/grid.h"
#include "water/shore_maps.h"

typedef struct {
    Grid grid;
    Mesh meshes[GRID_LISTS], walls, screen;
    GLuint ripples, foam, noise, pattern;
    Caustics caustics;
    FoamMap foam_map;
    ShoreMaps shore_maps;
    long vertices;  /* in the last frame */
    bool submerged; /* whether the eye was then under the wave above it */
} Water;

/* Starts from all zero. water_destroy takes a half-made one. */
bool water_create(Water *water, Error *error);
void water_destroy(Water *water);

/* An empty path is the built-in pattern. Keeps the old one on failure. */
bool water_set_pattern(Water *water, const char *path, Error *error);

/* Whether the eye is in the water. The calls below take the answer. */
Immersion water_immersion(const WaterInputs *in);

/* Chooses the grid's tiles, and uploads the blocks and textures. It may bind other targets. */
bool water_prepare(Water *water, Shaders *shaders, const WaterInputs *in, Immersion immersion, Error *error);

/* Draws into the bound target, with the depth test on. */
bool water_draw(Water *water, Shaders *shaders, const WaterInputs *in, Immersion immersion, Error *error);

/* Blends a patch's reflection over the floor that it stands on. */
bool water_draw_floor_reflection(Water *water, Shaders *shaders, const WaterInputs *in, Error *error);

/* For an eye under water: fills whatever is still at the far plane. */
bool water_draw_background(Water *water, Shaders *shaders, Error *error);

/* Blends the grid's edges over the finished sea and sky. */
bool water_draw_wireframe(const Water *water, Shaders *shaders, const WaterInputs *in, Error *error);
