/* The water's grid once more, for its edges. */
#include "water/grid.glsl"
#include "water/wave_table.glsl"

layout(location = 0) in vec2 column_row;
layout(location = 1) in vec4 instance; /* as in water.vert */

out vec3 edges; /* whole numbers along the columns, the rows and the diagonals */

void main() {
    GridVertex vertex = grid_vertex(column_row, instance.xyz, view.eye, water.ring_cells);
    edges = vec3(column_row, column_row.x + column_row.y);
    gl_Position = view_project(displaced(vertex.rest, int(instance.w), vertex.range * water.cutoff_per_metre));
}
