#include "support/sim_fixture.h"

#include "scene/camera_path.h"
#include "scene/keyed_sea.h"
#include "support/check.h"
#include "support/seas.h"

#include <math.h>

SimFixture sim_start(const char *settings) {
    Error error;
    SimFixture sim = {.scene = scene_with(NULL, settings), .simulation = simulation_create(&error)};
    assert_non_null(sim.simulation);
    sim.sea = sea_of(&sim.scene);
    sim_seek(&sim, sim.scene.view_time);
    return sim;
}

void sim_end(SimFixture *sim) {
    simulation_destroy(sim->simulation);
}

void sim_seek(SimFixture *sim, double time) {
    camera_path_set_time(&sim->scene, time);
    sea_follow_keys(&sim->sea, &sim->scene, &(Error){0});
    sim->world = simulation_seek(sim->simulation, &sim->scene, &sim->sea);
}

void sim_play(SimFixture *sim, double time, double rate) {
    while (sim->scene.view_time < time) sim_seek(sim, fmin(sim->scene.view_time + 1 / rate, time));
}

double sim_clearance(const SimFixture *sim, const double point[3]) {
    return point[1] - swell_probe(&sim->sea.surface, point[0], point[2], sim->world->time).position[1];
}
