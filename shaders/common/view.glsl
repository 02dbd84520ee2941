/* The camera. Positions in shaders are relative to an origin near it, so they stay small anywhere at sea. */

UNIFORM_BLOCK(ViewBlock) {
    mat4 clip_from_eye; /* for world-aligned offsets from the eye */
    vec3 eye;
    float pixel_angle; /* radians across a pixel in the middle of the picture */
    vec3 right;        /* right and up reach the picture's edges, one metre forward */
    float width;       /* pixels */
    vec3 up;
    float height;
    vec3 forward;
    float near_plane;
    vec3 level_right;    /* of unit length, as if the camera were not rolled */
    float supersampling; /* drawn pixels across one that is shown; at least 1 */
} INSTANCE(view);

/* The planar reflection sees this much further to each side than the picture, for waves to bend it from. */
#define MIRROR_WIDENING 1.25

#ifndef INCLUDED_FROM_C
#include "common/math.glsl"

vec4 view_project(vec3 position) {
    return view.clip_from_eye * vec4(position - view.eye, 1.0);
}

/* For things that are sized in pixels, and must look the same however many are averaged into one. */
float shown_pixel_angle() {
    return view.pixel_angle * view.supersampling;
}

/* Not normalised. `screen` runs from -1 to 1. */
vec3 view_ray(vec2 screen) {
    return view.forward + screen.x * view.right + screen.y * view.up;
}

/* With level_right, for sprites, which must not roll with the camera. */
vec3 view_level_up() {
    return cross(view.level_right, view.forward);
}

/* What an opaque pixel writes to alpha, for post/antialias.glsl to find edges by. It is smooth across a surface, negative
 * so that it never equals the sky's 1, and scaled to suit half floats. */
float inverse_depth(float range) {
    return -64.0 / range;
}
#endif
