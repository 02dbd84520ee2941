/* A camera as the passes and their shaders see it, and the origin that positions are relative to. */
#pragma once

#include <cglm/types-struct.h>
#include <stdbool.h>

#define INCLUDED_FROM_C "common/view.glsl"
#include "gpu/std140.h"

typedef struct {
    double right[3], up[3], forward[3];
} CameraAxes;

typedef struct {
    ViewBlock block;
    double eye[3];             /* in the world */
    double origin_x, origin_z; /* likewise, near the eye */
} View;

/* `fov` is in degrees, from the bottom of the picture to its top. */
View view_make(const double eye[3], CameraAxes axes, double fov, int width, int height);

/* A place in the world, as shaders have it: from the origin. */
vec3s view_relative(const View *view, const double position[3]);

/* The same camera, seeing `widening` times as far to each side, with `scale` times the pixels along each. */
View view_widened(View view, float widening, float scale);

/* Whether any of a box, given relative to the origin, may be in the picture. */
bool view_sees_box(const View *view, const double centre[3], const double half_size[3]);
