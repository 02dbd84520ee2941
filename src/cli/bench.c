#include "cli/command.h"

#include "cli/bench_queries.h"
#include "cli/headless.h"
#include "cli/report.h"
#include "cli/timings.h"
#include "scene/key.h"
#include "scene/scene_file.h"

static const char SWEEP_SCENE[] = "lesson";
static const int SWEEP_RESOLUTIONS[] = {40, 80, 160, 320, 640};

typedef struct {
    const Args *args;
    HeadlessJob job;
    Target target;
    cJSON *rows;
} Bench;

typedef struct {
    const char *scene;
    Quality quality;
    bool sweep, print_passes;
    double scale;
    int resolution;
    long vertices;
    Timings timings;
} Row;

static bool measure(Bench *bench, Row *row, Error *error) {
    HeadlessJob *job = &bench->job;
    const CompositorSlot *slot = &job->compositor.slots[0];
    Frame frame = args_frame(bench->args, &job->scene, &job->sea, row->quality);
    if (!renderer_fit_scale(&frame, bench->args->width, bench->args->height, error) ||
        !timings_measure(&row->timings, slot->renderer, slot->simulation, frame, &bench->target,
                         bench->args->frames, error))
        return false;
    row->vertices = renderer_vertices(slot->renderer);
    row->scale = frame.scale;
    row->resolution = frame_resolution(&frame);
    return true;
}

static double ns_per_vertex(const Row *row) {
    return row->timings.frame.gpu_ms * 1e6 / (double)row->vertices;
}

static void add_times(cJSON *json, const Timing *timing) {
    cJSON_AddNumberToObject(json, "gpu_ms", timing->gpu_ms);
    cJSON_AddNumberToObject(json, "frame_ms", timing->wall_ms);
}

static cJSON *row_json(const Bench *bench, const Row *row) {
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "scene", row->scene);
    cJSON_AddStringToObject(json, "quality", quality_name(row->quality));
    cJSON_AddNumberToObject(json, "scale", row->scale);
    cJSON_AddBoolToObject(json, "sweep", row->sweep);
    cJSON_AddNumberToObject(json, "width", bench->args->width);
    cJSON_AddNumberToObject(json, "height", bench->args->height);
    cJSON_AddNumberToObject(json, "resolution", row->resolution);
    cJSON_AddNumberToObject(json, "vertices", (double)row->vertices);
    cJSON_AddNumberToObject(json, "frames", row->timings.frames);
    add_times(json, &row->timings.frame);
    cJSON_AddNumberToObject(json, "ns_per_vertex", ns_per_vertex(row));
    cJSON_AddStringToObject(json, "renderer", (const char *)glGetString(GL_RENDERER));
    cJSON *passes = cJSON_AddObjectToObject(json, "passes");
    for (const Timing *timing = row->timings.passes; timing < row->timings.passes + row->timings.pass_count;
         timing++)
        add_times(cJSON_AddObjectToObject(passes, timing->name), timing);
    return json;
}

static void print_row(const Bench *bench, const Row *row) {
    if (cJSON_GetArraySize(bench->rows) == 0)
        printf("%s, %d x %d\n\nscene        quality  grid  vertices  frames    gpu_ms  frame_ms  ns/vertex\n",
               (const char *)glGetString(GL_RENDERER), bench->args->width, bench->args->height);
    if (row->sweep && row->resolution == SWEEP_RESOLUTIONS[0]) putchar('\n');
    printf("%-12s %-7s %5d %9ld %7d %9.3f %9.3f %10.2f\n", row->scene, quality_name(row->quality),
           row->resolution, row->vertices, row->timings.frames, row->timings.frame.gpu_ms,
           row->timings.frame.wall_ms, ns_per_vertex(row));
    for (const Timing *timing = row->timings.passes;
         row->print_passes && timing < row->timings.passes + row->timings.pass_count; timing++)
        printf("  %-42s %9.3f %9.3f\n", timing->name, timing->gpu_ms, timing->wall_ms);
    fflush(stdout);
}

static bool add_row(Bench *bench, Row row, Error *error) {
    TargetDesc shape = {
        .width = bench->args->width, .height = bench->args->height, .format = TEXTURE_DISPLAY};
    if (!target_ensure(&bench->target, shape, error) || !measure(bench, &row, error)) return false;
    if (!(bench->args->given & OPT(JSON))) print_row(bench, &row);
    cJSON_AddItemToArray(bench->rows, row_json(bench, &row));
    return true;
}

static bool add_sweep(Bench *bench, const char *source, Error *error) {
    for (size_t i = 0; i < sizeof SWEEP_RESOLUTIONS / sizeof *SWEEP_RESOLUTIONS; i++) {
        bench->job.scene.grid_resolution = SWEEP_RESOLUTIONS[i];
        if (!add_row(bench, (Row){.scene = source, .quality = bench->args->quality, .sweep = true}, error))
            return false;
    }
    return true;
}

static bool sets_resolution(const Args *args) {
    for (int i = 0; i < args->setting_count; i++) {
        Key key;
        Error unused;
        if (key_find(args->settings[i].key, &key, &unused) &&
            key.param == param_find(scene_params, "grid", "resolution"))
            return true;
    }
    return false;
}

static bool bench_scene(Bench *bench, const char *source, Error *error) {
    const Args *args = bench->args;
    if (!headless_job_load(&bench->job, args, source, error) ||
        !add_row(bench, (Row){.scene = source, .quality = args->quality, .print_passes = true}, error))
        return false;
    return bench->job.scene.grid_shape != GRID_PATCH || sets_resolution(args) ||
           add_sweep(bench, source, error);
}

static bool bench_suite(Bench *bench, Error *error) {
    const Args *args = bench->args;
    for (int i = 0; scene_builtin_name(i); i++) {
        if (!headless_job_load(&bench->job, args, scene_builtin_name(i), error)) return false;
        for (Quality quality = QUALITY_LOW; quality <= QUALITY_ULTRA; quality++) {
            bool wanted = !(args->given & OPT(QUALITY)) || quality == args->quality;
            if (wanted && !add_row(bench, (Row){.scene = scene_builtin_name(i), .quality = quality}, error))
                return false;
        }
    }
    return headless_job_load(&bench->job, args, SWEEP_SCENE, error) && add_sweep(bench, SWEEP_SCENE, error);
}

static bool run(const Args *args, const char *const *operands, Error *error) {
    if (args->given & OPT(QUERIES)) return bench_queries(args, operands[0], error);
    Bench bench = {.args = args, .rows = cJSON_CreateArray()};
    bool done = operands[0] ? bench_scene(&bench, operands[0], error) : bench_suite(&bench, error);
    if (done && (args->given & OPT(JSON)))
        done = report_json(bench.rows, error);
    else
        cJSON_Delete(bench.rows);
    if (bench.job.context) target_destroy(&bench.target);
    headless_job_destroy(&bench.job);
    if (!done || operands[0] || (args->given & OPT(JSON))) return done;
    putchar('\n');
    return bench_queries(args, NULL, error);
}

const Command command_bench = {
    .name = "bench",
    .arguments = "[SCENE]",
    .summary = "frame times, and the speed of height queries",
    .details = "Times frames while time advances: gpu_ms by timer query, and frame_ms by the wall clock with "
               "glFinish.\n"
               "Both are medians. With SCENE or --json it also gives each pass.\n"
               "Without SCENE it runs every built-in scene at every quality.\n"
               "Then it sweeps the grid from 40 to 640 cells a side: that of lesson, or of SCENE if that is "
               "a patch\n"
               "and no option sets its resolution.\n"
               "Without SCENE or --json it ends with the queries, which --queries gives alone.",
    .max_operands = 1,
    .options = OPT(SET) | OPT(TIME) | OPT(SIZE) | OPT(QUALITY) | OPT(SCALE) | OPT(RES) | OPT(SHADERS) |
               OPT(FRAMES) | OPT(QUERIES) | OPT(JSON),
    .run = run,
};
