#include "scene/sea.h"

#include "scene/sea_look.h"

#include <math.h>
#include <stdlib.h>

/* For noise in a scene that has no wave to take a length from. */
static const double DEFAULT_NOISE_LENGTH = 20;

/* Waves are about halved in water this many significant heights deep, and so never bare the bed. */
static const double CALM_HEIGHTS = 2, LEAST_CALM_DEPTH = 0.01;

static double depth_of(const Scene *scene) {
    return scene->sea_depth == PARAM_UNSET ? INFINITY : scene->sea_depth;
}

static bool any_solo(const Scene *scene) {
    for (int i = 0; i < scene->wave_count; i++)
        if (scene->waves[i].solo) return true;
    return false;
}

static int listed_waves(const Scene *scene, SwellWave *waves) {
    bool solo = any_solo(scene);
    int count = 0;
    for (int i = 0; i < scene->wave_count; i++) {
        const SceneWave *listed = &scene->waves[i];
        double k = SWELL_TAU / listed->wavelength;
        double amplitude = listed->amplitude == PARAM_UNSET ? listed->steepness / k : listed->amplitude;
        if (amplitude == 0 || listed->mute || (solo && !listed->solo)) continue;
        waves[count++] = (SwellWave){.direction = listed->direction * SWELL_DEGREE,
                                     .wavenumber = k,
                                     .amplitude = amplitude,
                                     .omega = listed->speed == PARAM_UNSET
                                                  ? SWELL_TAU / listed->period
                                                  : listed->speed * swell_omega(k, depth_of(scene)),
                                     .phase = listed->phase * SWELL_DEGREE,
                                     .id = listed->number};
    }
    return count;
}

static double wind_speed_of(const Scene *scene) {
    return scene->wind_beaufort == PARAM_UNSET ? scene->wind_speed
                                               : swell_beaufort_speed(scene->wind_beaufort);
}

static SwellWind wind_of(const Scene *scene) {
    SwellWind wind = swell_wind_default(wind_speed_of(scene));
    if (scene->wind_height != PARAM_UNSET) wind.height = scene->wind_height;
    wind.period = scene->wind_period == PARAM_UNSET ? swell_wind_period(wind.height) : scene->wind_period;
    /* Under a micrometre the energies would underflow. */
    if (wind.height < 1e-6 || any_solo(scene)) wind.height = 0;
    wind.direction = scene->wind_direction * SWELL_DEGREE;
    wind.spread = scene->wind_spread * SWELL_DEGREE;
    wind.depth = depth_of(scene);
    wind.count = scene->wind_waves;
    wind.seed = (unsigned)scene->wind_seed;
    return wind;
}

static int strongest_first(const void *a, const void *b) {
    const SwellWave *first = a, *second = b;
    if (first->amplitude == second->amplitude) return first->id - second->id;
    return first->amplitude > second->amplitude ? -1 : 1;
}

static int wind_waves(const SwellWind *wind, SwellWave *waves) {
    int count = swell_wind_waves(wind, waves);
    for (int i = 0; i < count; i++) waves[i].id += SEA_FIRST_WIND_ID;
    qsort(waves, count, sizeof *waves, strongest_first);
    return count;
}

/* Gives each wave its horizontal amplitude, and finds the steepness at which they can fold. */
static void pinch(Sea *sea, const Scene *scene, int listed) {
    SwellSea *surface = &sea->surface;
    sea->fold_steepness = INFINITY;
    if (scene->sea_model != MODEL_GERSTNER) return;
    for (int i = 0; i < surface->count; i++) {
        SwellWave *wave = &surface->waves[i];
        bool shared = i < listed && scene->sea_pinch == PINCH_SHARED;
        wave->horizontal_amplitude = shared ? 1 / (wave->wavenumber * listed) : wave->amplitude;
    }
    double squeeze = swell_worst_squeeze(surface);
    if (squeeze > 0) sea->fold_steepness = 1 / squeeze;
    for (int i = 0; i < surface->count; i++) surface->waves[i].horizontal_amplitude *= scene->sea_steepness;
}

SwellBed sea_bed(const Scene *scene) {
    return (SwellBed){(SwellBedShape)scene->bed_shape, scene->bed_radius, scene->bed_depth, LEAST_CALM_DEPTH};
}

void sea_resolve(Sea *sea, const Scene *scene) {
    *sea = (Sea){.wind = wind_of(scene), .wind_speed = wind_speed_of(scene)};
    SwellSea *surface = &sea->surface;
    int listed = listed_waves(scene, surface->waves);
    sea->available = listed + wind_waves(&sea->wind, surface->waves + listed);

    bool all = scene->sea_waves == PARAM_UNSET || scene->sea_waves > sea->available;
    surface->count = scene->sea_amplitude == 0 ? 0 : all ? sea->available : scene->sea_waves;
    for (int i = 0; i < surface->count; i++) {
        SwellWave *wave = &surface->waves[i];
        wave->amplitude *= scene->sea_amplitude;
        wave->omega *= scene->sea_frequency;
        double wavelength = SWELL_TAU / wave->wavenumber;
        sea->shortest = i == 0 ? wavelength : fmin(sea->shortest, wavelength);
        sea->longest = fmax(sea->longest, wavelength);
    }
    pinch(sea, scene, listed < surface->count ? listed : surface->count);

    sea->height = swell_significant_height(surface);
    surface->noise = scene->sea_noise;
    surface->warp = scene->sea_warp;
    surface->noise_length = surface->count > 0 ? sea->longest : DEFAULT_NOISE_LENGTH;
    if (scene->sea_model == MODEL_NOISE) {
        surface->noise = hypot(surface->noise, sea->height / 4);
        surface->count = 0;
    }
    surface->bed = sea_bed(scene);
    surface->bed.calm_depth = fmax(CALM_HEIGHTS * hypot(sea->height, 4 * scene->sea_noise), LEAST_CALM_DEPTH);
    sea_resolve_look(sea, scene);
}

int sea_list_wind_waves(Scene *scene, int count) {
    SwellWave waves[SWELL_MAX_WAVES];
    SwellWind wind = wind_of(scene);
    int available = wind_waves(&wind, waves), listed = 0;
    for (; listed < count && listed < available; listed++) {
        SceneWave *wave = scene_add_wave(scene);
        if (!wave) break;
        wave->direction = remainder(waves[listed].direction / SWELL_DEGREE, 360);
        wave->wavelength = fmax(SWELL_TAU / waves[listed].wavenumber, 0.01); /* the least that a file takes */
        wave->amplitude = waves[listed].amplitude;
        wave->phase = remainder(waves[listed].phase / SWELL_DEGREE, 360);
    }
    if (listed > 0) scene->wind_height = 0;
    return listed;
}
