#include "viewer/rings.h"

#include "scene/camera.h"

#include <math.h>
#include <string.h>

/* A ring's wavelength, as a share of the height of the view at its distance: 0.12 m at 3 m, through a lens of
 * 50 degrees. */
static const double SIZE_IN_VIEW = 0.043;
/* Seen at a flatter angle than this (its sine), a ring is foreshortened, and is made up to so much larger. */
static const double FLAT_VIEW = 0.5, MOST_ENLARGED = 2.5;
static const double NEAREST = 0.05, FARTHEST = 50000; /* m */
static const double STRIDE = 1.02; /* of the distance: a few pixels of water, however far off it is */
enum { HALVINGS = 16, REST_STEPS = 24 };

typedef struct {
    const Scene *scene;
    const SwellSea *surface;
    double way[3];
} Ray;

typedef struct {
    double x, y, z;
} Point;

static Point ray_point(const Ray *ray, double distance) {
    const Scene *scene = ray->scene;
    return (Point){scene->camera_x + distance * ray->way[0], scene->camera_y + distance * ray->way[1],
                   scene->camera_z + distance * ray->way[2]};
}

static bool is_in_air(const Ray *ray, double distance) {
    Point point = ray_point(ray, distance);
    return point.y > swell_probe(ray->surface, point.x, point.z, ray->scene->view_time).position[1];
}

static bool has_water(const Ray *ray, Point point) {
    const Scene *scene = ray->scene;
    bool on_grid =
        scene->grid_shape != GRID_PATCH || fmax(fabs(point.x), fabs(point.z)) <= scene->grid_size / 2;
    return on_grid && swell_depth(&ray->surface->bed, point.x, point.z) > 0;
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

/* How far along the ray the water is, from above or below. 0 if land hides it, or there is none. */
static double find_water(const Ray *ray) {
    bool was_in_air = is_in_air(ray, NEAREST);
    int strides = (int)(log(FARTHEST / NEAREST) / log(STRIDE));
    for (int i = 1; i <= strides; i++) {
        double distance = NEAREST * pow(STRIDE, i);
        if (is_in_air(ray, distance) != was_in_air) {
            double crossing = find_crossing(ray, distance / STRIDE, distance);
            if (has_water(ray, ray_point(ray, crossing))) return crossing;
            was_in_air = !was_in_air;
        }
        Point point = ray_point(ray, distance);
        if (point.y < -swell_depth(&ray->surface->bed, point.x, point.z)) break;
    }
    return 0;
}

/* A ring rides the water, so it starts at the point of the flat grid that the waves have carried here. Half
 * steps, since whole ones overshoot in a steep trough. */
static Point find_rest(const Ray *ray, Point seen) {
    Point rest = seen;
    for (int i = 0; i < REST_STEPS; i++) {
        SwellPoint carried = swell_carry(ray->surface, rest.x, rest.z, ray->scene->view_time);
        rest.x += (seen.x - carried.position[0]) / 2;
        rest.z += (seen.z - carried.position[2]) / 2;
    }
    return rest;
}

static double enlargement(const Ray *ray) {
    double slope = fabs(ray->way[1]) / hypot(hypot(ray->way[0], ray->way[2]), ray->way[1]);
    return fmax(FLAT_VIEW / fmax(slope, FLAT_VIEW / MOST_ENLARGED), 1);
}

static void drop_oldest(Rings *rings) {
    memmove(rings->rings, rings->rings + 1, --rings->count * sizeof rings->rings[0]);
}

bool rings_start(Rings *rings, const Pane *pane, double across, double up) {
    Ray ray = {.scene = &pane->scene, .surface = &pane->frame.sea->surface};
    CameraAxes axes = camera_axes(ray.scene);
    double rise = tan(ray.scene->camera_fov / 2 * SWELL_DEGREE);
    double right = across * rise * pane->width / pane->height;
    for (int i = 0; i < 3; i++) ray.way[i] = axes.forward[i] + right * axes.right[i] + up * rise * axes.up[i];
    double distance = find_water(&ray);
    if (distance == 0) return false;

    if (rings->count == FRAME_MOST_RINGS) drop_oldest(rings);
    Point point = find_rest(&ray, ray_point(&ray, distance));
    rings->rings[rings->count++] = (FrameRing){
        .x = point.x, .z = point.z, .size = SIZE_IN_VIEW * 2 * rise * distance * enlargement(&ray)};
    return true;
}

void rings_advance(Rings *rings, double seconds) {
    for (int i = 0; i < rings->count; i++) rings->rings[i].age += seconds;
    while (rings->count > 0 && rings->rings[0].age >= FRAME_RING_SECONDS) drop_oldest(rings);
}

void rings_show(const Rings *rings, Frame *frame) {
    memcpy(frame->rings, rings->rings, sizeof frame->rings);
    frame->ring_count = rings->count;
}
