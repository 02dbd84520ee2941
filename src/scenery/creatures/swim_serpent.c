#include "scenery/creatures/swim.h"

#include "scene/camera_path.h"
#include "scenery/world/random.h"
#include "scenery/world/vector.h"

#include <math.h>

static const double CIRCLE_RADIUS = 34, SPEED = 3.6;
/* A travelling wave along the body, in metres and m/s. */
static const double HUMP_LENGTH = 12.5, HUMP_HEIGHT = 2.1, HUMP_SPEED = 2.6, HUMP_DEPTH = 0.35;
static const double SWAY = 1.1, SWAY_LENGTH = 23;
/* The head is held up, but for one dive in each period. */
static const double HEAD_HEIGHT = 5, DIVE_DEPTH = 2.6, DIVE_PERIOD = 17, DIVE_SECONDS = 2.3;
static const double NOD = 0.45, NODS_PER_DIVE = 4, FLINCH_HEIGHT = 2.2;
static const double NECK_LENGTH = 4.6;
/* m/s. The neck lags the head, so that it dives nose first. */
static const double NECK_LAG_SPEED = 7;
static const double ROARS_PER_DIVE = 3, SPLASH_SIZE = 2;

static double seeded_random(const Scene *scene, int index) {
    Random rng = random_stream(scene->life_seed, RANDOM_SERPENT, index);
    return random_range(&rng, 0, 1);
}

/* From -1/2 to 1/2, and 0 at the bottom of a dive. */
static double dive_cycle(const Scene *scene, double time) {
    return remainder(time / DIVE_PERIOD + seeded_random(scene, 0), 1);
}

static double head_height(const Scene *scene, const Hit *hit, double time) {
    double cycle = dive_cycle(scene, time), dive = exp(-pow(cycle * DIVE_PERIOD / DIVE_SECONDS, 2));
    return HEAD_HEIGHT - (HEAD_HEIGHT + DIVE_DEPTH) * dive +
           NOD * sin(SWELL_TAU * NODS_PER_DIVE * cycle) * (1 - dive) + FLINCH_HEIGHT * hit_flinch(hit, time);
}

/* The point of the spine `behind` the head, with its height relative to the sea. */
static void body_point(const Scene *scene, const Hit *hit, double behind, double time, double point[3]) {
    double travel = behind - HUMP_SPEED * time, necks = behind / NECK_LENGTH;
    double neck = exp(-necks * necks * necks);
    double angle = (behind - SPEED * time) / CIRCLE_RADIUS + SWELL_TAU * seeded_random(scene, 1);
    double radius = CIRCLE_RADIUS + SWAY * sin(SWELL_TAU * travel / SWAY_LENGTH);
    double hump = HUMP_HEIGHT * sin(SWELL_TAU * travel / HUMP_LENGTH) * (1 - 0.5 * behind / SERPENT_LENGTH);
    /* Just behind the neck the body stays under, so that the head rises from the sea on its own. */
    double shoulder = exp(-pow(necks - 1.3, 2));
    double body = (1 - shoulder) * (hump - HUMP_DEPTH) - shoulder * 2 * SERPENT_RADIUS;
    ship_path_position(scene, time, point);
    point[0] += radius * cos(angle);
    point[1] = neck * head_height(scene, hit, time - behind / NECK_LAG_SPEED) + (1 - neck) * body;
    point[2] += radius * sin(angle);
}

static void add_swell_height(const SeaState *state, double time, double (*points)[3], int count) {
    double xz[WORLD_SPINE_POINTS][2] = {{0}}, heights[WORLD_SPINE_POINTS];
    for (int i = 0; i < count; i++) {
        xz[i][0] = points[i][0];
        xz[i][1] = points[i][2];
    }
    sea_swell_heights(state, (const double(*)[2])xz, count, time, heights);
    for (int i = 0; i < count; i++) points[i][1] += heights[i];
}

WorldSerpent swim_serpent(const SeaState *state, const Hit *hit, double time) {
    const Scene *scene = &state->scene;
    const double link = SERPENT_LENGTH / (WORLD_SPINE_POINTS - 1);
    WorldSerpent serpent = {.present = true, .damage = hit_damage(hit, time)};
    double behind = 0, next[3];
    for (int i = 0; i < WORLD_SPINE_POINTS; i++) {
        body_point(scene, hit, behind, time, serpent.spine[i]);
        /* Where the body is steep, a link of it covers less of the circle. */
        body_point(scene, hit, behind + link / 2, time, next);
        behind += link * link / 2 / vector_distance(serpent.spine[i], next);
    }
    add_swell_height(state, time, serpent.spine, WORLD_SPINE_POINTS);
    body_point(scene, hit, 0, time + SWIM_DT, next);
    add_swell_height(state, time + SWIM_DT, &next, 1);
    vector_velocity(serpent.spine[0], next, SWIM_DT, serpent.velocity);

    double roar = pow(0.5 - 0.5 * cos(SWELL_TAU * ROARS_PER_DIVE * dive_cycle(scene, time)), 2);
    serpent.jaw = fmax(0.15 + 0.85 * roar, hit_flinch(hit, time));
    return serpent;
}

void swim_serpent_splashes(const SeaState *state, const Hit *hit, double time, Emitters *emitters) {
    const Scene *scene = &state->scene;
    if ((head_height(scene, hit, time - WORLD_STEP) > 0) == (head_height(scene, hit, time) > 0)) return;
    Emitter emitter = {.kind = EMIT_SPLASH, .time = time, .size = SPLASH_SIZE};
    body_point(scene, hit, 0, time, emitter.position);
    emitters_add(emitters, state, emitter);
}
