/* The ship as the key light sees it. */
#include "ship/object_vertex.glsl"

void main() {
    gl_Position = vec4(2.0 * ship_shadow_place(place_vertex().position) - 1.0, 1.0);
}
