#include "export/json.h"

#include "scene/coast.h"
#include "scene/param.h"
#include "scene/sample_area.h"
#include "waves/local.h"

#define ADD_MEMBER(json, from, name) cJSON_AddNumberToObject(json, #name, (from)->name)

static void add_choice(cJSON *json, const Scene *scene, const char *section, const char *key) {
    char word[PARAM_TEXT_SIZE];
    param_format(param_find(scene_params, section, key), scene, word);
    cJSON_AddStringToObject(json, key, word);
}

static cJSON *wave_json(const SwellSea *sea, const SwellWave *wave) {
    cJSON *json = cJSON_CreateObject();
    cJSON_AddNumberToObject(json, "direction", wave->direction / SWELL_DEGREE);
    cJSON_AddNumberToObject(json, "wavelength", SWELL_TAU / wave->wavenumber);
    ADD_MEMBER(json, wave, amplitude);
    ADD_MEMBER(json, wave, horizontal_amplitude);
    ADD_MEMBER(json, wave, omega);
    cJSON_AddNumberToObject(json, "phase", wave->phase / SWELL_DEGREE);
    if (!local_is_long(sea, wave)) return json;
    cJSON_AddItemToObject(json, "trains", cJSON_CreateFloatArray(wave->trains, SWELL_TRAINS));
    ADD_MEMBER(json, wave, delay);
    return json;
}

/* These are named as the fields of surface/types.glsl are. */
static cJSON *octave_json(const SurfaceOctave *octave) {
    cJSON *json = cJSON_CreateObject();
    ADD_MEMBER(json, octave, kx);
    ADD_MEMBER(json, octave, kz);
    ADD_MEMBER(json, octave, u);
    ADD_MEMBER(json, octave, v);
    ADD_MEMBER(json, octave, w);
    ADD_MEMBER(json, octave, rate);
    ADD_MEMBER(json, octave, period);
    ADD_MEMBER(json, octave, height);
    ADD_MEMBER(json, octave, warp_x);
    ADD_MEMBER(json, octave, warp_z);
    return json;
}

static cJSON *map_json(const Scene *scene, const SwellMap *map) {
    cJSON *json = cJSON_CreateObject();
    ADD_MEMBER(json, map, columns);
    ADD_MEMBER(json, map, rows);
    ADD_MEMBER(json, map, cell_x);
    ADD_MEMBER(json, map, cell_z);
    ADD_MEMBER(json, map, x);
    ADD_MEMBER(json, map, z);
    if (!coast_find(scene)) return json;
    double lowest, highest;
    coast_height_range(scene, &lowest, &highest);
    cJSON_AddNumberToObject(json, "lowest", lowest);
    cJSON_AddNumberToObject(json, "highest", highest);
    cJSON_AddNumberToObject(json, "no_data_share", coast_find(scene)->missing);
    return json;
}

static cJSON *train_json(const SwellTrain *train) {
    if (!(train->share > 0)) return cJSON_CreateNull();
    cJSON *json = cJSON_CreateObject();
    cJSON_AddNumberToObject(json, "direction", train->direction / SWELL_DEGREE);
    cJSON_AddNumberToObject(json, "wavelength", SWELL_TAU / train->wavenumber);
    ADD_MEMBER(json, train, share);
    return json;
}

static cJSON *bed_json(const Scene *scene, const SwellSea *sea, const SurfaceBed *bed) {
    if (scene->bed_shape == BED_NONE) return cJSON_CreateNull();
    cJSON *json = cJSON_CreateObject();
    add_choice(json, scene, "bed", "shape");
    if (sea->bed.shape == SWELL_BED_MAP) {
        cJSON_AddItemToObject(json, "map", map_json(scene, &sea->bed.map));
    } else {
        ADD_MEMBER(json, bed, radius);
        ADD_MEMBER(json, bed, side);
        ADD_MEMBER(json, bed, depth);
        ADD_MEMBER(json, bed, drop);
    }
    ADD_MEMBER(json, bed, calm_depth);
    cJSON_AddNumberToObject(json, "offshore_depth", sea->depth);
    cJSON *trains = cJSON_AddArrayToObject(json, "trains");
    for (int i = 0; i < SWELL_TRAINS; i++) cJSON_AddItemToArray(trains, train_json(&sea->trains[i]));
    return json;
}

/* cJSON writes an infinity as null, and enough digits for a double. */
cJSON *export_json(const char *source, const Frame *frame) {
    const Scene *scene = frame->scene;
    const Sea *sea = frame->sea;
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "scene", source);
    add_choice(json, scene, "sea", "model");
    cJSON_AddNumberToObject(json, "time", scene->view_time);
    cJSON_AddNumberToObject(json, "loop", sea->surface.loop);
    ADD_MEMBER(json, sea, wind_speed);
    ADD_MEMBER(json, sea, significant_height);
    ADD_MEMBER(json, sea, mean_level);
    cJSON_AddBoolToObject(json, "offshore", sea_has_shore(sea));
    cJSON_AddNumberToObject(json, "steepness", scene->sea_steepness);
    ADD_MEMBER(json, sea, fold_steepness);
    cJSON_AddNumberToObject(json, "folded_share", sea_folded_share(scene, sea));
    cJSON_AddNumberToObject(json, "points_per_wave", frame_points_per_wave(frame));
    cJSON *waves = cJSON_AddArrayToObject(json, "waves");
    for (int i = 0; i < sea->surface.count; i++)
        cJSON_AddItemToArray(waves, wave_json(&sea->surface, &sea->surface.waves[i]));

    LocalSea local;
    local_sea(&local, &sea->surface, 0, 0, 0);
    cJSON *octaves = cJSON_AddArrayToObject(json, "octaves");
    for (int i = 0; i < local.octave_count; i++)
        cJSON_AddItemToArray(octaves, octave_json(&local.octaves[i]));
    cJSON_AddItemToObject(json, "bed", bed_json(scene, &sea->surface, &local.bed));
    return json;
}
