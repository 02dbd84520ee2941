/* Puts a vertex of the land on the screen, or in the mirror. */
#include "common/lighting.glsl"
#include "land/vertex.glsl"
#include "common/mirror.glsl"

uniform float lowest; /* all below this height is clipped */

out vec3 position;
out vec4 haze;

void land_place(vec3 local) {
    position = local + land_origin();
    haze = aerial_perspective(position - view.eye);
    gl_ClipDistance[0] = position.y - lowest;
    gl_Position = view_project(flipped(position));
}
