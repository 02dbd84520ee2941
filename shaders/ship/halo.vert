/* A billboard just in front of the lantern. */
#include "ship/objects_block.glsl"
#include "weather/rain.glsl"

out vec2 corner;
out vec3 glow;

const float RADIUS = 3.2, IN_FRONT = 0.6; /* m */
const float CLEAR_AIR = 0.35, BY_RAIN = 0.9;

void main() {
    corner = 2.0 * vec2(gl_VertexID & 1, gl_VertexID >> 1) - 1.0;
    vec3 to_lantern = objects.lantern - view.eye;
    glow = FLAME_COLOUR * objects.flame * (CLEAR_AIR + BY_RAIN * rain.amount) * aerial_perspective(to_lantern).a;
    vec3 offset = corner.x * normalize(view.right) + corner.y * normalize(view.up);
    gl_Position = view_project(objects.lantern - IN_FRONT * normalize(to_lantern) + RADIUS * offset);
}
