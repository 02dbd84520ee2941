#include "scenery/simulation/simulation.h"

#include "scenery/creatures/swim.h"
#include "scenery/ship/barrels.h"
#include "scenery/ship/crossbow.h"
#include "scenery/ship/ship_motion.h"
#include "scenery/weather/spray.h"
#include "scenery/weather/strikes.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Twelve seconds: the life of a splash's foam, and before that long enough for the ship to forget its start.
 */
enum { REPLAY_STEPS = 720 };

struct Simulation {
    World world;
    Waters waters;
    bool started;
    int64_t step;            /* the last that was taken, which is the first at or after the world's time */
    int64_t exact_from;      /* the step by which it will have forgotten the last edit that it followed */
    ShipMotion before, ride; /* after the last two steps */
    Bursts bursts;
    Crossbow crossbow;
    Barrels barrels;
    Spray spray;
};

Simulation *simulation_create(Error *error) {
    Simulation *simulation = calloc(1, sizeof *simulation);
    if (!simulation) error_system(error, "out of memory");
    return simulation;
}

void simulation_destroy(Simulation *simulation) {
    free(simulation);
}

static int64_t step_at(const Scene *scene) {
    return (int64_t)ceil(scene->view_time / WORLD_STEP);
}

static void take_step(Simulation *simulation) {
    const Waters *waters = &simulation->waters;
    const Scene *scene = &waters->scene;
    Bursts *bursts = &simulation->bursts;
    double time = (double)++simulation->step * WORLD_STEP;
    simulation->before = simulation->ride;
    if (scene->ship_enabled) ship_motion_step(&simulation->ride, waters, time, bursts);
    for (int i = 0; i < scene->life_sharks; i++) swim_shark_splashes(waters, i, time, bursts);
    if (scene->life_serpent)
        swim_serpent_splashes(waters, &simulation->crossbow.last_hits[PICK_SERPENT], time, bursts);
    /* A replay must not have the bolts meet things a second time. */
    if (time > simulation->world.time) crossbow_step(&simulation->crossbow, waters, time, bursts);
}

static void change_waters(Simulation *simulation, const Scene *scene, const Sea *sea) {
    waters_set(&simulation->waters, scene, sea);
    memset(simulation->spray.puffs, 0, sizeof simulation->spray.puffs);
}

static void start_replay(Simulation *simulation, const Scene *scene, const Sea *sea) {
    change_waters(simulation, scene, sea);
    simulation->started = true;
    simulation->step = simulation->exact_from = step_at(scene) - REPLAY_STEPS;
    simulation->ride = ship_motion_start(&simulation->waters, (double)simulation->step * WORLD_STEP);
    simulation->bursts = (Bursts){.first_shown = scene->view_time};
    simulation->world.lightning = (WorldLightning){0};
    if (scene->view_time >= simulation->world.time) return;
    /* What has not been fired yet cannot be in the air. The count stands. */
    simulation->crossbow = (Crossbow){.hits = simulation->crossbow.hits};
    barrels_settle(&simulation->barrels, scene->view_time);
}

static void carry_over(Simulation *simulation, const Scene *scene, const Sea *sea) {
    double time = (double)simulation->step * WORLD_STEP;
    bool had_ship = simulation->waters.scene.ship_enabled;
    ShipMotion old_aim = ship_motion_start(&simulation->waters, time);
    change_waters(simulation, scene, sea);
    ShipMotion new_aim = ship_motion_start(&simulation->waters, time);
    if (!had_ship) simulation->before = simulation->ride = old_aim;
    ship_motion_shift(&simulation->before, &old_aim, &new_aim);
    ship_motion_shift(&simulation->ride, &old_aim, &new_aim);
    simulation->exact_from = simulation->step + REPLAY_STEPS;
}

static void show_lightning(World *world, const Scene *scene) {
    WorldLightning lightning = strikes_at(scene);
    /* A bolt stays where it struck, though the user turns the camera. */
    if (lightning.flash > 0 && lightning.seed == world->lightning.seed) {
        lightning.x = world->lightning.x;
        lightning.z = world->lightning.z;
    }
    world->lightning = lightning;
}

static void show(Simulation *simulation, const Scene *scene) {
    const Waters *waters = &simulation->waters;
    const Hit *last_hits = simulation->crossbow.last_hits;
    World *world = &simulation->world;
    double time = world->time = scene->view_time, share = time / WORLD_STEP - (double)(simulation->step - 1);
    world->ship = scene->ship_enabled
                      ? ship_motion_show(&simulation->before, &simulation->ride, share, waters, time)
                      : (WorldShip){0};
    world->shark_count = scene->life_sharks;
    for (int i = 0; i < world->shark_count; i++)
        world->sharks[i] = swim_shark(waters, i, &last_hits[i], time);
    world->serpent =
        scene->life_serpent ? swim_serpent(waters, &last_hits[PICK_SERPENT], time) : (WorldSerpent){0};

    world->bolt_count = world->splash_count = world->particle_count = 0;
    crossbow_show(&simulation->crossbow, world);
    barrels_show(&simulation->barrels, waters, world);
    bursts_show(&simulation->bursts, waters, world);
    spray_show(&simulation->spray, waters, scene, world);
    show_lightning(world, scene);
}

static bool can_step_to(const Simulation *simulation, const Scene *scene) {
    return simulation->started && scene->view_time >= simulation->world.time &&
           step_at(scene) - simulation->step <= REPLAY_STEPS;
}

static const World *step_to(Simulation *simulation, const Scene *scene) {
    while (simulation->step < step_at(scene)) take_step(simulation);
    show(simulation, scene);
    return &simulation->world;
}

const World *simulation_seek(Simulation *simulation, const Scene *scene, const Sea *sea) {
    if (!can_step_to(simulation, scene) || step_at(scene) < simulation->exact_from ||
        !waters_match(&simulation->waters, scene, sea))
        start_replay(simulation, scene, sea);
    return step_to(simulation, scene);
}

const World *simulation_follow(Simulation *simulation, const Scene *scene, const Sea *sea) {
    if (!can_step_to(simulation, scene))
        start_replay(simulation, scene, sea);
    else if (!waters_match(&simulation->waters, scene, sea))
        carry_over(simulation, scene, sea);
    return step_to(simulation, scene);
}

const World *simulation_world(const Simulation *simulation) {
    return &simulation->world;
}

bool simulation_fire(Simulation *simulation, const Sight *sight) {
    const World *world = &simulation->world;
    if (!world->ship.present) return false;
    Pick target = pick_along(world, &simulation->waters, sight);
    crossbow_fire(&simulation->crossbow, &world->ship, &target, world->time);
    return true;
}

void simulation_drop_barrel(Simulation *simulation, double x, double z) {
    barrels_drop(&simulation->barrels, &simulation->waters, x, z, simulation->world.time,
                 &simulation->bursts);
}

void simulation_clear(Simulation *simulation) {
    simulation->started = false;
    simulation->crossbow = (Crossbow){0};
    simulation->barrels = (Barrels){0};
}
