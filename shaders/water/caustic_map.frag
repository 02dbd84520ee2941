/* The table's waves as lenses, over a square near the eye: their slope and their curvature. */
#include "water/uniforms.glsl"
#include "water/wave_table.glsl"

uniform int wave_count;
in vec2 uv;
out vec4 slope_curvature;

void main() {
    vec2 rest = water.caustic_map_centre + (uv - 0.5) / water.caustic_map_scale;
    WaveSum sum = wave_sum(wave_count, water.caustic_map_cutoff, true);
    SurfacePoint p = surface_at(sum, rest.x, rest.y);
    slope_curvature = vec4(p.y_x, p.y_z, sum.curvature * last_surf.short_share.value, 1.0);
}
