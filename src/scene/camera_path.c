#include "scene/camera_path.h"

#include "scene/tracks.h"
#include "waves/swell.h"

#include <math.h>

void ship_path_position(const Scene *scene, double time, double place[3]) {
    double travel[2];
    tracks_travel(scene, COURSE_SHIP, time, travel);
    place[0] = tracks_field_at(scene, &scene->ship_x, time) + travel[0];
    place[1] = 0;
    place[2] = tracks_field_at(scene, &scene->ship_z, time) + travel[1];
}

void ship_path_pass_through(Scene *scene, const double place[3]) {
    double now[3];
    ship_path_position(scene, scene->view_time, now);
    scene_put(scene, &scene->ship_x, scene->ship_x + place[0] - now[0]);
    scene_put(scene, &scene->ship_z, scene->ship_z + place[2] - now[2]);
}

/* Over a time in which camera.follow does not change. */
static void carry_camera(Scene *scene, double then, double time, bool follows) {
    double turned = tracks_integral(scene, &scene->camera_orbit, time) -
                    tracks_integral(scene, &scene->camera_orbit, then);
    if (time == then || (!follows && turned == 0)) return;

    double from[3] = {0}, to[3] = {0}; /* where the ship is in its own frame */
    if (scene->camera_ride != RIDE_SHIP) {
        ship_path_position(scene, follows ? then : 0, from);
        ship_path_position(scene, follows ? time : 0, to);
    }
    double degrees = remainder(turned, 360);
    double c = cos(degrees * SWELL_DEGREE), s = sin(degrees * SWELL_DEGREE);
    double x = scene->camera_x - from[0], z = scene->camera_z - from[2];
    scene_put(scene, &scene->camera_x, to[0] + c * x - s * z);
    scene_put(scene, &scene->camera_z, to[2] + s * x + c * z);
    scene_put(scene, &scene->camera_yaw, remainder(scene->camera_yaw + degrees, 360));
}

void camera_path_catch_up(Scene *scene, double then) {
    double time = scene->view_time;
    bool forwards = time > then;
    Track follow = scene->free_camera ? (Track){0} : tracks_of_field(scene, &scene->camera_follow);
    for (int i = 0; i <= follow.count; i++) {
        double next = i == follow.count ? time : follow.values[forwards ? i : follow.count - 1 - i].time;
        if ((next - then) * (time - next) < 0) continue;
        carry_camera(scene, then, next,
                     follow.count > 0 ? track_at(follow, (then + next) / 2).numbers[0] != 0
                                      : scene->camera_follow);
        then = next;
    }
    tracks_apply(scene);
}

void camera_path_set_time(Scene *scene, double time) {
    double then = scene->view_time;
    scene_put(scene, &scene->view_time, time);
    camera_path_catch_up(scene, then);
}
