/* The water's grid once more, for its edges. */
#include "water/lod.glsl"
#include "water/relief.glsl"

layout(location = 0) in vec2 column_row;
layout(location = 1) in vec4 instance; /* as in water.vert */

out vec3 edges; /* whole numbers along the columns, the rows and the diagonals */

void main() {
    GridVertex vertex = grid_vertex(column_row, instance.xyz, view.eye, water.ring_cells);
    edges = vec3(column_row, column_row.x + column_row.y);
    WaveSum sum = wave_sum(int(instance.w), vertex.cutoff, HAS_NOISE);
    SurfacePoint surface = surface_at(sum, vertex.rest.x, vertex.rest.y);
    vec3 position = position_of(surface), normal = normal_of(surface);
    add_relief(position, normal, vertex, sum, local_wind(vertex, position.y));
    gl_Position = view_project(position);
}
