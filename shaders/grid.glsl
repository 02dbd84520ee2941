/* Where a vertex lies on the flat grid. The mesh is only columns and rows; each instance places a copy. */
#include "water_block.glsl"

layout(location = 0) in vec2 cell; /* column and row */
layout(location = 1) in vec4 tile; /* corner x and z, cell size, waves to sum; or a skirt, with a negative z */

/* Over the outer quarter of a ring, odd vertices slide onto even ones. By its edge the ring has become the
 * next coarser one, so there is no crack, and nothing pops when a tile changes rings. */
const float MORPH_START = 0.75;

float grid_distance(vec2 rest) {
    const float NEAREST = 1e-4; /* an eye on a grid point would give 0 / 0 and log2(0) */
    return max(length(vec3(rest.x, 0.0, rest.y) - view.eye), NEAREST);
}

vec2 tile_point() {
    float outwards = grid_distance(tile.xy + cell * tile.z) / (water.ring_cells * tile.z);
    float morph = water.fade_rate > 0.0 ? saturate((outwards - MORPH_START) / (1.0 - MORPH_START)) : 0.0;
    return tile.xy + (cell - mod(cell, 2.0) * morph) * tile.z;
}

/* Beyond the last wave the sea is flat, and a few widening circles reach the horizon. For these `tile` is the
 * first radius, the scale of the first steps, and minus log2 of their growth. */
vec2 skirt_point() {
    float angle = mod(cell.y, float(SKIRT_SECTORS)) * (2.0 * PI / float(SKIRT_SECTORS));
    float radius = (tile.x + tile.y) * exp2(-tile.z * cell.x) - tile.y;
    return view.eye.xz + radius * vec2(cos(angle), sin(angle));
}

/* The size of a cell at this distance from the eye. */
float grid_cell(float range) {
    return tile.z < 0.0 ? range * (exp2(-tile.z) - 1.0) : tile.z;
}

vec2 grid_point() {
    return tile.z < 0.0 ? skirt_point() : tile_point();
}
