#include "export/json.h"

#include "scene/param.h"
#include "scene/sea_square.h"
#include "waves/local.h"

static void add_choice(cJSON *json, const Scene *scene, const char *section, const char *key) {
    char word[PARAM_TEXT_SIZE];
    param_format(param_find(scene_params, section, key), scene, word);
    cJSON_AddStringToObject(json, key, word);
}

static cJSON *wave_json(const SwellWave *wave) {
    cJSON *json = cJSON_CreateObject();
    cJSON_AddNumberToObject(json, "direction", wave->direction / SWELL_DEGREE);
    cJSON_AddNumberToObject(json, "wavelength", SWELL_TAU / wave->wavenumber);
    cJSON_AddNumberToObject(json, "amplitude", wave->amplitude);
    cJSON_AddNumberToObject(json, "horizontal_amplitude", wave->horizontal_amplitude);
    cJSON_AddNumberToObject(json, "omega", wave->omega);
    cJSON_AddNumberToObject(json, "phase", wave->phase / SWELL_DEGREE);
    return json;
}

/* These two are named as the fields of surface_types.glsl are. */
static cJSON *octave_json(const SurfaceOctave *octave) {
    cJSON *json = cJSON_CreateObject();
    cJSON_AddNumberToObject(json, "kx", octave->kx);
    cJSON_AddNumberToObject(json, "kz", octave->kz);
    cJSON_AddNumberToObject(json, "u", octave->u);
    cJSON_AddNumberToObject(json, "v", octave->v);
    cJSON_AddNumberToObject(json, "w", octave->w);
    cJSON_AddNumberToObject(json, "rate", octave->rate);
    cJSON_AddNumberToObject(json, "period", octave->period);
    cJSON_AddNumberToObject(json, "height", octave->height);
    cJSON_AddNumberToObject(json, "warp_x", octave->warp_x);
    cJSON_AddNumberToObject(json, "warp_z", octave->warp_z);
    return json;
}

static cJSON *bed_json(const Scene *scene, const SurfaceBed *bed) {
    if (scene->bed_shape == BED_NONE) return cJSON_CreateNull();
    cJSON *json = cJSON_CreateObject();
    add_choice(json, scene, "bed", "shape");
    cJSON_AddNumberToObject(json, "radius", bed->radius);
    cJSON_AddNumberToObject(json, "side", bed->side);
    cJSON_AddNumberToObject(json, "depth", bed->depth);
    cJSON_AddNumberToObject(json, "drop", bed->drop);
    cJSON_AddNumberToObject(json, "calm_depth", bed->calm_depth);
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
    cJSON_AddNumberToObject(json, "wind_speed", sea->wind_speed);
    cJSON_AddNumberToObject(json, "significant_height", sea->significant_height);
    cJSON_AddNumberToObject(json, "mean_level", sea->mean_level);
    cJSON_AddBoolToObject(json, "offshore", sea_has_shore(sea));
    cJSON_AddNumberToObject(json, "steepness", scene->sea_steepness);
    cJSON_AddNumberToObject(json, "fold_steepness", sea->fold_steepness);
    cJSON_AddNumberToObject(json, "folded_share", sea_folded_share(scene, sea));
    cJSON_AddNumberToObject(json, "points_per_wave", frame_points_per_wave(frame));
    cJSON *waves = cJSON_AddArrayToObject(json, "waves");
    for (int i = 0; i < sea->surface.count; i++)
        cJSON_AddItemToArray(waves, wave_json(&sea->surface.waves[i]));

    LocalSea local;
    local_sea(&local, &sea->surface, 0, 0, 0);
    cJSON *octaves = cJSON_AddArrayToObject(json, "octaves");
    for (int i = 0; i < local.octave_count; i++)
        cJSON_AddItemToArray(octaves, octave_json(&local.octaves[i]));
    cJSON_AddItemToObject(json, "bed", bed_json(scene, &local.bed));
    return json;
}
