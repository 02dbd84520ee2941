#include "scene/camera_path.h"

#include "waves/swell.h"

#include <math.h>

void ship_path_position(const Scene *scene, double time, double place[3]) {
    double distance = scene->ship_speed * time;
    place[0] = scene->ship_x + distance * cos(scene->ship_heading * SWELL_DEGREE);
    place[1] = 0;
    place[2] = scene->ship_z + distance * sin(scene->ship_heading * SWELL_DEGREE);
}

void ship_path_pass_through(Scene *scene, const double place[3]) {
    double now[3];
    ship_path_position(scene, scene->view_time, now);
    scene_put(scene, &scene->ship_x, scene->ship_x + place[0] - now[0]);
    scene_put(scene, &scene->ship_z, scene->ship_z + place[2] - now[2]);
}

void camera_path_catch_up(Scene *scene, double then) {
    double time = scene->view_time;
    if (time == then || (!scene->camera_follow && scene->camera_orbit == 0)) return;

    double from[3] = {0}, to[3] = {0}; /* where the ship is in its own frame */
    if (scene->camera_ride != RIDE_SHIP) {
        ship_path_position(scene, scene->camera_follow ? then : 0, from);
        ship_path_position(scene, scene->camera_follow ? time : 0, to);
    }
    double degrees = remainder(scene->camera_orbit * (time - then), 360);
    double c = cos(degrees * SWELL_DEGREE), s = sin(degrees * SWELL_DEGREE);
    double x = scene->camera_x - from[0], z = scene->camera_z - from[2];
    scene_put(scene, &scene->camera_x, to[0] + c * x - s * z);
    scene_put(scene, &scene->camera_z, to[2] + s * x + c * z);
    scene_put(scene, &scene->camera_yaw, remainder(scene->camera_yaw + degrees, 360));
}

void camera_path_set_time(Scene *scene, double time) {
    double then = scene->view_time;
    scene_put(scene, &scene->view_time, time);
    camera_path_catch_up(scene, then);
}
