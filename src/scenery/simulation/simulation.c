#include "scenery/simulation/simulation.h"

#include "scene/keyed_sea.h"
#include "scene/tracks.h"
#include "scenery/creatures/swim.h"
#include "scenery/ship/barrels.h"
#include "scenery/ship/crossbow.h"
#include "scenery/ship/ship_motion.h"
#include "scenery/weather/strikes.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* 12 s: long enough for the ship's initial state to decay, and then for a splash's foam to fade. */
enum { REPLAY_STEPS = 720 };

struct Simulation {
    World world;
    SeaState state;
    bool started;
    int64_t step;                /* the last one taken: the first at or after the world's time */
    int64_t exact_from;          /* the step from which the last followed edit has no effect */
    ShipMotion previous, motion; /* after the last two steps */
    Emitters emitters;
    Crossbow crossbow;
    Barrels barrels;
};

Simulation *simulation_create(Error *error) {
    return checked_calloc(1, sizeof(Simulation), error);
}

void simulation_destroy(Simulation *simulation) {
    free(simulation);
}

static int64_t step_at(const Scene *scene) {
    return (int64_t)ceil(scene->view_time / WORLD_STEP);
}

/* With keys, each step has the scene and the sea of its own time. */
static void follow_keys(Simulation *simulation, double time) {
    Scene *scene = &simulation->state.scene;
    if (!scene->timeline) return;
    tracks_apply_at(scene, time, time);
    if (!sea_has_keys(scene) || !(scene->ship_enabled || scene->life_sharks > 0 || scene->life_serpent))
        return;
    Sea sea;
    sea_resolve_roughly(&sea, scene, time);
    sea_state_set_sea(&simulation->state, &sea);
}

static void step_once(Simulation *simulation) {
    const SeaState *state = &simulation->state;
    const Scene *scene = &state->scene;
    Emitters *emitters = &simulation->emitters;
    double time = (double)++simulation->step * WORLD_STEP;
    bool had_ship = scene->ship_enabled;
    follow_keys(simulation, time);
    if (scene->ship_enabled && !had_ship) simulation->motion = ship_motion_start(state, time);
    simulation->previous = simulation->motion;
    if (scene->ship_enabled) ship_motion_step(&simulation->motion, state, time, emitters);
    for (int i = 0; i < scene->life_sharks; i++) swim_shark_splashes(state, i, time, emitters);
    if (scene->life_serpent)
        swim_serpent_splashes(state, &simulation->crossbow.last_hits[PICK_SERPENT], time, emitters);
    /* A replay must not repeat the bolts' collisions. */
    if (time > simulation->world.time) crossbow_step(&simulation->crossbow, state, time, emitters);
}

static void set_sea(Simulation *simulation, const Scene *scene, const Sea *sea) {
    sea_state_set(&simulation->state, scene, sea);
}

static void start_replay(Simulation *simulation, const Scene *scene, const Sea *sea) {
    set_sea(simulation, scene, sea);
    simulation->started = true;
    simulation->step = simulation->exact_from = step_at(scene) - REPLAY_STEPS;
    follow_keys(simulation, (double)simulation->step * WORLD_STEP);
    simulation->motion = ship_motion_start(&simulation->state, (double)simulation->step * WORLD_STEP);
    simulation->emitters = (Emitters){.start_time = scene->view_time};
    simulation->world.lightning = (WorldLightning){0};
    if (scene->view_time >= simulation->world.time) return;
    /* Rewinding removes the bolts, but keeps the count of hits. */
    simulation->crossbow = (Crossbow){.hits = simulation->crossbow.hits};
    barrels_settle(&simulation->barrels, scene->view_time);
}

static void apply_edit(Simulation *simulation, const Scene *scene, const Sea *sea) {
    double time = (double)simulation->step * WORLD_STEP;
    bool had_ship = simulation->state.scene.ship_enabled;
    ShipMotion old_target = ship_motion_start(&simulation->state, time);
    set_sea(simulation, scene, sea);
    ShipMotion new_target = ship_motion_start(&simulation->state, time);
    if (!had_ship) simulation->previous = simulation->motion = old_target;
    ship_motion_shift(&simulation->previous, &old_target, &new_target);
    ship_motion_shift(&simulation->motion, &old_target, &new_target);
    simulation->exact_from = simulation->step + REPLAY_STEPS;
}

static void snapshot_lightning(World *world, const Scene *scene) {
    WorldLightning lightning = strikes_at(scene);
    /* A bolt stays where it struck, though the user turns the camera. */
    if (lightning.flash > 0 && lightning.seed == world->lightning.seed) {
        lightning.x = world->lightning.x;
        lightning.z = world->lightning.z;
    }
    world->lightning = lightning;
}

static void snapshot(Simulation *simulation, const Scene *scene) {
    const SeaState *state = &simulation->state;
    const Hit *last_hits = simulation->crossbow.last_hits;
    World *world = &simulation->world;
    double time = world->time = scene->view_time, alpha = time / WORLD_STEP - (double)(simulation->step - 1);
    world->ship = scene->ship_enabled ? ship_motion_interpolate(&simulation->previous, &simulation->motion,
                                                                alpha, state, time)
                                      : (WorldShip){0};
    world->shark_count = scene->life_sharks;
    for (int i = 0; i < world->shark_count; i++) world->sharks[i] = swim_shark(state, i, &last_hits[i], time);
    world->serpent =
        scene->life_serpent ? swim_serpent(state, &last_hits[PICK_SERPENT], time) : (WorldSerpent){0};

    world->bolt_count = world->splash_count = world->particle_count = 0;
    crossbow_snapshot(&simulation->crossbow, world);
    barrels_snapshot(&simulation->barrels, state, world);
    emitters_snapshot(&simulation->emitters, state, world);
    snapshot_lightning(world, scene);
}

static bool can_step_to(const Simulation *simulation, const Scene *scene) {
    return simulation->started && scene->view_time >= simulation->world.time &&
           step_at(scene) - simulation->step <= REPLAY_STEPS;
}

static const World *step_to(Simulation *simulation, const Scene *scene, const Sea *sea) {
    while (simulation->step < step_at(scene)) step_once(simulation);
    if (scene->timeline) set_sea(simulation, scene, sea);
    snapshot(simulation, scene);
    return &simulation->world;
}

const World *simulation_seek(Simulation *simulation, const Scene *scene, const Sea *sea) {
    if (!can_step_to(simulation, scene) || step_at(scene) < simulation->exact_from ||
        !sea_state_matches(&simulation->state, scene, sea))
        start_replay(simulation, scene, sea);
    return step_to(simulation, scene, sea);
}

const World *simulation_follow(Simulation *simulation, const Scene *scene, const Sea *sea) {
    if (!can_step_to(simulation, scene))
        start_replay(simulation, scene, sea);
    else if (!sea_state_matches(&simulation->state, scene, sea))
        apply_edit(simulation, scene, sea);
    return step_to(simulation, scene, sea);
}

const World *simulation_world(const Simulation *simulation) {
    return &simulation->world;
}

bool simulation_fire(Simulation *simulation, const Ray *ray) {
    const World *world = &simulation->world;
    if (!world->ship.present) return false;
    Pick target = pick_along(world, &simulation->state, ray);
    crossbow_fire(&simulation->crossbow, &world->ship, &target, world->time);
    return true;
}

void simulation_drop_barrel(Simulation *simulation, double x, double z) {
    barrels_drop(&simulation->barrels, &simulation->state, x, z, simulation->world.time,
                 &simulation->emitters);
}

void simulation_clear(Simulation *simulation) {
    simulation->started = false;
    simulation->crossbow = (Crossbow){0};
    simulation->barrels = (Barrels){0};
}
