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

/* A free camera goes by its own settings, and not by keys. */
static double setting_at(const Scene *scene, const void *field, double now, double time) {
    Track track = tracks_of_field(scene, field);
    return track.count > 0 && !scene->free_camera ? track_at(track, time).numbers[0] : now;
}

/* Over a time with no key in it. Keys on the camera's place stand in for an orbit. */
static void carry_camera(Scene *scene, double then, double time) {
    double middle = (then + time) / 2,
           turned = setting_at(scene, &scene->camera_orbit, scene->camera_orbit, middle) * (time - then);
    if (tracks_of_field(scene, &scene->camera_x).count + tracks_of_field(scene, &scene->camera_z).count > 0)
        turned = 0;
    bool follows = setting_at(scene, &scene->camera_follow, scene->camera_follow, middle) != 0;
    if (time == then || (!follows && turned == 0)) return;

    double from[3] = {0}, to[3] = {0}; /* where the ship is in its own frame */
    if (setting_at(scene, &scene->camera_ride, scene->camera_ride, middle) != RIDE_SHIP) {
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
    const Timeline *timeline = timeline_of(scene);
    for (int i = 0, count = timeline->keyframe_count; i <= count; i++) {
        double next = i == count ? time : timeline->keyframes[forwards ? i : count - 1 - i].time;
        if (!((next - then) * (time - next) >= 0)) continue;
        carry_camera(scene, then, next);
        then = next;
    }
    tracks_apply(scene);
}

void camera_path_set_time(Scene *scene, double time) {
    double then = scene->view_time;
    scene_put(scene, &scene->view_time, time);
    camera_path_catch_up(scene, then);
}
