#include "scenery/creatures/spine.h"

#include "scenery/world/sea_state.h"
#include "scenery/world/vec3.h"

#include <cglm/struct/vec3.h>

enum { SHARK_JOINTS = 9 };
_Static_assert(WORLD_SPINE_POINTS <= CREATURE_MAX_JOINTS, "a joint for each point");

/* A travelling wave along a shark's body: metres at the tail, and radians from nose to tail. */
static const float TAIL_SWEEP = 0.42F, BODY_WAVE = 4.5F;
/* Metres that its ends bend in a leap, and when it is hit. */
static const float LEAP_ARCH = 0.45F, FLINCH = 1.1F;
/* A hit sends a shudder down the serpent: metres, radians per joint, and radians as the damage decays. */
static const float SHUDDER = 0.55F, SHUDDER_WAVE = 0.7F, SHUDDER_PHASE = 16;
/* The serpent holds its head this much nearer level than its neck, and throws it back by this slope if
 * hit. */
static const float HEAD_LEVELLING = 0.8F, HEAD_RECOIL = 0.9F;

/* Round each joint, in metres. It includes the refracted image. */
static const double BOUNDS_RADIUS = 5;
/* Each joint approximates the sea by a plane, so shorter waves are filtered out. That also avoids most folds,
 * which make probes slow. */
static const double PLANE_SIZE = 3;
/* Limits that plane's slope at a cusp. */
static const double MIN_NORMAL_Y = 0.5;

static vec3s tangent_at(const CreaturePose *pose, int joint, int span) {
    int ahead = joint > span ? joint - span : 0;
    int behind = joint + span < pose->count ? joint + span : pose->count - 1;
    return glms_vec3_sub(pose->joints[ahead].position, pose->joints[behind].position);
}

/* Sets each joint's forward axis and sea plane, and frustum-culls the pose. */
static void finish_pose(CreaturePose *pose, const View *view, const SwellSea *sea, double time) {
    SwellPlace places[CREATURE_MAX_JOINTS];
    SwellPoint points[CREATURE_MAX_JOINTS];
    for (int i = 0; i < pose->count; i++) {
        vec3s at = pose->joints[i].position;
        places[i] = (SwellPlace){view->origin_x + at.x, view->origin_z + at.z, time};
    }
    swell_probe_batch(sea, places, pose->count, points);
    for (int i = 0; i < pose->count; i++) {
        CreatureJoint *joint = &pose->joints[i];
        joint->forward = glms_vec3_normalize(tangent_at(pose, i, 1));
        SwellPoint point = points[i];
        const double at[3] = {joint->position.x, joint->position.y, joint->position.z};
        pose->in_view =
            pose->in_view || view_sees_box(view, at, (double[]){BOUNDS_RADIUS, BOUNDS_RADIUS, BOUNDS_RADIUS});
        joint->sea_height = (float)point.position[1];
        joint->sea_slope_x = (float)(-point.normal[0] / fmax(point.normal[1], MIN_NORMAL_Y));
        joint->sea_slope_z = (float)(-point.normal[2] / fmax(point.normal[1], MIN_NORMAL_Y));
    }
}

static CreaturePose shark_pose(const WorldShark *shark, const View *view, const SwellSea *sea, double time) {
    float damage = (float)shark->damage, leap = (float)shark->leap;
    CreaturePose pose = {.count = SHARK_JOINTS,
                         .length = (float)SHARK_LENGTH,
                         .jaw_open = fmaxf(leap, damage),
                         .damage = damage};
    vec3s middle = view_relative(view, shark->pose.position), right = to_vec3(shark->pose.right);
    for (int i = 0; i < pose.count; i++) {
        float back = (float)i / (SHARK_JOINTS - 1), ahead = 1 - 2 * back;
        /* The amplitude grows towards the tail. */
        float sweep =
            TAIL_SWEEP * (0.1F + back * back * back) * sinf((float)shark->stroke - BODY_WAVE * back);
        float curl = FLINCH * damage * cosf(SHUDDER_PHASE * (1 - damage)) * ahead * ahead;
        vec3s at = glms_vec3_muladds(to_vec3(shark->pose.forward), ahead * pose.length / 2, middle);
        at = glms_vec3_muladds(to_vec3(shark->pose.up), -LEAP_ARCH * leap * ahead * ahead, at);
        pose.joints[i] =
            (CreatureJoint){.position = glms_vec3_muladds(right, sweep + curl, at), .right = right};
    }
    finish_pose(&pose, view, sea, time);
    return pose;
}

static CreaturePose serpent_pose(const WorldSerpent *serpent, const View *view, const SwellSea *sea,
                                 double time) {
    enum { HEADING_SPAN = 4 }; /* far enough to have a heading where the neck stands upright */
    float damage = (float)serpent->damage;
    CreaturePose pose = {.count = WORLD_SPINE_POINTS,
                         .length = (float)SERPENT_LENGTH,
                         .jaw_open = fmaxf((float)serpent->jaw, damage),
                         .damage = damage};
    for (int i = 0; i < pose.count; i++) pose.joints[i].position = view_relative(view, serpent->spine[i]);
    for (int i = 0; i < pose.count; i++)
        pose.joints[i].right = glms_vec3_crossn(tangent_at(&pose, i, HEADING_SPAN), GLMS_YUP);
    for (int i = 0; i < pose.count; i++) {
        float lateral = SHUDDER * damage * sinf(SHUDDER_PHASE * damage + SHUDDER_WAVE * (float)i);
        pose.joints[i].position = glms_vec3_muladds(pose.joints[i].right, lateral, pose.joints[i].position);
    }
    finish_pose(&pose, view, sea, time);

    vec3s *head_axis = &pose.joints[0].forward;
    head_axis->y = (1 - HEAD_LEVELLING) * head_axis->y + HEAD_RECOIL * damage;
    *head_axis = glms_vec3_normalize(*head_axis);
    return pose;
}

void creatures_pose(CreaturePoses *posed, const Frame *frame, const View *view) {
    const World *world = frame->world;
    SwellSea sea;
    sea_low_pass(&sea, &frame->sea->surface, PLANE_SIZE);
    double time = frame->scene->view_time;
    posed->count = posed->sharks = world->shark_count;
    for (int i = 0; i < posed->sharks; i++) posed->poses[i] = shark_pose(&world->sharks[i], view, &sea, time);
    if (world->serpent.present)
        posed->poses[posed->count++] = serpent_pose(&world->serpent, view, &sea, time);
}
