/* The water's grid once more, for its edges. */
#include "grid.glsl"
#include "wave_table.glsl"

out vec3 edges; /* whole numbers along the columns, the rows and the diagonals */

void main() {
    vec2 rest = grid_point();
    SurfacePoint surface = surface_at(Detail(int(tile.w), grid_distance(rest) * water.fade_rate), rest.x, rest.y);
    edges = vec3(cell, cell.x + cell.y);
    gl_Position = view_project(position_of(surface));
}
