#include "scenery/weather/strikes.h"

#include "scene/course.h"
#include "scene/loop.h"
#include "scenery/world/random.h"

#include <limits.h>
#include <math.h>

/* A flash keeps this share of its light after a second, and is over after so many. */
static const double LEFT_AFTER_A_SECOND = 0.03;
enum { FLASH_SECONDS = 2 };
/* Seconds into its second that a strike may start, and then until it flickers. Together they are under 1. */
static const double LATEST_START = 0.7, FLICKER_GAP[2] = {0.12, 0.25};
static const double FLICKER_SHARE = 0.5, FLICKER_LIGHT = 0.9;
static const double DISTANCE[2] = {260, 520}; /* m from the camera */
static const double WIDEST_BEARING = 34;      /* degrees off its heading */

typedef struct {
    bool happens, may_flicker;
    Random chance;
} Strike;

static Strike strike_in(const Scene *scene, int64_t second) {
    int64_t name = loop_turn_name(loop_turns(loop_of(scene), 1), second);
    Strike strike = {.chance = random_of(scene->life_seed, RANDOM_STRIKE, name)};
    strike.happens = random_between(&strike.chance, 0, 1) < scene->weather_lightning;
    strike.may_flicker = random_between(&strike.chance, 0, 1) < FLICKER_SHARE && strike.happens;
    return strike;
}

static void place(WorldLightning *lightning, const Scene *scene, Random *chance) {
    Scene then = *scene;
    course_set_time(&then, scene->view_time - lightning->age);
    double bearing =
        (then.camera_yaw + random_between(chance, -WIDEST_BEARING, WIDEST_BEARING)) * SWELL_DEGREE;
    double distance = random_between(chance, DISTANCE[0], DISTANCE[1]);
    lightning->x = then.camera_x + distance * cos(bearing);
    lightning->z = then.camera_z + distance * sin(bearing);
    lightning->seed = (unsigned)random_between(chance, 0, UINT_MAX);
}

WorldLightning strikes_at(const Scene *scene) {
    /* A loop stretches the seconds to fit. One that is shorter than a second would strobe, and has none. */
    double length = loop_turns(loop_of(scene), 1).seconds;
    if (length < 1) return (WorldLightning){0};
    int64_t now = (int64_t)floor(scene->view_time / length);
    for (int64_t second = now; second >= now - FLASH_SECONDS; second--) {
        Strike strike = strike_in(scene, second);
        double age =
            scene->view_time - (double)second * length - random_between(&strike.chance, 0, LATEST_START);
        if (!strike.happens || age < 0 || age >= FLASH_SECONDS) continue;

        WorldLightning lightning = {.flash = pow(LEFT_AFTER_A_SECOND, age), .age = age};
        double gap = random_between(&strike.chance, FLICKER_GAP[0], FLICKER_GAP[1]);
        if (age >= gap && strike.may_flicker && !strike_in(scene, second - 1).may_flicker)
            lightning.flash = FLICKER_LIGHT * pow(LEFT_AFTER_A_SECOND, age - gap);
        place(&lightning, scene, &strike.chance);
        return lightning;
    }
    return (WorldLightning){0};
}
