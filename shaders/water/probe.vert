/* For `swell probe --gpu`: the surface, as water.vert gets it, handed back by transform feedback. */
#include "water/wave_table.glsl"

layout(location = 0) in vec4 point; /* rest x and z, number of waves */
out mat4x3 feedback;

void main() {
    WaveSum sum = wave_sum(int(point.z), 0.0, true);
    SurfacePoint p = surface_at(sum, point.x, point.y);
    feedback = mat4x3(p.x, p.y, p.z, p.x_x, p.y_x, p.z_x, p.x_z, p.y_z, p.z_z, p.x_t, p.y_t, p.z_t);
    gl_Position = vec4(0.0);
}
