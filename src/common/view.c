#include "common/view.h"

#include "waves/swell.h"

#include <cglm/cglm.h>
#include <string.h>

/* A power of two, so that every grid point is an exact float from the origin, and tiles meet exactly. */
static const double ORIGIN_STEP = 8;
/* The near plane moves out as the camera rises, which keeps depth precise from the air. */
static const double NEAR_PER_HEIGHT = 0.01, NEAREST = 0.05;
/* Infinity lands just short of the far plane, where the sky is. */
static const float DEPTH_AT_INFINITY = 0.9999F;

View view_make(const double eye[3], CameraAxes axes, double fov, int width, int height) {
    View view = {.eye = {eye[0], eye[1], eye[2]},
                 .origin_x = ORIGIN_STEP * round(eye[0] / ORIGIN_STEP),
                 .origin_z = ORIGIN_STEP * round(eye[2] / ORIGIN_STEP)};
    double rise = tan(fov * SWELL_DEGREE / 2), aspect = (double)width / height;
    ViewBlock *block = &view.block;
    *block =
        (ViewBlock){.eye = {(float)(eye[0] - view.origin_x), (float)eye[1], (float)(eye[2] - view.origin_z)},
                    .pixel_angle = (float)(2 * rise / height),
                    .width = (float)width,
                    .height = (float)height,
                    .supersampling = 1};

    vec3 up;
    for (int i = 0; i < 3; i++) {
        block->right[i] = (float)(axes.right[i] * rise * aspect);
        block->up[i] = (float)(axes.up[i] * rise);
        block->forward[i] = (float)axes.forward[i];
        up[i] = (float)axes.up[i];
    }

    double heading = atan2(axes.forward[2], axes.forward[0]);
    block->level_right[0] = (float)-sin(heading);
    block->level_right[2] = (float)cos(heading);

    float nearest = (float)fmax(NEAREST, NEAR_PER_HEIGHT * fabs(eye[1]));
    block->near_plane = nearest;
    mat4 camera_from_eye, clip_from_camera, clip_from_eye;
    glm_look(GLM_VEC3_ZERO, block->forward, up, camera_from_eye);
    glm_perspective(glm_rad((float)fov), (float)aspect, nearest, 2 * nearest, clip_from_camera);
    clip_from_camera[2][2] = -DEPTH_AT_INFINITY;
    clip_from_camera[3][2] = -2 * nearest;
    glm_mat4_mul(clip_from_camera, camera_from_eye, clip_from_eye);
    memcpy(block->clip_from_eye, clip_from_eye, sizeof clip_from_eye);
    return view;
}

vec3s view_relative(const View *view, const double position[3]) {
    return (vec3s){
        {(float)(position[0] - view->origin_x), (float)position[1], (float)(position[2] - view->origin_z)}};
}

View view_widened(View view, float widening, float scale) {
    ViewBlock *block = &view.block;
    for (int i = 0; i < 3; i++) {
        block->clip_from_eye[i][0] /= widening;
        block->clip_from_eye[i][1] /= widening;
        block->right[i] *= widening;
        block->up[i] *= widening;
    }
    block->width = ceilf(block->width * scale);
    block->height = ceilf(block->height * scale);
    block->pixel_angle *= widening / scale;
    return view;
}

bool view_sees_box(const View *view, const double centre[3], const double half_size[3]) {
    const ViewBlock *block = &view->block;
    /* The four sides of the picture are w + x, w - x, w + y and w - y (Gribb and Hartmann). */
    for (int side = 0; side < 4; side++) {
        double inside = 0;
        for (int i = 0; i < 3; i++) {
            double normal =
                block->clip_from_eye[i][3] + (side & 1 ? -1.0 : 1.0) * block->clip_from_eye[i][side / 2];
            inside += normal * (centre[i] - block->eye[i]) + fabs(normal) * half_size[i];
        }
        if (inside < 0) return false;
    }
    return true;
}
