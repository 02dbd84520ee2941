#include "export/values.h"

#include "scenery/sky/light.h"
#include "water/water_block.h"
#include "water/wave_block.h"

#include <float.h>

enum { SKY_ROWS = 8, SKY_COLUMNS = 5 };

/* Floats from the viewer's uniform blocks, which the glue asks for as its shaders do. */
typedef struct {
    const char *name;
    const void *floats;
    size_t size;
} Uniform;
#define U(member)                                                                                            \
    { #member, &(member), sizeof(member) }

static void write_uniforms(Values v, MaterialBlock material, WaterBlock water, LightingBlock lighting,
                           const Scene *scene) {
    float shadow_tint[3], highlight_tint[3], contrast = (float)scene->picture_contrast;
    scene_linear_colour(scene->picture_shadows, shadow_tint);
    scene_linear_colour(scene->picture_highlights, highlight_tint);
    // clang-format off
    const Uniform uniforms[] = {
        U(material.deep), U(material.shallow), U(material.emission), U(material.gusts), U(material.foam_amount),
        U(material.absorption), U(material.stain), U(material.murk), U(material.reflection), U(material.fresnel_power),
        U(water.wavelength[0]), U(water.table_variance[0]), U(water.ripple_variance[0]), U(water.slot_weights),
        U(water.wavelength[1]), U(water.table_variance[1]), U(water.ripple_variance[1]), U(water.ripple_heading),
        U(water.choppiness), U(water.roughness), U(water.wind_roughness), U(water.masking), U(water.glow), U(water.pattern_strength),
        U(water.crest_cover), U(water.fold_foam), U(water.streak_gains), U(lighting.direction), U(lighting.colour),
        U(lighting.ambient), U(lighting.spread), U(lighting.haze_extinction), U(lighting.fog_extinction),
        U(lighting.overcast), U(lighting.storm), U(lighting.horizon_distance), U(shadow_tint), U(highlight_tint),
        U(lighting.spray_extinction), U(material.foam_colour), U(water.hiding_variance), U(water.greying),
        U(water.inv_height), U(water.inv_sideways), U(lighting.sun_heading), U(material.glow), U(contrast), {0}};
    // clang-format on
    for (const Uniform *uniform = uniforms; uniform->name; uniform++) {
        double numbers[4];
        for (size_t i = 0; i < uniform->size / sizeof(float); i++)
            numbers[i] = ((const float *)uniform->floats)[i];
        values_vector(v, uniform->name, numbers, uniform->size / sizeof(float));
    }
}

static void write_layers(Values v, const Sea *sea, const WaterBlock *water) {
    values_start_table(v, "LAYERS", 6 * LAYER_WAVELETS, 0);
    for (int i = 0; i < LAYER_WAVELETS; i++) {
        SeaLayer layer = sea->layers[i];
        layer.u.amplitude = water->layers[i].level;
        values_put_wave(v, 3 * i, layer.u);
        values_put_wave(v, 3 * i + 1, layer.v);
        values_put_wave(v, 3 * i + 2, layer.phase);
    }
    values_end_table(v);
}

/* A few samples of the sun's sky or the moon's, whichever is brighter, with cloud as an even veil. */
static void write_sky(Values v, const SkyTables *tables, const SkyLight *light) {
    const float under_storm = 0.42f; /* of the overcast's radiance */
    bool moonlit = light->sky.moon_scale[1] * tables->skies[SKY_MOON].irradiance[1] >
                   light->sky.sun_scale[1] * tables->skies[SKY_SUN].irradiance[1];
    const float *scale = moonlit ? light->sky.moon_scale : light->sky.sun_scale;
    const float *heading = moonlit ? light->sky.moon_heading : light->lighting.sun_heading;
    values_start_table(v, "SKY", SKY_ROWS * SKY_COLUMNS, 0);
    for (int i = 0; i < SKY_ROWS * SKY_COLUMNS; i++) {
        int row = i / SKY_COLUMNS * (ATMOSPHERE_SKY_ROWS - 1) / (SKY_ROWS - 1);
        int column = i % SKY_COLUMNS * (ATMOSPHERE_SKY_COLUMNS - 1) / (SKY_COLUMNS - 1);
        const float *clear = tables->skies[moonlit ? SKY_MOON : SKY_SUN].radiance[row][column];
        float root = (float)row / (ATMOSPHERE_SKY_ROWS - 1), profile = OVERCAST_PROFILE(root * root);
        double radiance[4] = {0};
        for (int c = 0; c < 3; c++) {
            double cloud =
                light->sky.overcast_colour[c] * (profile + light->lighting.storm * (under_storm - profile));
            radiance[c] = (1 - light->lighting.overcast) * (scale[c] * clear[c] + light->sky.airglow[c]) +
                          light->lighting.overcast * cloud;
        }
        values_start_row(v, i);
        values_put_vector(v, radiance, 4);
    }
    values_end_table(v);
    values_integer(v, "SKY_ROWS", SKY_ROWS);
    values_integer(v, "SKY_COLUMNS", SKY_COLUMNS);
    values_vector(v, "SKY_HEADING", VALUES_NUMBERS(heading[0], heading[1]));
}

void export_shading(Values v, const Frame *frame) {
    const Sea *sea = frame->sea;
    WaterInputs inputs = frame_water(frame, 1, 1);
    MaterialBlock material = inputs.material;
    WaterBlock water = water_block(&inputs, EYE_IN_AIR);
    SkyTables tables = {0};
    sky_tables_update(&tables, frame->scene);
    SkyLight light = sky_light(&tables, frame->scene, sea->wind_speed);
    write_uniforms(v, material, water, light.lighting, frame->scene);
    write_layers(v, sea, &water);
    write_sky(v, &tables, &light);
    values_number(v, "COLOUR_RANGE", sea->shading.colour_range);
    export_whitecaps(v, &inputs);

    values_flag(v, "crest_foam", material.has_foam && water.crest_cover > FLT_EPSILON);
    values_flag(v, "foam", material.has_foam);
    values_flag(v, "pattern", material.has_pattern);
    values_flag(v, "fresnel", material.has_fresnel);
    values_flag(v, "specular", material.has_specular);
    values_flag(v, "two_layers", material.two_layers);
    values_flag(v, "wind_ripples", material.has_detail && sea->wind.height > 0);
    values_flag(v, "pond", frame->scene->bed_shape == BED_POND);
    /* In HLSL a sampler goes along with each texture. */
    fputs(v.kind == EXPORT_HLSL ? ", SamplerState repeating" : "", values_start(v, "SAMPLER_PARAMETER"));
    fputs(v.kind == EXPORT_HLSL ? ", repeating" : "", values_start(v, "SAMPLER"));
}
