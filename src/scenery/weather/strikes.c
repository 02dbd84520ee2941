#include "scenery/weather/strikes.h"

#include "scene/camera_path.h"
#include "scene/loop.h"
#include "scene/mount.h"
#include "scene/tracks.h"
#include "scenery/world/random.h"

#include <limits.h>
#include <math.h>

static const double DECAY_PER_SECOND = 0.03;
enum { FLASH_SECONDS = 2 };
/* A strike's offset into its second, and the delay until its second flash. They sum to less than 1. */
static const double LATEST_START = 0.7, FLICKER_GAP[2] = {0.12, 0.25};
static const double FLICKER_PROBABILITY = 0.5, FLICKER_LIGHT = 0.9;
static const double DISTANCE[2] = {260, 520}; /* m from the camera */
static const double WIDEST_BEARING = 34;      /* degrees off its heading */

typedef struct {
    bool happens, may_flicker;
    Random rng;
} Strike;

static Strike strike_in(const Scene *scene, int64_t second) {
    int64_t index = loop_slot_seed(loop_slots(loop_length(scene), 1), second);
    Strike strike = {.rng = random_stream(scene->life_seed, RANDOM_STRIKE, index)};
    strike.happens =
        random_range(&strike.rng, 0, 1) < tracks_field_at(scene, &scene->weather_lightning, (double)second) &&
        scene->weather_lightning > 0;
    strike.may_flicker = random_range(&strike.rng, 0, 1) < FLICKER_PROBABILITY && strike.happens;
    return strike;
}

static void place(WorldLightning *lightning, const Scene *scene, Random *rng) {
    Scene then = *scene;
    camera_path_set_time(&then, scene->view_time - lightning->age);
    then = mount_becalmed(&then);
    double bearing = (then.camera_yaw + random_range(rng, -WIDEST_BEARING, WIDEST_BEARING)) * SWELL_DEGREE;
    double distance = random_range(rng, DISTANCE[0], DISTANCE[1]);
    lightning->x = then.camera_x + distance * cos(bearing);
    lightning->z = then.camera_z + distance * sin(bearing);
    lightning->seed = (unsigned)random_range(rng, 0, UINT_MAX);
}

WorldLightning strikes_at(const Scene *scene) {
    /* A loop stretches the seconds to fit. One under a second would strobe, so it has no lightning. */
    double length = loop_slots(loop_length(scene), 1).seconds;
    if (length < 1) return (WorldLightning){0};
    int64_t now = (int64_t)floor(scene->view_time / length);
    for (int64_t second = now; second >= now - FLASH_SECONDS; second--) {
        Strike strike = strike_in(scene, second);
        double age = scene->view_time - (double)second * length - random_range(&strike.rng, 0, LATEST_START);
        if (!strike.happens || age < 0 || age >= FLASH_SECONDS) continue;

        WorldLightning lightning = {.flash = pow(DECAY_PER_SECOND, age), .age = age};
        double gap = random_range(&strike.rng, FLICKER_GAP[0], FLICKER_GAP[1]);
        if (age >= gap && strike.may_flicker && !strike_in(scene, second - 1).may_flicker)
            lightning.flash = FLICKER_LIGHT * pow(DECAY_PER_SECOND, age - gap);
        place(&lightning, scene, &strike.rng);
        return lightning;
    }
    return (WorldLightning){0};
}
