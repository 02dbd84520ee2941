/* The four sides of a patch, so that it stands as a block of water. Row 0 follows the surface's edge. */
#include "common/view.glsl"
#include "water/wave_table.glsl"

layout(location = 0) in vec2 cell; /* column, once round the patch; and row */
layout(location = 1) in vec4 tile; /* as `instance` in water.vert */
uniform vec2 wall;                 /* cells along a side; how deep it goes */
uniform bool mirrored;             /* in the floor */

out float height; /* -1 at the foot; by the place alone, as the wall overlaps itself under a fold */
out vec3 to_eye;

void main() {
    float side = wall.x;
    vec2 round_about = vec2(cell.x, cell.x - side);
    vec2 on_grid = clamp(round_about, 0.0, side) - clamp(round_about - 2.0 * side, 0.0, side);
    vec2 rest = tile.xy + on_grid * tile.z;

    vec3 top = displaced(rest, int(tile.w), 0.0);
    vec3 position = cell.y == 0.0 ? top : vec3(rest.x, -wall.y, rest.y);
    height = position.y / wall.y;
    if (mirrored) position.y = -2.0 * wall.y - position.y;
    to_eye = view.eye - position;
    gl_Position = view_project(position);
}
