#include "scenery/creatures/spine.h"

#include "scenery/world/waters.h"

enum { SHARK_JOINTS = 9 };
_Static_assert(WORLD_SPINE_POINTS <= CREATURE_MOST_JOINTS, "a joint for each point");

/* A shark's tail sweeps this far to each side, in metres, by a wave of this many radians along its body. */
static const float TAIL_SWEEP = 0.42F, BODY_WAVE = 4.5F;
/* Its ends droop this far at the top of a leap, and curl this far to the side when it is hit. */
static const float LEAP_ARCH = 0.45F, FLINCH = 1.1F;
/* A hit sends a shudder down the serpent: metres, radians to a joint, and radians as the hurt dies away. */
static const float SHUDDER = 0.55F, SHUDDER_WAVE = 0.7F, THRASHING = 16;
/* The serpent holds its head this much nearer level than its neck, and throws it back by this slope if hit.
 */
static const float HEAD_LEVELLING = 0.8F, HEAD_THROW = 0.9F;

/* No part of a creature, nor its refracted image, shows further than this from a joint, in metres. */
static const double REACH = 5;
/* A joint sees the sea as a plane, which cannot follow waves shorter than this, in metres. Without them the
 * surface also seldom folds, which is what makes a probe slow. */
static const double PLANE_SIZE = 3;
/* The least y of that plane's normal, so that a cusp does not throw it far off. */
static const double STEEPEST = 0.5;

static vec3s direction_of(const double vector[3]) {
    return (vec3s){{(float)vector[0], (float)vector[1], (float)vector[2]}};
}

/* From so many joints behind this one to as many ahead. */
static vec3s run_through(const CreaturePose *pose, int joint, int reach) {
    int ahead = joint > reach ? joint - reach : 0;
    int behind = joint + reach < pose->count ? joint + reach : pose->count - 1;
    return glms_vec3_sub(pose->joints[ahead].position, pose->joints[behind].position);
}

/* Points each joint along the spine, and finds the sea over it. */
static void settle(CreaturePose *pose, const View *view, const SwellSea *sea, double time) {
    SwellPlace places[CREATURE_MOST_JOINTS];
    SwellPoint points[CREATURE_MOST_JOINTS];
    for (int i = 0; i < pose->count; i++) {
        vec3s at = pose->joints[i].position;
        places[i] = (SwellPlace){view->origin_x + at.x, view->origin_z + at.z, time};
    }
    swell_probe_batch(sea, places, pose->count, points);
    for (int i = 0; i < pose->count; i++) {
        CreatureJoint *joint = &pose->joints[i];
        joint->forward = glms_vec3_normalize(run_through(pose, i, 1));
        SwellPoint point = points[i];
        const double at[3] = {joint->position.x, joint->position.y, joint->position.z};
        pose->in_view = pose->in_view || view_sees_box(view, at, (double[]){REACH, REACH, REACH});
        joint->sea_height = (float)point.position[1];
        joint->sea_slope_x = (float)(-point.normal[0] / fmax(point.normal[1], STEEPEST));
        joint->sea_slope_z = (float)(-point.normal[2] / fmax(point.normal[1], STEEPEST));
    }
}

static CreaturePose shark_pose(const WorldShark *shark, const View *view, const SwellSea *sea, double time) {
    float hurt = (float)shark->hurt, leap = (float)shark->leap;
    CreaturePose pose = {
        .count = SHARK_JOINTS, .length = (float)SHARK_LENGTH, .gape = fmaxf(leap, hurt), .hurt = hurt};
    vec3s middle = view_place(view, shark->pose.position), right = direction_of(shark->pose.right);
    for (int i = 0; i < pose.count; i++) {
        float back = (float)i / (SHARK_JOINTS - 1), ahead = 1 - 2 * back;
        /* Nearly all of the stroke is in the last third, and the head only nods against it. */
        float sweep =
            TAIL_SWEEP * (0.1F + back * back * back) * sinf((float)shark->stroke - BODY_WAVE * back);
        float curl = FLINCH * hurt * cosf(THRASHING * (1 - hurt)) * ahead * ahead;
        vec3s at = glms_vec3_muladds(direction_of(shark->pose.forward), ahead * pose.length / 2, middle);
        at = glms_vec3_muladds(direction_of(shark->pose.up), -LEAP_ARCH * leap * ahead * ahead, at);
        pose.joints[i] =
            (CreatureJoint){.position = glms_vec3_muladds(right, sweep + curl, at), .right = right};
    }
    settle(&pose, view, sea, time);
    return pose;
}

static CreaturePose serpent_pose(const WorldSerpent *serpent, const View *view, const SwellSea *sea,
                                 double time) {
    enum { HEADING_REACH = 4 }; /* far enough to have a heading where the neck stands upright */
    float hurt = (float)serpent->hurt;
    CreaturePose pose = {.count = WORLD_SPINE_POINTS,
                         .length = (float)SERPENT_LENGTH,
                         .gape = fmaxf((float)serpent->jaw, hurt),
                         .hurt = hurt};
    for (int i = 0; i < pose.count; i++) pose.joints[i].position = view_place(view, serpent->spine[i]);
    for (int i = 0; i < pose.count; i++)
        pose.joints[i].right = glms_vec3_crossn(run_through(&pose, i, HEADING_REACH), GLMS_YUP);
    for (int i = 0; i < pose.count; i++) {
        float aside = SHUDDER * hurt * sinf(THRASHING * hurt + SHUDDER_WAVE * (float)i);
        pose.joints[i].position = glms_vec3_muladds(pose.joints[i].right, aside, pose.joints[i].position);
    }
    settle(&pose, view, sea, time);

    vec3s *gaze = &pose.joints[0].forward;
    gaze->y = (1 - HEAD_LEVELLING) * gaze->y + HEAD_THROW * hurt;
    *gaze = glms_vec3_normalize(*gaze);
    return pose;
}

void creatures_pose(CreatureCast *cast, const Frame *frame, const View *view) {
    const World *world = frame->world;
    SwellSea sea;
    waters_felt(&sea, &frame->sea->surface, PLANE_SIZE);
    double time = frame->scene->view_time;
    cast->count = cast->sharks = world->shark_count;
    for (int i = 0; i < cast->sharks; i++) cast->poses[i] = shark_pose(&world->sharks[i], view, &sea, time);
    if (world->serpent.present) cast->poses[cast->count++] = serpent_pose(&world->serpent, view, &sea, time);
}
