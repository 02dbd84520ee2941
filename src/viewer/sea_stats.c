#include "viewer/sea_stats.h"

#include "scene/camera.h"
#include "scene/sample_area.h"

#include <math.h>
#include <string.h>

enum { FOLD_SAMPLES = 256 }; /* in a batch */

static const double PROFILE_WAVELENGTHS = 2;
/* The plot's half-range, in significant heights. It grows only to fit a larger crest or trough. */
static const double DEFAULT_Y_RANGE = 0.8, Y_RANGE_MARGIN = 1.05;
static const double MIN_Y_RANGE = 1e-3; /* m */
static const double FLAT_SPAN = 20;     /* m, for a sea with no waves */

static const SwellWave *strongest_wave(const SwellSea *surface) {
    const SwellWave *strongest = NULL;
    for (const SwellWave *wave = surface->waves; wave < surface->waves + surface->count; wave++)
        if (!strongest || wave->amplitude > strongest->amplitude) strongest = wave;
    return strongest;
}

static void measure_profile(SeaStats *stats, const SwellSea *surface, double x, double z, double time) {
    double direction[3];
    camera_direction(stats->heading, 0, direction);
    SwellPlace places[PROFILE_POINTS];
    SwellPoint points[PROFILE_POINTS];
    for (int i = 0; i < PROFILE_POINTS; i++) {
        double rest = stats->span * ((double)i / (PROFILE_POINTS - 1) - 0.5);
        places[i] = (SwellPlace){x + rest * direction[0], z + rest * direction[2], time};
    }
    swell_carry_batch(surface, places, PROFILE_POINTS, points);
    for (int i = 0; i < PROFILE_POINTS; i++) {
        SwellPoint point = points[i];
        stats->profile[i] = (ProfilePoint){
            .along = (point.position[0] - x) * direction[0] + (point.position[2] - z) * direction[2],
            .height = point.position[1],
            .folded = point.jacobian < 0,
        };
        stats->y_range = fmax(stats->y_range, Y_RANGE_MARGIN * fabs(point.position[1]));
    }
}

/* Each batch jitters the sample grid, so that together they sample it more finely. */
static void measure_batch(SeaStats *stats, const SwellSea *surface, SampleArea square, double time) {
    int batch = stats->next_batch;
    double shift = square.side / sqrt(FOLD_SAMPLES) * ((batch + 0.5) / FOLD_BATCHES - 0.5);
    stats->batches[batch] =
        swell_folded_share(surface, square.x + shift, square.z + shift, square.side, time, FOLD_SAMPLES);
    stats->next_batch = (batch + 1) % FOLD_BATCHES;
}

void sea_stats_update(SeaStats *stats, const Scene *scene, const Sea *sea, bool thorough) {
    const SwellSea *surface = &sea->surface;
    const SwellWave *strongest = strongest_wave(surface);
    double wavelength = strongest ? SWELL_TAU / strongest->wavenumber : fmax(sea->longest, FLAT_SPAN);
    SampleArea square = sea_sample_area(scene, sea);

    stats->span = PROFILE_WAVELENGTHS * wavelength;
    stats->heading = strongest ? strongest->direction / SWELL_DEGREE : 0;
    stats->y_range = fmax(DEFAULT_Y_RANGE * fmax(sea->height, 4 * surface->noise), MIN_Y_RANGE);
    measure_profile(stats, surface, square.x, square.z, scene->view_time);

    bool can_fold = swell_worst_squeeze(surface) > 1 || sea_has_shore(sea);
    if (!can_fold) memset(stats->batches, 0, sizeof stats->batches);
    for (int i = 0; can_fold && i < (thorough ? FOLD_BATCHES : 1); i++)
        measure_batch(stats, surface, square, scene->view_time);
    stats->folded_share = 0;
    for (int i = 0; i < FOLD_BATCHES; i++) stats->folded_share += stats->batches[i] / FOLD_BATCHES;
}

static double effective_wave_value(const Sea *sea, const SceneWave *wave, const Param *param) {
    double wavenumber = SWELL_TAU / wave->wavelength;
    double physical_period = SWELL_TAU / swell_omega(wavenumber, sea->depth);
    switch (param->offset) {
    case offsetof(SceneWave, amplitude): return wave->steepness / wavenumber;
    case offsetof(SceneWave, steepness): return wave->amplitude * wavenumber;
    case offsetof(SceneWave, speed): return physical_period / wave->period;
    case offsetof(SceneWave, period): return physical_period / wave->speed;
    default: return param->slider_max;
    }
}

static double effective_scene_value(const Editor *editor, const Param *param) {
    const Sea *sea = &editor->sea;
    switch (param->offset) {
    case offsetof(Scene, sea_waves): return sea->available;
    case offsetof(Scene, wind_beaufort): return swell_beaufort_force(sea->wind_speed);
    case offsetof(Scene, wind_speed): return sea->wind_speed;
    case offsetof(Scene, wind_waves): return sea->wind.count;
    case offsetof(Scene, wind_height): return sea->wind.height;
    case offsetof(Scene, wind_period): return sea->wind.period;
    case offsetof(Scene, grid_resolution): return frame_resolution(&editor->frame);
    case offsetof(Scene, water_range): return sea->shading.colour_range;
    case offsetof(Scene, texture_strength): return sea->shading.pattern_strength;
    default: return INFINITY; /* such as a depth of "deep" */
    }
}

double effective_value(const Editor *editor, const Param *param, const void *owner) {
    const Scene *scene = &editor->document.scene;
    if (!param_is_unset(param, owner)) return param_get(param, owner);
    return owner == scene ? effective_scene_value(editor, param)
                          : effective_wave_value(&editor->sea, owner, param);
}
