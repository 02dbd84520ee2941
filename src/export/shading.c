#include "export/shading.h"

#include "scenery/sky/light.h"
#include "water/water_block.h"
#include "water/wave_block.h"

#include <float.h>
#include <math.h>

enum { SKY_ROWS = 8, SKY_COLUMNS = 5, SLOTS = RIPPLE_SLOTS };

_Static_assert(LAYER_PATTERN == 6 && LAYER_LACE == 8 && LAYER_WINDROWS == 9 && LAYER_GUSTS == 10,
               "as material.txt");
_Static_assert((int)RIPPLE_TEXTURE_SIDE == (int)FOAM_TEXTURE_SIDE, "material.txt has one side for both");

static void write_floats(Values v, const char *name, const float rgb[3]) {
    values_vector(v, name, VALUES_NUMBERS(rgb[0], rgb[1], rgb[2]));
}

static void write_colour(Values v, const char *name, const double srgb[3]) {
    float linear[3];
    scene_linear_colour(srgb, linear);
    write_floats(v, name, linear);
}

/* ---- The material ---- */

static void write_layers(Values v, const Frame *frame, const WaterBlock *water) {
    /* A wind's few short waves look woven, so they hand over to the ripples while they are still wide. */
    const double plain_pixels = 1.5, windy_pixels = 8;
    const Scene *scene = frame->scene;
    values_start_table(v, "LAYERS", 6 * LAYER_COUNT, 0);
    for (int i = 0; i < LAYER_COUNT; i++) {
        SeaLayer layer = frame->sea->layers[i];
        if (i < RIPPLE_LAYERS && scene->shading_detail) {
            layer.u.amplitude = water->table_variance[i / SLOTS][i % SLOTS];
            layer.u.horizontal_amplitude = water->ripple_variance[i / SLOTS][i % SLOTS];
        }
        values_put_wave(v, 3 * i, layer.u);
        values_put_wave(v, 3 * i + 1, layer.v);
        values_put_wave(v, 3 * i + 2, layer.phase);
    }
    values_end_table(v);
    values_number(v, "WAVE_PIXELS",
                  scene->shading_detail && frame->sea->wind.height > 0 ? windy_pixels : plain_pixels);
    values_number(v, "TILE_SIDE", RIPPLE_TEXTURE_SIDE);
    values_number(v, "WAVES_PER_TILE", RIPPLE_WAVES_PER_TILE);
    values_number(v, "RIPPLE_SCALE", 2 * RIPPLE_RANGE);
}

static void write_foam(Values v, const Frame *frame, const WaterBlock *water) {
    const double calm_rows = 0.25, storm_rows = 0.75, old_streaks = 0.22;
    const double age_step = 0.1; /* of the peak period */
    const Sea *sea = frame->sea;
    const SeaShading *shading = &sea->shading;
    double variance = 0, step = age_step * sea->wind.period;
    for (int i = 0; i < sea->surface.count; i++) {
        const SwellWave *wave = &sea->surface.waves[i];
        variance += pow(foam_weight(wave->wavenumber, wave->amplitude, shading->foam_wavenumber), 2) / 2;
    }
    bool foams = frame->scene->shading_foam && shading->foam_cover > 0;
    values_flag(v, "breaking",
                foams && frame->scene->foam_source == FOAM_COMPRESSION && variance > FLT_EPSILON);
    values_flag(v, "crest_foam", foams && frame->scene->foam_source == FOAM_HEIGHT);
    values_vector(v, "FOAM_AGES", VALUES_NUMBERS(0, step, 2 * step, 3 * step));
    values_number(v, "FOAM_DEVIATION", sqrt(variance));
    values_number(v, "FOAM_WAVENUMBER", shading->foam_wavenumber);
    values_number(v, "FOAM_NEAR", water->foam_near);
    values_number(v, "FOAM_FAR", water->foam_far);
    values_number(v, "FOAM_COVER", shading->foam_cover);
    values_number(v, "FOLD_FOAM", frame->scene->shading_foam * shading->fold_foam);
    values_number(v, "SHORE_FOAM", frame->scene->shading_foam * fmin(sea->height, 1));
    values_number(v, "OLD_FOAM", old_streaks * shading->streaks * shading->foam_cover);
    values_number(v, "IN_ROWS", calm_rows + (storm_rows - calm_rows) * shading->streaks);
    values_number(v, "LACE_COVER", LACE_COVER);
}

static void write_colours(Values v, const Frame *frame) {
    const double pure_water[3] = {0.34, 0.0565, 0.0092}, stain[3] = {0.2, 0.35, 1}; /* absorption per metre */
    const double sand[3] = {0.5, 0.45, 0.33}, mud[3] = {0.13, 0.11, 0.06};
    const Scene *scene = frame->scene;
    double extinction[3];
    for (int c = 0; c < 3; c++)
        extinction[c] =
            scene->water_absorption * pure_water[c] + scene->water_stain * stain[c] + scene->water_murk;
    values_vector(v, "EXTINCTION", extinction, 3);
    values_vector(v, "BED_COLOUR", scene->bed_shape == BED_POND ? mud : sand, 3);
    write_colour(v, "DEEP", scene->water_deep);
    write_colour(v, "SHALLOW", scene->water_shallow);
    write_colour(v, "EMISSION", scene->water_emission);
    values_number(v, "COLOUR_RANGE", frame->sea->shading.colour_range);
    values_number(v, "PATTERN", scene->shading_texture * frame->sea->shading.pattern_strength);
    values_number(v, "SECOND_PATTERN", scene->texture_dual / 2.0);
    values_number(v, "GUSTS", scene->wind_gusts);
    values_number(v, "GLOW", scene->water_glow * fmin(frame->sea->shading.colour_range, 1));
    values_number(v, "PINCH", frame->sea->shading.choppiness);
    values_number(v, "REFLECTION", scene->shading_fresnel * scene->water_reflection);
    values_number(v, "FRESNEL_POWER", scene->water_fresnel_power);
    values_number(v, "SPECULAR", scene->shading_specular);
    write_colour(v, "SHADOWS", scene->picture_shadows);
    write_colour(v, "HIGHLIGHTS", scene->picture_highlights);
    values_number(v, "CONTRAST", scene->picture_contrast);
}

/* ---- The light ---- */

/* One channel of the sky's light, as seen through the fog: a simpler fog_colour, of environment.glsl. */
static double fogged(const SkyLight *light, int channel, double radiance, double sine) {
    const double height = 250, lowest_sine = 1e-3;
    const double greying = 0.6, albedo = 1.15, beam_share = 0.35, storm_shade = 0.81;
    double grey = greying * (1 - light->lighting.overcast);
    double ambient = (1 - grey) * light->lighting.ambient[channel] + grey * light->lighting.ambient[1];
    double fog = (albedo * ambient + beam_share * light->lighting.colour[channel] / 4) / SWELL_PI *
                 (1 - storm_shade * light->lighting.storm);
    return fog + (radiance - fog) * exp(-light->lighting.fog_extinction * height / fmax(sine, lowest_sine));
}

/* A few samples of the sun's sky or the moon's, whichever is brighter, with cloud as an even veil. */
static void write_sky(Values v, const SkyTables *tables, const SkyLight *light) {
    const double overcast_gain = 1.4, storm_shade = 0.7;
    bool moonlit = light->sky.moon_scale[1] * tables->skies[SKY_MOON].irradiance[1] >
                   light->sky.sun_scale[1] * tables->skies[SKY_SUN].irradiance[1];
    const float *scale = moonlit ? light->sky.moon_scale : light->sky.sun_scale;
    const float *heading = moonlit ? light->sky.moon_heading : light->lighting.sun_heading;
    values_start_table(v, "SKY", SKY_ROWS * SKY_COLUMNS, 0);
    for (int i = 0; i < SKY_ROWS * SKY_COLUMNS; i++) {
        int row = i / SKY_COLUMNS * (ATMOSPHERE_SKY_ROWS - 1) / (SKY_ROWS - 1);
        int column = i % SKY_COLUMNS * (ATMOSPHERE_SKY_COLUMNS - 1) / (SKY_COLUMNS - 1);
        const float *clear = tables->skies[moonlit ? SKY_MOON : SKY_SUN].radiance[row][column];
        double radiance[4] = {0}, sine = pow(row / (ATMOSPHERE_SKY_ROWS - 1.0), 2);
        for (int c = 0; c < 3; c++) {
            double cloud =
                light->sky.overcast_colour[c] * overcast_gain * (1 - storm_shade * light->lighting.storm);
            radiance[c] = (1 - light->lighting.overcast) * (scale[c] * clear[c] + light->sky.airglow[c]) +
                          light->lighting.overcast * cloud;
            radiance[c] = fogged(light, c, radiance[c], sine);
        }
        values_start_row(v, i);
        values_put_vector(v, radiance, 4);
    }
    values_end_table(v);
    values_integer(v, "SKY_ROWS", SKY_ROWS);
    values_integer(v, "SKY_COLUMNS", SKY_COLUMNS);
    values_vector(v, "SKY_HEADING", VALUES_NUMBERS(heading[0], heading[1]));
}

void export_look(Values v, const Frame *frame) {
    SkyTables tables = {0};
    sky_tables_update(&tables, frame->scene);
    SkyLight light = sky_light(&tables, frame->scene);
    WaterInputs inputs = frame_water(frame, 1, 1);
    WaterBlock water = water_block(&inputs, EYE_IN_AIR);
    write_layers(v, frame, &water);
    write_foam(v, frame, &water);
    write_colours(v, frame);
    write_sky(v, &tables, &light);
    write_floats(v, "SUN_DIRECTION", light.lighting.direction);
    write_floats(v, "SUN", light.lighting.colour);
    write_floats(v, "AMBIENT", light.lighting.ambient);
    values_number(v, "SUN_SPREAD", light.lighting.spread);
    values_number(v, "HAZE", light.lighting.haze_extinction + light.lighting.fog_extinction);
    values_number(v, "HORIZON", light.lighting.fog_extinction > 0 ? 1e9 : light.lighting.horizon_distance);
    values_number(v, "BLOCKED_SLOPE", water.masking);
}
