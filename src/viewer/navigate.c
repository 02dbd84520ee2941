#include "viewer/navigate.h"

#include "scene/camera.h"
#include "scene/camera_path.h"
#include "scene/mount.h"
#include "scene/param.h"
#include "scenery/land/ground.h"
#include "scenery/ship/deck.h"
#include "scenery/world/world.h"

#include <math.h>

static const double ORBIT_DEGREES = 150; /* for a drag of one picture height */
static const double LOOK_FIELDS = 1.5;   /* fields of view, likewise */
static const double ZOOM_PER_NOTCH = 0.87;
static const double MIN_FLY_SPEED = 6;  /* m/s */
static const double PACE_ON_SHIP = 0.3; /* of the speed of flight */
static const double MIN_PAN_SINE = 0.3; /* sine of a pitch: any flatter, and a drag would fling the camera */
static const double SIDE_FOV = 20;      /* degrees: narrow, to be nearly a diagram */
static const double MAX_SIDE_FOV = 90;
static const double TOP_FOV = 40;
static const double BED_CLEARANCE = 0.3; /* m */
static const double MARGIN = 1.15;
static const double MIN_SPAN = 20; /* m of endless sea in view */

/* On the quarterdeck, with the waist, the sails and the sea to starboard in view. */
static const struct { double x, y, z, pitch, fov; } ON_DECK = {-4.8, 5.3, 1.9, -3, 60};
/* From where a camera that has left the deck looks back at the ship, in metres. */
static const double STAND_OFF = 50, STAND_OFF_Y = 12;

static double clamp(double value, double low, double high) {
    return fmin(fmax(value, low), high);
}

static double allowed_height(const Scene *scene, double y) {
    return clamp(y, fmin(NAVIGATE_MIN_Y, scene->camera_y), fmax(NAVIGATE_MAX_Y, scene->camera_y));
}

static bool is_on_ship(const Scene *scene) {
    return scene->camera_ride == RIDE_SHIP;
}

/* The lowest that the camera may be where it stands, to stay out of the bed, the hills and the deck. */
static double floor_height(const Scene *scene) {
    double x = scene->camera_x, z = scene->camera_z;
    if (is_on_ship(scene)) return scene->ship_enabled ? ship_deck_height(x, z) + BED_CLEARANCE : -INFINITY;
    SwellBed bed = sea_bed(scene);
    /* On land, the surface that a camera rides is the ground. */
    double base = scene->camera_ride == RIDE_WATER ? fmax(-swell_depth(&bed, x, z), 0) : 0;
    return land_ground_height(&bed, (float)x, (float)z) - base + BED_CLEARANCE;
}

/* From the axes of a rolled picture to those of a level one. */
static void unroll(const Scene *scene, double *right, double *down) {
    double c = cos(scene->camera_roll * SWELL_DEGREE), s = sin(scene->camera_roll * SWELL_DEGREE);
    double level_right = c * *right - s * *down;
    *down = s * *right + c * *down;
    *right = level_right;
}

/* Clamped to the parameters' ranges. Moving the camera stops camera.orbit. */
static void place(Scene *scene, double x, double y, double z) {
    scene->camera_orbit = 0;
    scene_put(scene, &scene->camera_x, x);
    scene_put(scene, &scene->camera_z, z);
    y = fmax(allowed_height(scene, y), floor_height(scene));
    scene_put(scene, &scene->camera_y, y);
}

/* Only flight goes under water, down to the bed. */
static double flying_height(const Scene *scene, double y) {
    return clamp(y, fmax(floor_height(scene), -NAVIGATE_MAX_DEPTH), fmax(NAVIGATE_MAX_Y, scene->camera_y));
}

static void turn(Scene *scene, double yaw, double pitch) {
    scene->camera_orbit = 0;
    scene->camera_yaw = remainder(scene->camera_yaw + yaw, 360);
    scene->camera_pitch = clamp(scene->camera_pitch + pitch, -90, 90);
}

/* Puts the camera at height y, so far ahead and to the right of a point, by its own heading. */
static void place_beside(Scene *scene, Pivot point, double ahead, double right, double y) {
    double heading[3];
    camera_direction(scene->camera_yaw, 0, heading);
    place(scene, point.x + ahead * heading[0] - right * heading[2], y,
          point.z + ahead * heading[2] + right * heading[0]);
}

static double distance_to(const Scene *scene, Pivot pivot) {
    return hypot(hypot(scene->camera_x - pivot.x, scene->camera_z - pivot.z), scene->camera_y);
}

/* The height of the frustum at a distance of 1. */
static double frustum_height(double fov) {
    return 2 * tan(fov / 2 * SWELL_DEGREE);
}

Pivot navigate_pivot(const Scene *scene) {
    if (is_on_ship(scene)) return (Pivot){0, 0};
    double ship[3];
    ship_path_position(scene, scene->view_time, ship);
    double bearing = atan2(ship[2] - scene->camera_z, ship[0] - scene->camera_x) / SWELL_DEGREE;
    bool faces_ship = fabs(remainder(bearing - scene->camera_yaw, 360)) < scene->camera_fov / 2;
    Pivot pivot = {ship[0], ship[2]};
    if (!scene->camera_follow || !faces_ship) camera_focus(scene, &pivot.x, &pivot.z);
    return pivot;
}

Pivot navigate_follow_pivot(const Scene *scene, Pivot pivot, double since) {
    if (!scene->camera_follow || is_on_ship(scene)) return pivot;
    double from[3], to[3];
    ship_path_position(scene, since, from);
    ship_path_position(scene, scene->view_time, to);
    return (Pivot){pivot.x + to[0] - from[0], pivot.z + to[2] - from[2]};
}

/* The pivot need not be in the middle of the picture, so the camera swings about it as a rigid body. */
void navigate_orbit(Scene *scene, Pivot pivot, double right, double down) {
    unroll(scene, &right, &down);
    double heading[3];
    camera_direction(scene->camera_yaw, 0, heading);
    double x = scene->camera_x - pivot.x;
    double z = scene->camera_z - pivot.z;
    double behind = -(x * heading[0] + z * heading[2]);
    double beside = z * heading[0] - x * heading[2];
    double radius = fmax(hypot(behind, scene->camera_y), NAVIGATE_MIN_Y);
    double elevation = atan2(scene->camera_y, behind) / SWELL_DEGREE;

    double rise = clamp(down * ORBIT_DEGREES, scene->camera_pitch - 90, scene->camera_pitch + 90);
    double swung = clamp(elevation + rise, -90, fmax(90, elevation));
    double wanted_y = radius * sin(swung * SWELL_DEGREE);
    double y = allowed_height(scene, wanted_y);
    if (y != wanted_y) swung = asin(clamp(y / radius, -1, 1)) / SWELL_DEGREE;

    turn(scene, right * ORBIT_DEGREES, elevation - swung);
    place_beside(scene, pivot, -radius * cos(swung * SWELL_DEGREE), beside, y);
}

void navigate_pan(Scene *scene, double right, double down) {
    unroll(scene, &right, &down);
    double metres = distance_to(scene, navigate_pivot(scene)) * frustum_height(scene->camera_fov);
    double slant = fmax(fabs(sin(scene->camera_pitch * SWELL_DEGREE)), MIN_PAN_SINE);
    Pivot below = {scene->camera_x, scene->camera_z};
    place_beside(scene, below, down * metres / slant, -right * metres, scene->camera_y);
}

void navigate_look(Scene *scene, double right, double down) {
    unroll(scene, &right, &down);
    double degrees = LOOK_FIELDS * scene->camera_fov;
    turn(scene, right * degrees, -down * degrees);
}

/* From on deck, the ship's middle is underfoot or behind, and no place to zoom to. */
static void move_along_view(Scene *scene, double metres) {
    CameraAxes axes = camera_axes(scene);
    place(scene, scene->camera_x + metres * axes.forward[0], scene->camera_y + metres * axes.forward[1],
          scene->camera_z + metres * axes.forward[2]);
}

void navigate_zoom(Scene *scene, double notches) {
    Pivot pivot = navigate_pivot(scene);
    double factor = pow(ZOOM_PER_NOTCH, notches);
    if (is_on_ship(scene)) {
        move_along_view(scene, (1 - factor) * fmin(distance_to(scene, pivot), NAVIGATE_MAX_Y));
        return;
    }
    /* At the ceiling it stops; at the floor it keeps moving horizontally. */
    if (scene->camera_y * factor > NAVIGATE_MAX_Y && factor > 1)
        factor = fmax(NAVIGATE_MAX_Y / scene->camera_y, 1);
    place(scene, pivot.x + (scene->camera_x - pivot.x) * factor, scene->camera_y * factor,
          pivot.z + (scene->camera_z - pivot.z) * factor);
}

void navigate_fly(Scene *scene, const double movement[3], double seconds) {
    CameraAxes axes = camera_axes(scene);
    double metres =
        seconds * (MIN_FLY_SPEED + fabs(scene->camera_y)) * (is_on_ship(scene) ? PACE_ON_SHIP : 1);
    double move[3];
    for (int i = 0; i < 3; i++)
        move[i] = metres * (movement[0] * axes.right[i] + movement[2] * axes.forward[i]);
    double y = scene->camera_y + move[1] + metres * movement[1];
    place(scene, scene->camera_x + move[0], scene->camera_y, scene->camera_z + move[2]);
    scene->camera_y = flying_height(scene, y);
}

/* Back to the world's frame, and level. A camera from the ship goes on keeping up with it. */
static void dismount(Scene *scene) {
    scene->camera_follow |= is_on_ship(scene) && scene->ship_speed > 0;
    *scene = mount_becalmed(scene);
    scene->camera_roll = 0;
}

static void board(Scene *scene) {
    scene->camera_yaw = scene->camera_roll = 0;
    scene->camera_pitch = ON_DECK.pitch;
    scene->camera_fov = ON_DECK.fov;
    place(scene, ON_DECK.x, ON_DECK.y, ON_DECK.z);
}

/* A camera that stayed among the masts would have the ship heave through it. */
static void leave_ship(Scene *scene) {
    bool close = hypot(scene->camera_x, scene->camera_z) < SHIP_LENGTH;
    Mount ship = mount_at_rest(scene);
    dismount(scene);
    if (!close) return;
    scene->camera_pitch = -atan2(STAND_OFF_Y - ON_DECK.y, STAND_OFF) / SWELL_DEGREE;
    place_beside(scene, (Pivot){ship.position[0], ship.position[2]}, -STAND_OFF, 0, STAND_OFF_Y);
}

void navigate_change_ride(Scene *scene, int before) {
    int ride = scene->camera_ride;
    if (ride == before) return;
    if (before == RIDE_SHIP) {
        scene->camera_ride = before;
        leave_ship(scene);
        scene->camera_ride = ride;
    }
    if (ride == RIDE_SHIP) board(scene);
    scene->camera_y = fmax(scene->camera_y, floor_height(scene));
}

/* Dismounts, and finds the centre of what a preset view frames. Returns its size in metres. */
static double begin_preset(Scene *scene, const Sea *sea, Pivot *middle) {
    bool patch = scene->grid_shape == GRID_PATCH, from_ship = is_on_ship(scene);
    Mount ship = mount_at_rest(scene);
    dismount(scene);
    *middle = from_ship ? (Pivot){ship.position[0], ship.position[2]} : navigate_pivot(scene);
    if (patch) *middle = (Pivot){0, 0};
    return patch ? scene->grid_size : fmax(sea->longest, from_ship ? 2 * SHIP_LENGTH : MIN_SPAN);
}

/* Both views have +x to the right, as the profile and its plot do. */
static void aim(Scene *scene, double pitch, double fov) {
    scene->camera_yaw = -90;
    scene->camera_pitch = pitch;
    scene->camera_fov = fov;
}

void navigate_side_view(Scene *scene, const Sea *sea, double aspect) {
    Pivot middle;
    double side = begin_preset(scene, sea, &middle);
    double distance = MARGIN * side / (aspect * frustum_height(SIDE_FOV));
    /* A patch is seen edge on. An endless sea has no edge, so the camera must clear its crests. */
    bool patch = scene->grid_shape == GRID_PATCH;
    double y = fmax(NAVIGATE_MIN_Y, patch ? sea->height / 2 : 1.5 * sea->height);
    /* A pond's bank would hide its water, so the camera moves inside it, with a wider field of view. */
    double fov = SIDE_FOV;
    SwellBed bed = sea_bed(scene);
    while (!patch && scene->bed_shape == BED_POND && fov < MAX_SIDE_FOV &&
           swell_depth(&bed, middle.x, middle.z + distance) < bed.depth / 2)
        distance = MARGIN * side / (aspect * frustum_height(++fov));
    aim(scene, -atan2(y, distance) / SWELL_DEGREE, fov);
    place(scene, middle.x, y, middle.z + distance + (patch ? side / 2 : 0));
}

void navigate_top_view(Scene *scene, const Sea *sea, double aspect) {
    Pivot middle;
    double side = begin_preset(scene, sea, &middle);
    aim(scene, -90, TOP_FOV);
    place(scene, middle.x, MARGIN * side / (fmin(aspect, 1) * frustum_height(TOP_FOV)), middle.z);
}

void navigate_copy_camera(Scene *to, const Scene *from) {
    to->camera_x = from->camera_x;
    to->camera_y = from->camera_y;
    to->camera_z = from->camera_z;
    to->camera_yaw = from->camera_yaw;
    to->camera_pitch = from->camera_pitch;
    to->camera_roll = from->camera_roll;
    to->camera_fov = from->camera_fov;
    to->camera_ride = from->camera_ride;
}
