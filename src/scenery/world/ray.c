#include "scenery/world/ray.h"

#include "scene/camera.h"
#include "scenery/world/vector.h"

#include <math.h>

static const double NEAREST = 0.05, FARTHEST = 50000; /* m */
static const double STEP_RATIO = 1.02; /* steps grow with distance, so each spans a few pixels */
enum { BISECTIONS = 16, REST_STEPS = 24 };

typedef struct {
    const Ray *ray;
    const SwellSea *surface;
    double time;
} March;

Ray ray_from_camera(const Scene *scene, double aspect, double across, double up) {
    Ray ray = {.eye = {scene->camera_x, scene->camera_y, scene->camera_z}};
    CameraAxes axes = camera_axes(scene);
    double tan_half_fov = tan(scene->camera_fov / 2 * SWELL_DEGREE);
    vector_muladd(axes.forward, across * tan_half_fov * aspect, axes.right, ray.direction);
    vector_muladd(ray.direction, up * tan_half_fov, axes.up, ray.direction);
    return ray;
}

static bool is_in_air(const March *march, double distance) {
    double point[3];
    vector_muladd(march->ray->eye, distance, march->ray->direction, point);
    return point[1] > swell_height(march->surface, point[0], point[2], march->time);
}

static bool has_water(const March *march, const Scene *scene, double distance) {
    double point[3];
    vector_muladd(march->ray->eye, distance, march->ray->direction, point);
    bool on_grid =
        scene->grid_shape != GRID_PATCH || fmax(fabs(point[0]), fabs(point[2])) <= scene->grid_size / 2;
    return on_grid && swell_depth(&march->surface->bed, point[0], point[2]) > 0;
}

static double bisect(const March *march, double before, double after) {
    bool starts_in_air = is_in_air(march, before);
    for (int i = 0; i < BISECTIONS; i++) {
        double middle = (before + after) / 2;
        *(is_in_air(march, middle) == starts_in_air ? &before : &after) = middle;
    }
    return after;
}

double ray_hit_water(const Ray *ray, const Scene *scene, const SwellSea *surface, double time) {
    const March march = {ray, surface, time};
    bool was_in_air = is_in_air(&march, NEAREST);
    int steps = (int)(log(FARTHEST / NEAREST) / log(STEP_RATIO));
    for (int i = 1; i <= steps; i++) {
        double distance = NEAREST * pow(STEP_RATIO, i), point[3];
        if (is_in_air(&march, distance) != was_in_air) {
            double crossing = bisect(&march, distance / STEP_RATIO, distance);
            if (has_water(&march, scene, crossing)) return crossing;
            was_in_air = !was_in_air;
        }
        vector_muladd(ray->eye, distance, ray->direction, point);
        if (point[1] < -swell_depth(&surface->bed, point[0], point[2])) break;
    }
    return 0;
}

/* Fixed-point iteration, damped by half because full steps overshoot in a steep trough. */
void surface_rest_point(const SwellSea *surface, const double point[3], double time, double rest[2]) {
    rest[0] = point[0];
    rest[1] = point[2];
    for (int i = 0; i < REST_STEPS; i++) {
        SwellPoint displaced = swell_carry(surface, rest[0], rest[1], time);
        rest[0] += (point[0] - displaced.position[0]) / 2;
        rest[1] += (point[2] - displaced.position[2]) / 2;
    }
}
