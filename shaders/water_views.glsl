/* view.show: one thing that goes into the picture, in place of the picture. These reach the screen as they are. */

const vec3 STRETCHED = vec3(0.05, 0.16, 0.38), AT_REST = vec3(0.25, 0.55, 0.66), PINCHED = vec3(0.98, 0.95, 0.72);
const vec3 FOLDED = vec3(1.0, 0.0, 0.0);

vec3 jacobian_colour(float jacobian) {
    if (jacobian < 0.0) return FOLDED;
    return jacobian < 1.0 ? mix(PINCHED, AT_REST, jacobian) : mix(AT_REST, STRETCHED, saturate(jacobian - 1.0));
}

vec3 chosen_view(vec3 shaded, Facet facet, Foam foam) {
    if (scene.view_show == SHOW_NORMAL) return 0.5 + 0.5 * facet.normal;
    if (scene.view_show == SHOW_HEIGHT) return vec3(0.5 + 0.5 * point.height * water.per_colour_range);
    if (scene.view_show == SHOW_JACOBIAN) return jacobian_colour(point.normal.y);
    if (scene.view_show == SHOW_FOAM) return vec3(foam.cover);
    return shaded;
}
