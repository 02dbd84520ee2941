/* The camera as shaders see it: the block in shaders/view.glsl, and the origin that positions are relative
 * to. */
#pragma once

#include "scene/scene.h"

#include <cglm/struct.h>

typedef struct {
    float clip_from_eye[4][4];
    float eye[3], pixel_angle;
    float right[3], width;
    float up[3], height;
    float forward[3], nearest;
} ViewBlock;
_Static_assert(sizeof(ViewBlock) == 128, "matches View in view.glsl");

typedef struct {
    ViewBlock block;
    double origin_x, origin_z; /* in the world, near the camera */
} View;

View view_from_scene(const Scene *scene, int width, int height);

/* A place in the world, as shaders have it: from the origin. */
vec3s view_place(const View *view, const double position[3]);

/* The same camera, seeing `widening` times as far to each side, with `scale` times the pixels along each. */
View view_widened(View view, float widening, float scale);

/* Whether any of a box, given relative to the origin, may be in the picture. */
bool view_sees_box(const View *view, const double centre[3], const double half_size[3]);
