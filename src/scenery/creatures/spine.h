/* Poses the creatures' skeletons from the World. No OpenGL. */
#pragma once

#include "creatures/constants.glsl"
#include "scenery/world/frame.h"

#include <cglm/types-struct.h>

/* One of `joints` in shaders/creatures/creature.vert. */
typedef struct {
    vec3s position; /* relative to the view's origin */
    float sea_height;
    vec3s forward;
    float sea_slope_x;
    vec3s right;
    float sea_slope_z;
} CreatureJoint;
_Static_assert(sizeof(CreatureJoint) == sizeof(float[3][4]), "three vec4s");

typedef struct {
    CreatureJoint joints[CREATURE_MAX_JOINTS]; /* evenly spaced, from the head back */
    int count;
    float length;
    bool in_view;
    float jaw_open, damage; /* 0 to 1 */
} CreaturePose;

typedef struct {
    CreaturePose poses[WORLD_MAX_SHARKS + 1];
    int count, sharks; /* the sharks come first */
} CreaturePoses;

void creatures_pose(CreaturePoses *posed, const Frame *frame, const View *view);
