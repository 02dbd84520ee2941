/* A creature's foam, spray and drips. They are only visual, and are functions of the pose and the time. */
#include "scenery/creatures/creatures.h"

#include "scenery/world/random.h"

#include <cglm/struct/vec3.h>
#include <cglm/util.h>

/* A steady stream of sprites. Speeds are in m/s: backwards along the body, to either side, and up. */
typedef struct {
    int kind, count;
    float seconds, radius;
    float backwards, sideways, upwards;
    float gravity;
} Stream;

static const Stream FIN_SPRAY = {PARTICLE_DROP, 4, 0.35F, 0.06F, 3, 1, 1.3F, (float)SWELL_GRAVITY};
static const Stream FIN_FOAM = {PARTICLE_FOAM, 8, 2, 0.7F, 3.5F, 0.35F, 0, 0};
static const Stream COIL_SPRAY = {PARTICLE_DROP, 3, 0.7F, 0.17F, 1.5F, 2.6F, 3.4F, (float)SWELL_GRAVITY};
static const Stream COIL_FOAM = {PARTICLE_FOAM, 2, 2.2F, 2, 1.2F, 0.9F, 0, 0};
static const Stream DRIPS = {PARTICLE_DRIPS, 2, 0.6F, 0.4F, 1.5F, 0.6F, -1, (float)SWELL_GRAVITY};

enum { FIN_JOINT = 4 };

typedef struct {
    Sprite *sprites;
    int count, streams;
    double time;
} Wake;

static void emit(Wake *wake, const Stream *stream, const CreatureJoint *joint, float height, float strength) {
    const double MAX_CYCLES = 4096; /* before the stream repeats */
    int id = wake->streams++;
    vec3s ahead = glms_vec3_cross(GLMS_YUP, joint->right);
    for (int i = 0; strength > 0 && i < stream->count && wake->count < MAX_WAKE_SPRITES; i++) {
        double cycles = wake->time / stream->seconds + (i + random_hash(id, -1, 0)) / stream->count;
        int cycle = (int)fmod(floor(cycles), MAX_CYCLES);
        float age_fraction = (float)(cycles - floor(cycles)), age = age_fraction * stream->seconds;
        float sideways = stream->sideways * (float)(2 * random_hash(id, i, 2 * cycle) - 1);
        vec3s mean_velocity =
            glms_vec3_muladds(joint->right, sideways, glms_vec3_scale(ahead, -stream->backwards));
        mean_velocity.y = stream->upwards - stream->gravity * age / 2;

        Sprite *sprite = &wake->sprites[wake->count++];
        *sprite = (Sprite){
            .position = {{joint->position.x, height, joint->position.z}},
            .radius = stream->radius,
            .velocity = {{mean_velocity.x, stream->upwards - stream->gravity * age, mean_velocity.z}},
            .age_fraction = age_fraction,
            .kind = (float)stream->kind,
            .seed = (float)random_hash(id, i, 2 * cycle + 1),
            .strength = strength};
        sprite->position = glms_vec3_muladds(mean_velocity, age, sprite->position);
    }
}

/* 1 while the surface is within half of `range` of this height, and 0 from `range` on. */
static float surface_proximity(const CreatureJoint *joint, float height, float range) {
    return glm_clamp_zo(2 - 2 * fabsf(joint->sea_height - height) / range);
}

static void drip(Wake *wake, const CreatureJoint *joint, float radius) {
    float belly = joint->position.y - radius;
    emit(wake, &DRIPS, joint, belly, glm_clamp_zo(belly - joint->sea_height));
}

static void shark_wake(Wake *wake, const CreaturePose *pose) {
    const float HALF_FIN = (float)SHARK_FIN_HEIGHT / 2, RADIUS = 0.3F;
    const CreatureJoint *fin = &pose->joints[FIN_JOINT];
    float strength = surface_proximity(fin, fin->position.y + HALF_FIN, HALF_FIN);
    emit(wake, &FIN_FOAM, fin, fin->sea_height, strength);
    emit(wake, &FIN_SPRAY, fin, fin->sea_height, strength);
    for (int i = 1; i < pose->count; i++) drip(wake, &pose->joints[i], RADIUS);
}

static void serpent_wake(Wake *wake, const CreaturePose *pose) {
    const float RADIUS = (float)SERPENT_RADIUS;
    for (int i = 0; i < pose->count; i++) {
        const CreatureJoint *joint = &pose->joints[i];
        float strength = surface_proximity(joint, joint->position.y, RADIUS);
        emit(wake, &COIL_FOAM, joint, joint->sea_height, strength);
        emit(wake, &COIL_SPRAY, joint, joint->sea_height, strength);
        drip(wake, joint, RADIUS / 2);
    }
}

void creatures_wake(Particles *particles, const CreaturePoses *posed, double time) {
    Wake wake = {.sprites = particles->sprites, .count = particles->count, .time = time};
    for (int i = 0; i < posed->count; i++)
        (i < posed->sharks ? shark_wake : serpent_wake)(&wake, &posed->poses[i]);
    particles->count = wake.count;
}
