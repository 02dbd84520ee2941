#include "support/seas.h"

#include "scene/coast.h"
#include "scene/keyed_sea.h"
#include "scene/scene_file.h"
#include "scene/spectra.h"
#include "scene/tracks.h"
#include "support/check.h"

#include <math.h>
#include <stdio.h>

void scene_apply(Scene *scene, const char *settings) {
    char name[64], value[256];
    Error error;
    for (int used; sscanf(settings, " %63[^=]=%255s%n", name, value, &used) == 2; settings += used)
        if (!scene_set(scene, name, value, &error)) fail_msg("%s", error.text);
    tracks_apply(scene);
}

Scene scene_with(const char *name, const char *settings) {
    Scene scene;
    Error error;
    scene_default(&scene);
    if (name && !scene_load(&scene, name, &error)) fail_msg("%s", error.text);
    scene_apply(&scene, settings);
    return scene;
}

Sea sea_of(const Scene *scene) {
    Sea sea;
    Error error;
    if (scene->bed_file[0] && !coast_load(scene, &error)) fail_msg("%s", error.text);
    if (!spectra_load(scene->wind_spectrum, &error)) fail_msg("%s", error.text);
    sea_resolve(&sea, scene, &(Error){0});
    return sea;
}

Sea sea_with(const char *name, const char *settings) {
    Scene scene = scene_with(name, settings);
    return sea_of(&scene);
}

double degrees_between(const double a[3], const double b[3]) {
    double cross =
        hypot(hypot(a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2]), a[0] * b[1] - a[1] * b[0]);
    return atan2(cross, a[0] * b[0] + a[1] * b[1] + a[2] * b[2]) / SWELL_DEGREE;
}
