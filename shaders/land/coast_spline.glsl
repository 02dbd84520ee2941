/* A coast's ground is the very bed that the waves feel. */
#include "water/coast_block.glsl"
#include "water/wave_table.glsl"

/* The height, and its slopes along x and z. */
vec3 coast_spline(vec2 place) {
    WaveSum none = wave_sum(0, 0.0, false);
    SurfaceBed bed = host_bed(none);
    bed.x = coast.middle.x; /* terrain_map is drawn about another origin than the waves */
    bed.z = coast.middle.y;
    SurfaceField depth = surface_map_depth(none, bed, place.x, place.y);
    return -vec3(depth.value, depth.dx, depth.dz);
}
