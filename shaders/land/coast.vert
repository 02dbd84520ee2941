/* A coast's grid, laid on its map. Strugar, "Continuous Distance-Dependent Level of Detail for Rendering Heightmaps"
 * (CDLOD), 2009. */
#include "common/lighting.glsl"
#include "common/planar_reflection.glsl"
#include "land/coast_spline.glsl"
#include "water/coast_block.glsl"
#include "land/coast_stretch.glsl"

layout(location = 0) in vec2 column_row;
layout(location = 1) in vec4 tile; /* a corner's x and z, the size of a cell, and the radius of its ring */

uniform float min_height; /* of the clip plane */
uniform vec2 lod;         /* CoastGrid's clearance and reach */

out vec3 position;
out vec4 haze;
out vec2 slope;
out float past_clouds;

vec2 stretched(vec2 point) {
    vec2 from_eye = point - view.eye.xz;
    return point + (vec2(coast_stretch(from_eye.x, lod.y), coast_stretch(from_eye.y, lod.y)) - from_eye);
}

void main() {
    /* Over the outer quarter of a ring, odd vertices slide straight onto even ones. */
    const float MORPH_START = 0.75;
    vec2 fine = tile.xy + column_row * tile.z, coarse = fine - mod(column_row, 2.0) * tile.z;
    float outwards = length(vec3(fine - view.eye.xz, lod.x)) / tile.w;
    float morph = saturate((outwards - MORPH_START) / (1.0 - MORPH_START));
    fine = stretched(fine);
    coarse = stretched(coarse);
    vec3 ground = mix(coast_spline(fine), coast_spline(coarse), morph);
    position.xz = morph < 1.0 ? fine + (coarse - fine) * morph : coarse;
    position.y = ground.x;
    slope = ground.yz;

    const float CELL_PER_RANGE = 0.02;
    past_clouds = cloud_shadow(position, CELL_PER_RANGE * distance(position, view.eye));
    haze = aerial_perspective(position - view.eye);
    gl_ClipDistance[0] = position.y - min_height;
    gl_Position = view_project(mirror_if_reflected(position));
}
