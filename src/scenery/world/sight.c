#include "scenery/world/sight.h"

#include "scene/camera.h"
#include "scenery/world/vector.h"

#include <math.h>

static const double NEAREST = 0.05, FARTHEST = 50000; /* m */
static const double STRIDE = 1.02; /* of the distance: a few pixels of water, however far off it is */
enum { HALVINGS = 16, REST_STEPS = 24 };

typedef struct {
    const Sight *sight;
    const SwellSea *surface;
    double time;
} Ray;

Sight sight_through(const Scene *scene, double aspect, double across, double up) {
    Sight sight = {.eye = {scene->camera_x, scene->camera_y, scene->camera_z}};
    CameraAxes axes = camera_axes(scene);
    double rise = tan(scene->camera_fov / 2 * SWELL_DEGREE);
    vector_add(axes.forward, across * rise * aspect, axes.right, sight.way);
    vector_add(sight.way, up * rise, axes.up, sight.way);
    return sight;
}

static bool is_in_air(const Ray *ray, double distance) {
    double point[3];
    vector_add(ray->sight->eye, distance, ray->sight->way, point);
    return point[1] > swell_height(ray->surface, point[0], point[2], ray->time);
}

static bool has_water(const Ray *ray, const Scene *scene, double distance) {
    double point[3];
    vector_add(ray->sight->eye, distance, ray->sight->way, point);
    bool on_grid =
        scene->grid_shape != GRID_PATCH || fmax(fabs(point[0]), fabs(point[2])) <= scene->grid_size / 2;
    return on_grid && swell_depth(&ray->surface->bed, point[0], point[2]) > 0;
}

/* The ray passes through the surface between these two distances. */
static double find_crossing(const Ray *ray, double before, double after) {
    bool starts_in_air = is_in_air(ray, before);
    for (int i = 0; i < HALVINGS; i++) {
        double middle = (before + after) / 2;
        *(is_in_air(ray, middle) == starts_in_air ? &before : &after) = middle;
    }
    return after;
}

double sight_to_water(const Sight *sight, const Scene *scene, const SwellSea *surface, double time) {
    const Ray ray = {sight, surface, time};
    bool was_in_air = is_in_air(&ray, NEAREST);
    int strides = (int)(log(FARTHEST / NEAREST) / log(STRIDE));
    for (int i = 1; i <= strides; i++) {
        double distance = NEAREST * pow(STRIDE, i), point[3];
        if (is_in_air(&ray, distance) != was_in_air) {
            double crossing = find_crossing(&ray, distance / STRIDE, distance);
            if (has_water(&ray, scene, crossing)) return crossing;
            was_in_air = !was_in_air;
        }
        vector_add(sight->eye, distance, sight->way, point);
        if (point[1] < -swell_depth(&surface->bed, point[0], point[2])) break;
    }
    return 0;
}

/* Half steps, since whole ones overshoot in a steep trough. */
void sight_find_rest(const SwellSea *surface, const double point[3], double time, double rest[2]) {
    rest[0] = point[0];
    rest[1] = point[2];
    for (int i = 0; i < REST_STEPS; i++) {
        SwellPoint carried = swell_carry(surface, rest[0], rest[1], time);
        rest[0] += (point[0] - carried.position[0]) / 2;
        rest[1] += (point[2] - carried.position[2]) / 2;
    }
}
