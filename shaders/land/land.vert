/* The ground and the rocks. */
#include "land/place.glsl"

out vec4 normal_open;
out vec3 tint;

void main() {
    normal_open = normal_openness;
    tint = tint_thinness.rgb;
    land_place(position_sway.xyz);
}
