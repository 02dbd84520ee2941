#include "scene/mount.h"

#include "scene/camera_path.h"

Mount mount_at_rest(const Scene *scene) {
    bool ship = scene->camera_ride == RIDE_SHIP;
    Mount mount = {.axes = camera_axes_at(ship ? scene->ship_heading : 0, 0, 0)};
    if (ship) ship_path_position(scene, scene->view_time, mount.position);
    return mount;
}

static void turn(const CameraAxes *by, double vector[3]) {
    double x = vector[0], y = vector[1], z = vector[2];
    for (int i = 0; i < 3; i++) vector[i] = x * by->forward[i] + y * by->up[i] + z * by->right[i];
}

Scene mount_to_world(const Scene *scene, const Mount *mount) {
    Scene world = *scene;
    double eye[3] = {scene->camera_x, scene->camera_y, scene->camera_z};
    if (scene->camera_ride == RIDE_SHIP) {
        CameraAxes axes = camera_axes(scene);
        turn(&mount->axes, eye);
        turn(&mount->axes, axes.right);
        turn(&mount->axes, axes.up);
        turn(&mount->axes, axes.forward);
        camera_set_axes(&world, &axes);
    }
    scene_put(&world, &world.camera_x, mount->position[0] + eye[0]);
    scene_put(&world, &world.camera_y, mount->position[1] + eye[1]);
    scene_put(&world, &world.camera_z, mount->position[2] + eye[2]);
    world.camera_ride = RIDE_NONE;
    return world;
}

Scene mount_becalmed(const Scene *scene) {
    Mount mount = mount_at_rest(scene);
    return mount_to_world(scene, &mount);
}
