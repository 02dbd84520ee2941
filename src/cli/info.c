#include "cli/command.h"

#include "cli/report.h"
#include "export/json.h"
#include "platform/path.h"
#include "scene/coast.h"
#include "scene/keyed_sea.h"
#include "scene/param.h"
#include "scene/sample_area.h"

#include <math.h>

/* The World Meteorological Organization's code for the state of the sea. */
static void print_sea_state(const Sea *sea) {
    static const struct {
        double up_to; /* significant height, m */
        const char *name;
    } STATES[] = {
        {0, "glassy"}, {0.1, "rippled"},  {0.5, "smooth"}, {1.25, "slight"},  {2.5, "moderate"},
        {4, "rough"},  {6, "very rough"}, {9, "high"},     {14, "very high"}, {INFINITY, "phenomenal"}};
    double height = sea->significant_height;
    const char *where = sea_has_shore(sea) ? ", offshore" : "";
    int state = 0;
    while (height > STATES[state].up_to) state++;
    printf("Sea state           %d, %s%s\n", state, STATES[state].name, where);
    printf("Significant height  %.3f m%s\n", height, where);
    printf("Mean level          %.3f m%s\n", round(1000 * sea->mean_level) / 1000 + 0.0, where);
}

static void print_wind(const Scene *scene, const Sea *sea) {
    if (sea->wind_speed > 0) {
        printf("Wind                %.1f m/s, force %.1f", sea->wind_speed,
               swell_beaufort_force(sea->wind_speed));
        if (scene->wind_spectrum[0])
            printf("; wind.spectrum, and not the wind, sets its waves");
        else if (scene->wind_height != PARAM_UNSET)
            printf("; wind.height, and not the wind, sets its waves");
        else if (scene->wind_fetch != PARAM_UNSET)
            printf(", over a fetch of %g km", scene->wind_fetch);
        putchar('\n');
    }
    if (sea_wind_waves_in_use(sea) > 0 && scene->sea_frequency > 0)
        printf("Peak period         %.2f s, of the wind's waves\n", sea->wind.period / scene->sea_frequency);
}

static void print_spectrum(const Scene *scene, const SwellSpectrum *spectrum) {
    if (spectrum->count == 0) return;
    printf("Spectrum            %s, %d rows from %.4g to %.4g Hz\n", path_name(scene->wind_spectrum),
           spectrum->count, spectrum->frequency[0], spectrum->frequency[spectrum->count - 1]);
    printf("As measured         %.3f m, peak %.2f s%s%s\n", spectrum->height, spectrum->period,
           scene->wind_height != PARAM_UNSET ? "; scaled to wind.height" : "",
           scene->wind_period != PARAM_UNSET ? "; stretched to wind.period" : "");
    printf("Headings            from %s, with the spread from %s\n",
           spectrum->direction ? "the file" : "wind.direction",
           spectrum->spread ? "the file" : "wind.spread");
}

static void print_swell(const Scene *scene, const Sea *sea) {
    if (sea_swell_waves_in_use(sea) > 0 && scene->sea_frequency > 0)
        printf("Swell               %.3f m, %.2f s, towards %g degrees\n",
               scene->swell_height * scene->sea_amplitude, scene->swell_period / scene->sea_frequency,
               scene->swell_direction);
}

static void print_map(const Scene *scene, const SwellMap *map) {
    static const char *const KINDS[] = {[HEIGHTS_METRES] = "an ESRI grid in metres",
                                        [HEIGHTS_DEGREES] = "an ESRI grid in degrees",
                                        [HEIGHTS_GREYS] = "an image, by its brightness",
                                        [HEIGHTS_TINTS] = "an image, by its tints"};
    const HeightGrid *grid = coast_find(scene);
    if (!grid) return;
    double lowest, highest;
    coast_height_range(scene, &lowest, &highest);
    printf("Map                 %s, %s\n", path_name(scene->bed_file), KINDS[grid->kind]);
    printf("Map's cells         %d x %d, each %.4g x %.4g m\n", map->columns, map->rows, map->cell_x,
           map->cell_z);
    printf("Map's size          %.5g x %.5g m\n", map->columns * map->cell_x, map->rows * map->cell_z);
    printf("Map's heights       %.2f to %.2f m\n", lowest, highest);
    printf("No data             %.1f%% of the cells\n", 100 * grid->missing);
    if (lowest >= 0 && grid->missing == 0)
        puts("Notice: no part of the map is under the sea, where heights are below 0.");
}

static void print_summary(const char *source, const Frame *frame) {
    const Scene *scene = frame->scene;
    const Sea *sea = frame->sea;
    char model[PARAM_TEXT_SIZE];
    param_format(param_find(scene_params, "sea", "model"), scene, model);
    printf("Scene               %s\nModel               %s\n", source, model);
    print_sea_state(sea);
    print_wind(scene, sea);
    print_spectrum(scene, &sea->wind.spectrum);
    print_swell(scene, sea);
    printf("Steepness           %g\n", scene->sea_steepness);
    if (isfinite(sea->fold_steepness))
        printf("Fold threshold      %.3f, the steepness at which the surface can first fold%s\n",
               sea->fold_steepness, sea_has_shore(sea) ? " offshore" : "");
    else
        puts("Fold threshold      none: this surface cannot fold");
    printf("Folded now          %.2f%% at t = %.15g s\n", 100 * sea_folded_share(scene, sea),
           scene->view_time);
    printf("Grid                %d cells a side", frame_resolution(frame));
    if (scene->grid_shape == GRID_PATCH)
        printf(" on a %g m patch\n", scene->grid_size);
    else
        puts(" in each ring");
    printf("Waves               %d of %d\n", sea->surface.count, sea->available);
    if (sea->surface.loop > 0) printf("Loop                %.15g s\n", sea->surface.loop);
    print_map(scene, &sea->surface.bed.map);
    report_coarse_grid(stdout, frame);
    report_loop(stdout, frame);
}

static void print_waves(const SwellSea *surface) {
    if (surface->count == 0) return;
    puts("\n wave  direction  wavelength  amplitude  horizontal     omega     phase\n"
         "             deg           m          m           m     rad/s       deg");
    for (const SwellWave *wave = surface->waves; wave < surface->waves + surface->count; wave++) {
        if (wave->id < SWELL_FIRST_DISTANT_ID)
            printf("%5d", wave->id);
        else
            fputs(wave->id < SWELL_FIRST_WIND_ID ? "swell" : " wind", stdout);
        printf(" %10.2f %11.3f %10.4f %11.4f %9.4f %9.2f\n", wave->direction / SWELL_DEGREE,
               SWELL_TAU / wave->wavenumber, wave->amplitude, wave->horizontal_amplitude, wave->omega,
               wave->phase / SWELL_DEGREE);
    }
}

static bool run(const Args *args, const char *const *operands, Error *error) {
    Scene scene;
    Sea sea;
    if (!args_load_scene(args, operands[0], &scene, error)) return false;
    if (!sea_resolve(&sea, &scene, error)) return false;
    Frame frame = frame_default(&scene, &sea, args->quality);
    if (args->given & OPT(JSON)) return report_json(export_json(operands[0], &frame), error);
    print_summary(operands[0], &frame);
    print_waves(&sea.surface);
    return true;
}

const Command command_info = {
    .name = "info",
    .arguments = "SCENE",
    .summary = "the wave table, sea state and fold threshold",
    .details =
        "Prints what the scene comes to: its sea state, where it can fold, how much is folded now, and\n"
        "every wave. The JSON has enough digits to rebuild the waves at any time.",
    .min_operands = 1,
    .max_operands = 1,
    .options = OPT(SET) | OPT(TIME) | OPT(QUALITY) | OPT(RES) | OPT(JSON),
    .run = run,
};
