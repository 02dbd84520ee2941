/* view.show: one thing that goes into the picture, in place of the picture. These reach the screen as they are. */
#include "water/uniforms.glsl"

vec3 jacobian_colour(float jacobian) {
    const vec3 STRETCHED = vec3(0.05, 0.16, 0.38), AT_REST = vec3(0.25, 0.55, 0.66), COMPRESSED = vec3(0.98, 0.95, 0.72);
    const vec3 FOLDED = vec3(1.0, 0.0, 0.0);
    if (jacobian < 0.0) return FOLDED;
    return jacobian < 1.0 ? mix(COMPRESSED, AT_REST, jacobian) : mix(AT_REST, STRETCHED, saturate(jacobian - 1.0));
}

vec3 debug_view(int show, vec3 shaded, vec3 normal, float height, float jacobian, float foam_cover) {
    if (show == SHOW_NORMAL) return 0.5 + 0.5 * normal;
    if (show == SHOW_HEIGHT) return vec3(0.5 + 0.5 * height);
    if (show == SHOW_JACOBIAN) return jacobian_colour(jacobian);
    return show == SHOW_FOAM ? vec3(foam_cover) : shaded;
}
