/* The spines that creatures are bent along, from what the world says of them. No OpenGL. */
#pragma once

#include "creatures/constants.glsl"
#include "scenery/world/frame.h"

#include <cglm/struct.h>

/* One of `joints` in shaders/creatures/creature.vert. */
typedef struct {
    vec3s position; /* from the view's origin */
    float sea_height;
    vec3s forward;
    float sea_slope_x;
    vec3s right;
    float sea_slope_z;
} CreatureJoint;
_Static_assert(sizeof(CreatureJoint) == sizeof(float[3][4]), "three vec4s");

typedef struct {
    CreatureJoint joints[CREATURE_MOST_JOINTS]; /* evenly spaced, from the head back */
    int count;
    float length;
    bool in_view;
    float gape, hurt; /* 0 to 1 */
} CreaturePose;

typedef struct {
    CreaturePose poses[WORLD_MOST_SHARKS + 1];
    int count, sharks; /* which come first */
} CreatureCast;

/* Poses all of a frame's creatures. */
void creatures_pose(CreatureCast *cast, const Frame *frame, const View *view);
