/* For `swell probe --gpu`: the surface, as water.vert gets it, handed back by transform feedback. */
#include "wave_table.glsl"

layout(location = 0) in vec4 point; /* rest x and z, number of waves */
out mat4x3 carried;

void main() {
    SurfacePoint p = surface_at(Detail(int(point.z), 0.0), point.x, point.y);
    carried = mat4x3(p.x, p.y, p.z, p.x_x, p.y_x, p.z_x, p.x_z, p.y_z, p.z_z, p.x_t, p.y_t, p.z_t);
    gl_Position = vec4(0.0);
}
