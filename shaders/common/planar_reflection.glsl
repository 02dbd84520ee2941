/* The land and the ship are drawn twice: as they are, and upside down for the water to reflect. */

uniform float flip; /* -1 in the mirror, otherwise 1 */

bool in_mirror() {
    return flip < 0.0;
}

/* Takes a point to its image in the mirror; or the eye to where it sees that point from. */
vec3 mirror_if_reflected(vec3 position) {
    return position * vec3(1.0, flip, 1.0);
}

/* In the mirror, alpha is cover and not inverse depth. */
vec4 mirror_pixel(vec4 colour) {
    return vec4(colour.rgb, in_mirror() ? 1.0 : colour.a);
}
