#include "scene/loop.h"

#include "platform/text.h"
#include "scene/timeline.h"

#include <math.h>

/* Any shorter, and its one cycle would overflow the shaders' floats. */
static const double MIN_LOOP = 1e-3;
/* Waves look wrong past this relative change of speed. */
static const double MAX_SPEED_ERROR = 0.1;
/* A nearly still wave is sped up without bound, which must not overflow the sum. */
static const double MAX_CHANGE = 1e9;
/* Lengths are tried in whole seconds, about this factor apart. */
static const double SEARCH_GROWTH = 1.02;

double loop_length(const Scene *scene) {
    return scene->sea_loop > 0 ? fmax(scene->sea_loop, MIN_LOOP) : 0;
}

/* The relative change of the waves' speeds, as an energy-weighted rms:
 * sqrt(sum (A (omega_loop / omega - 1))^2 / sum A^2). */
static double speed_error(const SwellSea *surface, double loop) {
    double sum = 0, energy = 0;
    for (const SwellWave *wave = surface->waves; wave < surface->waves + surface->count; wave++) {
        if (wave->omega == 0) continue;
        double change = fmin(swell_loop_omega(loop, wave->omega) / wave->omega - 1, MAX_CHANGE);
        sum += pow(wave->amplitude * change, 2);
        energy += pow(wave->amplitude, 2);
    }
    return energy > 0 ? sqrt(sum / energy) : 0;
}

void loop_measure_error(Sea *sea, const Scene *scene) {
    const SwellSea *surface = &sea->surface;
    double loop = loop_length(scene);
    double longest = param_find(scene_params, "sea", "loop")->max;
    sea->loop_speed_error = speed_error(surface, loop);
    sea->loop_min_length = loop;
    while (sea->loop_min_length <= longest && speed_error(surface, sea->loop_min_length) > MAX_SPEED_ERROR)
        sea->loop_min_length = ceil(sea->loop_min_length * SEARCH_GROWTH);
    if (sea->loop_min_length > longest) sea->loop_min_length = 0;
}

static void append_too_short(const Sea *sea, char text[LOOP_NOTICE_SIZE]) {
    const double max_shown = 10;
    text_append(text, LOOP_NOTICE_SIZE,
                "A loop of %s s is too short for these waves: it changes their speeds by %s%.0f%%. ",
                text_from_number(sea->surface.loop).text, sea->loop_speed_error > max_shown ? "over " : "",
                100 * fmin(sea->loop_speed_error, max_shown));
    if (sea->loop_min_length > 0)
        text_append(text, LOOP_NOTICE_SIZE, "sea.loop = %.0f would do. ", sea->loop_min_length);
}

static void append_unloopable(const Scene *scene, int barrels, char text[LOOP_NOTICE_SIZE]) {
    const double tolerance = 1e-6; /* degrees */
    bool follows = (scene->camera_follow || scene->camera_ride == RIDE_SHIP) && scene->ship_speed > 0;
    bool orbits = fabs(remainder(scene->camera_orbit * loop_length(scene), 360)) > tolerance;
    const struct {
        bool present;
        const char *name;
    } things[] = {{scene->ship_enabled, "the ship (ship.enabled)"},
                  {scene->life_sharks > 0, "sharks (life.sharks)"},
                  {scene->life_serpent, "the serpent (life.serpent)"},
                  {barrels > 0, "barrels"},
                  {follows && scene->camera_ride != RIDE_SHIP, "a camera that follows (camera.follow)"},
                  {follows && scene->camera_ride == RIDE_SHIP, "a camera that rides the ship (camera.ride)"},
                  {timeline_of(scene)->keyframe_count > 1, "keys"},
                  {orbits, "a camera that orbits by part of a turn (camera.orbit)"}};
    int said = 0;
    for (size_t i = 0; i < sizeof things / sizeof *things; i++)
        if (things[i].present)
            text_append(text, LOOP_NOTICE_SIZE, "%s%s",
                        said++ ? ", " : "These cannot loop, and will jump at the seam: ", things[i].name);
    if (said) text_append(text, LOOP_NOTICE_SIZE, ".");
}

bool loop_notice(const Scene *scene, const Sea *sea, int barrels, char text[LOOP_NOTICE_SIZE]) {
    text[0] = '\0';
    if (loop_length(scene) == 0) return false;
    if (sea->loop_speed_error > MAX_SPEED_ERROR) append_too_short(sea, text);
    append_unloopable(scene, barrels, text);
    return text_trim(text)[0] != '\0';
}
