/* The water's grid once more, for its edges. */
#include "water/relief.glsl"

layout(location = 0) in vec2 column_row;
layout(location = 1) in vec4 instance; /* as in water.vert */

out vec3 edges; /* whole numbers along the columns, the rows and the diagonals */

void main() {
    GridVertex vertex = grid_vertex(column_row, instance.xyz, view.eye, water.ring_cells);
    edges = vec3(column_row, column_row.x + column_row.y);
    WaveSum sum = wave_sum(int(instance.w), vertex.cutoff, HAS_NOISE, HAS_BED);
    vec3 position = position_of(surface_at(sum, vertex.rest.x, vertex.rest.y)), unused_normal = vec3(0.0);
    add_relief(position, unused_normal, vertex, sum);
    gl_Position = view_project(position);
}
