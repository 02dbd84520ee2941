#include "output/export_values.h"

#include "models/tiles.h"
#include "platform/system.h"
#include "platform/text.h"
#include "render/shaders.h"
#include "render/sky_light.h"
#include "render/water_block.h"
#include "waves/local.h"
#include "waves/ripples.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

/* To a turn of a clock. No more, since some versions of Godot pass on only six digits of a number. */
enum { TICKS = 1 << 19 };
enum { SKY_ROWS = 8, SKY_COLUMNS = 5, SLOTS = SEA_RIPPLE_LAYERS / 2 };

_Static_assert(LAYER_PATTERN == 6 && LAYER_LACE == 8 && LAYER_ROWS == 9 && LAYER_GUSTS == 10,
               "as material.txt");
_Static_assert((int)RIPPLE_TILE_SIDE == (int)TILE_FOAM_SIDE, "material.txt has one side for both");

typedef struct {
    FILE *out;
    ExportKind kind;
} Writer;

#define NUMBERS(...) (const double[]){__VA_ARGS__}, sizeof(double[]){__VA_ARGS__} / sizeof(double)

const char *export_value(const char *values, const char *name, size_t length) {
    for (const char *at = values; length > 0 && (at = strstr(at, EXPORT_VALUE_END));) {
        at++;
        if (strncmp(at, name, length) == 0 && at[length] == '=') return at + length + 1;
    }
    return NULL;
}

/* ---- Numbers as code ---- */

static FILE *start(Writer w, const char *name) {
    fprintf(w.out, EXPORT_VALUE_END "%s=", name);
    return w.out;
}

/* With the digits that the language's type needs, and never as an integer. */
static void put_number(Writer w, double value) {
    NumberText number = text_from_number(value);
    for (int digits = 1; w.kind != EXPORT_C && digits <= FLT_DECIMAL_DIG; digits++) {
        char rounded[sizeof number.text];
        snprintf(rounded, sizeof rounded, "%.*g", digits, fabs(value) < FLT_MIN ? 0 : value);
        number = text_from_number(strtod(rounded, NULL));
        if (strtof(rounded, NULL) == (float)value) break;
    }
    fprintf(w.out, "%s%s", number.text, strpbrk(number.text, ".e") ? "" : ".0");
}

static void put_vector(Writer w, const double *numbers, size_t count) {
    if (w.kind == EXPORT_C)
        fputc('{', w.out);
    else
        fprintf(w.out, "vec%zu(", count);
    for (size_t i = 0; i < count; i++) {
        if (i > 0) fputs(", ", w.out);
        put_number(w, numbers[i]);
    }
    fputc(w.kind == EXPORT_C ? '}' : ')', w.out);
}

static void flag(Writer w, const char *name, bool on) {
    if (on) start(w, name);
}

static void integer(Writer w, const char *name, int value) {
    fprintf(start(w, name), "%d", value);
}

static void number(Writer w, const char *name, double value) {
    start(w, name);
    put_number(w, value);
}

static void vector(Writer w, const char *name, const double *numbers, size_t count) {
    start(w, name);
    put_vector(w, numbers, count);
}

static void floats(Writer w, const char *name, const float rgb[3]) {
    vector(w, name, NUMBERS(rgb[0], rgb[1], rgb[2]));
}

static void colour(Writer w, const char *name, const double srgb[3]) {
    vector(w, name, NUMBERS(shaders_linear(srgb[0]), shaders_linear(srgb[1]), shaders_linear(srgb[2])));
}

/* A table has `count` vectors; in C, rows of `width`. */
static void start_table(Writer w, const char *name, int count, int width) {
    start(w, name);
    if (w.kind == EXPORT_C)
        fprintf(w.out, "const double SEA_%s[%d][%d] = {", name, count, width);
    else
        fprintf(w.out, "const vec4 SEA_%s[%d] = %s", name, count, w.kind == EXPORT_GLSL ? "vec4[](" : "{");
}

static void start_row(Writer w, int index) {
    fputs(index == 0 ? "\n    " : ",\n    ", w.out);
}

static void end_table(Writer w) {
    fputs(w.kind == EXPORT_GLSL ? ");" : "};", w.out);
}

/* As sea_turns reads it, after the vector before it. */
static void put_clock(Writer w, double start_turns, double turns_a_second) {
    double ticks = (turns_a_second - floor(turns_a_second)) * TICKS;
    fputs(", ", w.out);
    put_vector(w,
               NUMBERS(start_turns - floor(start_turns), turns_a_second, round(ticks), ticks - round(ticks)));
}

static void put_wave(Writer w, int index, SwellWave wave) {
    double dx = cos(wave.direction), dz = sin(wave.direction), k = wave.wavenumber;
    start_row(w, index);
    if (w.kind == EXPORT_C) {
        put_vector(w, NUMBERS(dx, dz, k, wave.phase, wave.amplitude, wave.horizontal_amplitude, wave.omega));
        return;
    }
    put_vector(w, NUMBERS(k * dx, k * dz, wave.amplitude, wave.horizontal_amplitude));
    put_clock(w, wave.phase / SWELL_TAU, -wave.omega / SWELL_TAU);
}

/* ---- The surface ---- */

static void write_waves(Writer w, const SwellSea *sea) {
    enum { C_WIDTH = 7 };
    int rows = sea->count > 0 ? sea->count : 1; /* no language has an empty array */
    double reach = 0;
    start_table(w, "WAVES", w.kind == EXPORT_C ? rows : 2 * rows, C_WIDTH);
    for (int i = 0; i < rows; i++) {
        SwellWave wave = i < sea->count ? sea->waves[i] : (SwellWave){.wavenumber = 1};
        put_wave(w, i, wave);
        reach += wave.horizontal_amplitude;
    }
    end_table(w);
    integer(w, "WAVE_COUNT", sea->count);
    number(w, "REACH", reach);
    integer(w, "TICKS", TICKS);
}

static void write_noise(Writer w, const LocalSea *local) {
    enum { C_WIDTH = 10 };
    flag(w, "noise", local->octave_count > 0);
    integer(w, "OCTAVE_COUNT", local->octave_count);
    start_table(w, "OCTAVES", (w.kind == EXPORT_C ? 1 : 3) * local->octave_count, C_WIDTH);
    for (int i = 0; i < local->octave_count; i++) {
        SurfaceOctave o = local->octaves[i];
        start_row(w, i);
        if (w.kind == EXPORT_C) {
            put_vector(w, NUMBERS(o.kx, o.kz, o.u, o.v, o.w, o.rate, o.period, o.height, o.warp_x, o.warp_z));
            continue;
        }
        put_vector(w, NUMBERS(o.kx, o.kz, o.u, o.v));
        fputs(", ", w.out);
        put_vector(w, NUMBERS(o.height, o.warp_x, o.warp_z, o.period));
        put_clock(w, o.w / o.period, o.rate / o.period);
    }
    end_table(w);
}

static void write_bed(Writer w, const SurfaceBed *bed) {
    flag(w, "bed", bed->depth > 0);
    number(w, "BED_RADIUS", bed->radius);
    number(w, "BED_SIDE", bed->side);
    number(w, "BED_DEPTH", bed->depth);
    number(w, "BED_DROP", bed->drop);
    number(w, "BED_CALM_DEPTH", bed->calm_depth);
}

/* ---- The material ---- */

static void write_layers(Writer w, const Frame *frame, const WaterBlock *water) {
    /* A wind's few short waves look woven, so they hand over to the ripples while they are still wide. */
    const double plain_pixels = 1.5, windy_pixels = 8;
    const Scene *scene = frame->scene;
    start_table(w, "LAYERS", 6 * LAYER_COUNT, 0);
    for (int i = 0; i < LAYER_COUNT; i++) {
        SeaLayer layer = frame->sea->layers[i];
        if (i < SEA_RIPPLE_LAYERS && scene->shading_detail) {
            layer.u.amplitude = water->table_variance[i / SLOTS][i % SLOTS];
            layer.u.horizontal_amplitude = water->ripple_variance[i / SLOTS][i % SLOTS];
        }
        put_wave(w, 3 * i, layer.u);
        put_wave(w, 3 * i + 1, layer.v);
        put_wave(w, 3 * i + 2, layer.beat);
    }
    end_table(w);
    number(w, "WAVE_PIXELS",
           scene->shading_detail && frame->sea->wind.height > 0 ? windy_pixels : plain_pixels);
    number(w, "TILE_SIDE", RIPPLE_TILE_SIDE);
    number(w, "WAVES_PER_TILE", RIPPLE_WAVES_PER_TILE);
    number(w, "RIPPLE_SCALE", 2 * RIPPLE_RANGE);
}

static void write_foam(Writer w, const Frame *frame, const WaterBlock *water) {
    const double calm_rows = 0.25, storm_rows = 0.75, old_streaks = 0.22;
    const double age_step = 0.1; /* of the peak period */
    const Sea *sea = frame->sea;
    const SeaLook *look = &sea->look;
    double variance = 0, step = age_step * sea->wind.period;
    for (int i = 0; i < sea->surface.count; i++) {
        const SwellWave *wave = &sea->surface.waves[i];
        variance +=
            pow(wave_block_foam_weight(wave->wavenumber, wave->amplitude, look->foam_wavenumber), 2) / 2;
    }
    bool foams = frame->scene->shading_foam && look->foam_cover > 0;
    flag(w, "breaking", foams && frame->scene->foam_source == FOAM_SQUEEZE && variance > FLT_EPSILON);
    flag(w, "crest_foam", foams && frame->scene->foam_source == FOAM_HEIGHT);
    vector(w, "FOAM_AGES", NUMBERS(0, step, 2 * step, 3 * step));
    number(w, "FOAM_DEVIATION", sqrt(variance));
    number(w, "FOAM_WAVENUMBER", look->foam_wavenumber);
    number(w, "FOAM_NEAR", water->foam_near);
    number(w, "FOAM_FAR", water->foam_far);
    number(w, "FOAM_COVER", look->foam_cover);
    number(w, "FOLD_FOAM", frame->scene->shading_foam * look->fold_foam);
    number(w, "SHORE_FOAM", frame->scene->shading_foam * fmin(sea->height, 1));
    number(w, "OLD_FOAM", old_streaks * look->streaks * look->foam_cover);
    number(w, "IN_ROWS", calm_rows + (storm_rows - calm_rows) * look->streaks);
    number(w, "LACE_COVER", LACE_COVER);
}

static void write_colours(Writer w, const Frame *frame) {
    const double pure_water[3] = {0.34, 0.0565, 0.0092}, stain[3] = {0.2, 0.35, 1}; /* absorption per metre */
    const double sand[3] = {0.5, 0.45, 0.33}, mud[3] = {0.13, 0.11, 0.06};
    const Scene *scene = frame->scene;
    double extinction[3];
    for (int c = 0; c < 3; c++)
        extinction[c] =
            scene->water_absorption * pure_water[c] + scene->water_stain * stain[c] + scene->water_murk;
    vector(w, "EXTINCTION", extinction, 3);
    vector(w, "BED_COLOUR", scene->bed_shape == BED_POND ? mud : sand, 3);
    colour(w, "DEEP", scene->water_deep);
    colour(w, "SHALLOW", scene->water_shallow);
    colour(w, "EMISSION", scene->water_emission);
    number(w, "COLOUR_RANGE", frame->sea->look.colour_range);
    number(w, "PATTERN", scene->shading_texture * frame->sea->look.pattern_strength);
    number(w, "SECOND_PATTERN", scene->texture_dual / 2.0);
    number(w, "GUSTS", scene->wind_gusts);
    number(w, "GLOW", scene->water_glow * fmin(frame->sea->look.colour_range, 1));
    number(w, "PINCH", frame->sea->look.pinch);
    number(w, "REFLECTION", scene->shading_fresnel * scene->water_reflection);
    number(w, "FRESNEL_POWER", scene->water_fresnel_power);
    number(w, "SPECULAR", scene->shading_specular);
    colour(w, "SHADOWS", scene->picture_shadows);
    colour(w, "HIGHLIGHTS", scene->picture_highlights);
    number(w, "CONTRAST", scene->picture_contrast);
}

/* ---- The light ---- */

/* A few samples of the sun's sky or the moon's, whichever is brighter, with cloud as an even veil. */
static void write_sky(Writer w, const SkyTables *tables, const SkyLight *light) {
    const double overcast_gain = 1.4, storm_shade = 0.7;
    bool moonlit = light->moon_scale[1] * tables->skies[SKY_MOON].irradiance[1] >
                   light->sun_scale[1] * tables->skies[SKY_SUN].irradiance[1];
    const float *scale = moonlit ? light->moon_scale : light->sun_scale;
    const float *heading = moonlit ? light->moon_heading : light->sun_heading;
    start_table(w, "SKY", SKY_ROWS * SKY_COLUMNS, 0);
    for (int i = 0; i < SKY_ROWS * SKY_COLUMNS; i++) {
        int row = i / SKY_COLUMNS * (ATMOSPHERE_SKY_ROWS - 1) / (SKY_ROWS - 1);
        int column = i % SKY_COLUMNS * (ATMOSPHERE_SKY_COLUMNS - 1) / (SKY_COLUMNS - 1);
        const float *clear = tables->skies[moonlit ? SKY_MOON : SKY_SUN].radiance[row][column];
        double radiance[4] = {0};
        for (int c = 0; c < 3; c++) {
            double cloud = light->overcast_colour[c] * overcast_gain * (1 - storm_shade * light->storm);
            radiance[c] =
                (1 - light->overcast) * (scale[c] * clear[c] + light->airglow[c]) + light->overcast * cloud;
        }
        start_row(w, i);
        put_vector(w, radiance, 4);
    }
    end_table(w);
    integer(w, "SKY_ROWS", SKY_ROWS);
    integer(w, "SKY_COLUMNS", SKY_COLUMNS);
    vector(w, "SKY_HEADING", NUMBERS(heading[0], heading[1]));
}

static void write_shading(Writer w, const Frame *frame) {
    SkyTables tables = {0};
    sky_tables_update(&tables, frame->scene);
    SkyLight light = sky_light(&tables, frame->scene);
    WaterBlock water = water_block(frame, &(View){0}, EYE_IN_AIR);
    write_layers(w, frame, &water);
    write_foam(w, frame, &water);
    write_colours(w, frame);
    write_sky(w, &tables, &light);
    floats(w, "SUN_DIRECTION", light.key_direction);
    floats(w, "SUN", light.key_colour);
    floats(w, "AMBIENT", light.ambient);
    number(w, "SUN_SPREAD", light.key_spread);
    number(w, "HAZE", light.haze_extinction + light.fog_extinction);
    number(w, "HORIZON", light.fog_extinction > 0 ? 1e9 : light.horizon_distance);
    number(w, "BLOCKED_SLOPE", water.blocked_slope);
}

char *export_values(const Frame *frame, ExportKind kind, const char *textures) {
    const double centimetres = 100;
    SystemText memory;
    Writer w = {system_text_open(&memory), kind};
    if (w.out) {
        LocalSea local;
        local_sea(&local, &frame->sea->surface, 0, 0, 0);
        flag(w, "glsl", kind == EXPORT_GLSL);
        flag(w, "hlsl", kind == EXPORT_HLSL);
        flag(w, "c", kind == EXPORT_C);
        fputs(export_formats[kind].label, start(w, "LANGUAGE"));
        fputs(textures, start(w, "TEXTURES"));
        number(w, "HEIGHT", round(frame->sea->height * centimetres) / centimetres);
        write_waves(w, &frame->sea->surface);
        write_noise(w, &local);
        write_bed(w, &local.bed);
        if (kind != EXPORT_C) write_shading(w, frame);
    }
    return system_text_close(&memory);
}
