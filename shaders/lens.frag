/* The table's waves as lenses, over a square near the eye: their slope, and how sharply they arch. */
#include "water_block.glsl"
#include "wave_table.glsl"

uniform int wave_count;
in vec2 uv;
out vec4 lens;

void main() {
    vec2 rest = water.lens_place.xy + (uv - 0.5) / water.lens_place.z;
    Detail detail = Detail(wave_count, water.lens_place.w);
    SurfacePoint p = surface_at(detail, rest.x, rest.y);
    SurfaceBed bed = host_bed(detail);
    lens = vec4(p.y_x, p.y_z, arch * surface_calm(bed, surface_depth(bed, rest.x, rest.y)).value, 1.0);
}
