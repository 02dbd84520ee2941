#include "scene/scene_sea.h"

#include "scene/beach.h"
#include "scene/coast.h"
#include "scene/loop.h"
#include "scene/param.h"
#include "scene/spectra.h"

#include <math.h>

_Static_assert((int)MODEL_SINE == SWELL_MODEL_SINE && (int)MODEL_NOISE == SWELL_MODEL_NOISE &&
                   (int)PINCH_SHARED == SWELL_PINCH_SHARED,
               "a scene's choices are the library's");

static double depth_of(const Scene *scene) {
    return scene->sea_depth == PARAM_UNSET ? INFINITY : scene->sea_depth;
}

static bool any_solo(const Scene *scene) {
    for (int i = 0; i < scene->wave_count; i++)
        if (scene->waves[i].solo) return true;
    return false;
}

bool sea_wave_is_on(const Scene *scene, const SceneWave *wave) {
    return !wave->mute && (wave->solo || !any_solo(scene));
}

static int listed_waves(const Scene *scene, SwellWaveDef *waves) {
    int count = 0;
    for (int i = 0; i < scene->wave_count; i++) {
        const SceneWave *listed = &scene->waves[i];
        if (!sea_wave_is_on(scene, listed)) continue;
        double k = SWELL_TAU / listed->wavelength;
        bool has_period = listed->speed == PARAM_UNSET;
        waves[count++] = (SwellWaveDef){.direction = listed->direction * SWELL_DEGREE,
                                        .wavelength = listed->wavelength,
                                        .amplitude = listed->amplitude == PARAM_UNSET ? listed->steepness / k
                                                                                      : listed->amplitude,
                                        .phase = listed->phase * SWELL_DEGREE,
                                        .speed = has_period ? 0 : listed->speed,
                                        .period = has_period ? listed->period : 0,
                                        .id = listed->number};
    }
    return count;
}

static double wind_speed_of(const Scene *scene) {
    return scene->wind_beaufort == PARAM_UNSET ? scene->wind_speed
                                               : swell_beaufort_speed(scene->wind_beaufort);
}

static SwellWind wind_of(const Scene *scene) {
    const double kilometre = 1000;
    double fetch = scene->wind_fetch == PARAM_UNSET ? INFINITY : kilometre * scene->wind_fetch;
    SwellWind wind = swell_wind_over_fetch(wind_speed_of(scene), fetch);
    const SwellWind *measured = spectra_find(scene->wind_spectrum);
    if (measured) wind = *measured;
    if (scene->wind_height != PARAM_UNSET) {
        wind.height = scene->wind_height;
        if (!measured) wind.period = swell_wind_period(wind.height);
    }
    if (scene->wind_period != PARAM_UNSET) wind.period = scene->wind_period;
    if (any_solo(scene)) wind.height = 0;
    wind.direction = scene->wind_direction * SWELL_DEGREE;
    wind.spread = scene->wind_spread * SWELL_DEGREE;
    if (scene->wind_waves != PARAM_UNSET) wind.count = scene->wind_waves;
    wind.seed = (unsigned)scene->wind_seed;
    wind.peakedness = scene->wind_peakedness;
    return wind;
}

static SwellDistantSea swell_of(const Scene *scene) {
    return (SwellDistantSea){.height = any_solo(scene) ? 0 : scene->swell_height,
                             .period = scene->swell_period,
                             .direction = scene->swell_direction * SWELL_DEGREE,
                             .spread = scene->swell_spread * SWELL_DEGREE,
                             .seed = (unsigned)scene->swell_seed};
}

SwellBed sea_bed(const Scene *scene) {
    if (scene->bed_shape == BED_MAP) return coast_bed(scene);
    if (scene->bed_shape == BED_BEACH) {
        SwellBed bed = beach_bed(scene->bed_radius, scene->bed_depth);
        bed.radius = scene->bed_radius;
        bed.depth = scene->bed_depth;
        return bed;
    }
    return (SwellBed){
        .shape = (SwellBedShape)scene->bed_shape, .radius = scene->bed_radius, .depth = scene->bed_depth};
}

void sea_resolve_waves(Sea *sea, const Scene *scene) {
    *sea = (Sea){.wind = wind_of(scene), .wind_speed = wind_speed_of(scene), .depth = depth_of(scene)};
    SwellWaveDef waves[SWELL_MAX_WAVES];
    SwellSeaDef def = {.waves = waves,
                       .wave_count = listed_waves(scene, waves),
                       .wind = sea->wind,
                       .swell = swell_of(scene),
                       .model = (SwellModel)scene->sea_model,
                       .pinch = (SwellPinch)scene->sea_pinch,
                       .steepness = scene->sea_steepness,
                       .amplitude = scene->sea_amplitude,
                       .frequency = scene->sea_frequency,
                       .most_waves = scene->sea_waves == PARAM_UNSET ? SWELL_MAX_WAVES : scene->sea_waves,
                       .depth = sea->depth,
                       .noise = scene->sea_noise,
                       .warp = scene->sea_warp,
                       .bed = sea_bed(scene)};
    /* The parameters' ranges lie within the library's, so this cannot fail. */
    SwellFigures figures;
    swell_sea_build(&sea->surface, &def, &figures);
    def.loop = loop_length(scene);
    if (def.loop > 0) {
        loop_measure_error(sea, scene);
        swell_sea_build(&sea->surface, &def, NULL);
    }
    sea->height = figures.table_height;
    sea->significant_height = figures.height;
    sea->mean_level = figures.mean_level;
    sea->fold_steepness = figures.fold_steepness;
    sea->shortest = figures.shortest;
    sea->longest = figures.longest;
    sea->available = figures.available;
    sea_add_detail(sea, &def,
                   &(SeaStyle){.ripples = scene->water_ripples,
                               .colour_range = scene->water_range,
                               .foam_amount = scene->foam_amount,
                               .foam_lifetime = scene->foam_lifetime,
                               .foam_streaks = scene->foam_streaks,
                               .spray = scene->weather_spray,
                               .pattern_strength = scene->texture_strength,
                               .pattern_size = scene->texture_size,
                               .pattern_speed = scene->texture_speed,
                               .pattern_direction = scene->texture_direction * SWELL_DEGREE,
                               .has_detail = scene->shading_detail,
                               .has_image = scene->texture_file[0],
                               .foam_by_height = scene->foam_source == FOAM_HEIGHT});
}

MaterialBlock sea_material(const Scene *scene) {
    MaterialBlock material = {.glow = (float)scene->water_glow,
                              .reflection = (float)scene->water_reflection,
                              .fresnel_power = (float)scene->water_fresnel_power,
                              .distortion = (float)scene->water_distortion,
                              .absorption = (float)scene->water_absorption,
                              .murk = (float)scene->water_murk,
                              .stain = (float)scene->water_stain,
                              .caustics = (float)scene->water_caustics,
                              .gusts = (float)scene->wind_gusts,
                              .foam_amount = (float)scene->foam_amount,
                              .has_pattern = scene->shading_texture,
                              .has_fresnel = scene->shading_fresnel,
                              .has_foam = scene->shading_foam,
                              .has_detail = scene->shading_detail,
                              .has_specular = scene->shading_specular,
                              .two_layers = scene->texture_dual,
                              .foam_by_height = scene->foam_source == FOAM_HEIGHT,
                              .normals = scene->shading_normals,
                              .show = scene->view_show};
    scene_linear_colour(scene->water_deep, material.deep);
    scene_linear_colour(scene->water_shallow, material.shallow);
    scene_linear_colour(scene->water_emission, material.emission);
    scene_linear_colour(scene->foam_colour, material.foam_colour);
    return material;
}

bool sea_uses_wave(const Sea *sea, const SceneWave *wave) {
    for (int i = 0; i < sea->surface.count; i++)
        if (sea->surface.waves[i].id == wave->number) return true;
    return false;
}

bool sea_has_shore(const Sea *sea) {
    return sea->surface.bed.shape > SWELL_BED_FLAT;
}

int sea_wind_waves_in_use(const Sea *sea) {
    int count = 0;
    for (int i = 0; i < sea->surface.count; i++) count += sea->surface.waves[i].id >= SWELL_FIRST_WIND_ID;
    return count;
}

int sea_swell_waves_in_use(const Sea *sea) {
    int count = 0;
    for (int i = 0; i < sea->surface.count; i++) count += sea->surface.waves[i].id >= SWELL_FIRST_DISTANT_ID;
    return count - sea_wind_waves_in_use(sea);
}

bool sea_unpin_wind(Scene *scene) {
    if (scene->wind_spectrum[0]) return false;
    bool pinned = scene->wind_height != PARAM_UNSET || scene->wind_period != PARAM_UNSET;
    scene->wind_height = scene->wind_period = PARAM_UNSET;
    return pinned;
}

int sea_list_wind_waves(Scene *scene, int count) {
    SwellSeaDef def = swell_sea_default();
    def.wind = wind_of(scene);
    def.depth = depth_of(scene);
    SwellSea sea;
    swell_sea_build(&sea, &def, NULL);
    const SwellWave *waves = sea.waves;
    int listed = 0;
    for (; listed < count && listed < sea.count; listed++) {
        SceneWave *wave = scene_add_wave(scene);
        if (!wave) break;
        wave->direction = remainder(waves[listed].direction / SWELL_DEGREE, 360);
        param_put(param_find(wave_params, "wave", "wavelength"), wave, SWELL_TAU / waves[listed].wavenumber);
        wave->amplitude = waves[listed].amplitude;
        wave->phase = remainder(waves[listed].phase / SWELL_DEGREE, 360);
    }
    if (listed > 0) scene->wind_height = 0;
    return listed;
}
