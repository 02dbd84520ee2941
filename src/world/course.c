#include "world/course.h"

#include "scene/param.h"
#include "waves/swell.h"

#include <math.h>

void course_place(const Scene *scene, double time, double place[3]) {
    double way = scene->ship_speed * time;
    place[0] = scene->ship_x + way * cos(scene->ship_heading * SWELL_DEGREE);
    place[1] = 0;
    place[2] = scene->ship_z + way * sin(scene->ship_heading * SWELL_DEGREE);
}

void course_pass_through(Scene *scene, const double place[3]) {
    double now[3];
    course_place(scene, scene->view_time, now);
    param_put(param_find(scene_params, "ship", "x"), scene, scene->ship_x + place[0] - now[0]);
    param_put(param_find(scene_params, "ship", "z"), scene, scene->ship_z + place[2] - now[2]);
}

static void put_camera(Scene *scene, const char *key, double value) {
    param_put(param_find(scene_params, "camera", key), scene, value);
}

void course_catch_up(Scene *scene, double then) {
    double time = scene->view_time;
    if (time == then || (!scene->camera_follow && scene->camera_orbit == 0)) return;

    double from[3], to[3];
    course_place(scene, scene->camera_follow ? then : 0, from);
    course_place(scene, scene->camera_follow ? time : 0, to);
    double degrees = remainder(scene->camera_orbit * (time - then), 360);
    double c = cos(degrees * SWELL_DEGREE), s = sin(degrees * SWELL_DEGREE);
    double x = scene->camera_x - from[0], z = scene->camera_z - from[2];
    put_camera(scene, "x", to[0] + c * x - s * z);
    put_camera(scene, "z", to[2] + s * x + c * z);
    put_camera(scene, "yaw", remainder(scene->camera_yaw + degrees, 360));
}

void course_set_time(Scene *scene, double time) {
    double then = scene->view_time;
    param_put(param_find(scene_params, "view", "time"), scene, time);
    course_catch_up(scene, then);
}
