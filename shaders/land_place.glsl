/* Puts a vertex of the land on the screen, or in the mirror. */
#include "environment.glsl"
#include "land_vertex.glsl"
#include "mirror.glsl"

uniform float lowest; /* all below this height is clipped */

out vec3 position;
out vec4 haze;

void land_place(vec3 local) {
    position = local + land_origin();
    haze = sky_haze(position - view.eye);
    gl_ClipDistance[0] = position.y - lowest;
    gl_Position = view_project(flipped(position));
}
