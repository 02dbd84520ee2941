#include "support/voyage.h"

#include "scene/course.h"
#include "support/check.h"
#include "support/seas.h"

#include <math.h>

Voyage voyage_start(const char *settings) {
    Error error;
    Voyage voyage = {.scene = scene_with(NULL, settings), .simulation = simulation_create(&error)};
    assert_non_null(voyage.simulation);
    voyage.sea = sea_of(&voyage.scene);
    voyage_seek(&voyage, voyage.scene.view_time);
    return voyage;
}

void voyage_end(Voyage *voyage) {
    simulation_destroy(voyage->simulation);
}

void voyage_seek(Voyage *voyage, double time) {
    course_set_time(&voyage->scene, time);
    voyage->world = simulation_seek(voyage->simulation, &voyage->scene, &voyage->sea);
}

void voyage_play(Voyage *voyage, double time, double rate) {
    while (voyage->scene.view_time < time)
        voyage_seek(voyage, fmin(voyage->scene.view_time + 1 / rate, time));
}

double voyage_clearance(const Voyage *voyage, const double point[3]) {
    return point[1] - swell_probe(&voyage->sea.surface, point[0], point[2], voyage->world->time).position[1];
}
