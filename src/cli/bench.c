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
    const Request *request;
    HeadlessJob job;
    Target target;
    cJSON *rows;
} Bench;

typedef struct {
    const char *scene;
    Quality quality;
    bool sweep, print_passes;
    int resolution;
    long vertices;
    Timings timings;
} Row;

static bool measure(Bench *bench, Row *row, Error *error) {
    HeadlessJob *job = &bench->job;
    const CompositorSlot *slot = &job->compositor.slots[0];
    Frame frame = frame_default(&job->scene, &job->sea, row->quality);
    if (!timings_measure(&row->timings, slot->renderer, slot->simulation, frame, &bench->target,
                         bench->request->frames, error))
        return false;
    row->vertices = renderer_vertices(slot->renderer);
    row->resolution = frame_resolution(&frame);
    return true;
}

static double ns_per_vertex(const Row *row) {
    return row->timings.frame.gpu_ms * 1e6 / (double)row->vertices;
}

static void add_times(cJSON *json, const Timing *lap) {
    cJSON_AddNumberToObject(json, "gpu_ms", lap->gpu_ms);
    cJSON_AddNumberToObject(json, "frame_ms", lap->wall_ms);
}

static cJSON *row_json(const Bench *bench, const Row *row) {
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "scene", row->scene);
    cJSON_AddStringToObject(json, "quality", request_quality_name(row->quality));
    cJSON_AddBoolToObject(json, "sweep", row->sweep);
    cJSON_AddNumberToObject(json, "width", bench->request->width);
    cJSON_AddNumberToObject(json, "height", bench->request->height);
    cJSON_AddNumberToObject(json, "resolution", row->resolution);
    cJSON_AddNumberToObject(json, "vertices", (double)row->vertices);
    cJSON_AddNumberToObject(json, "frames", row->timings.frames);
    add_times(json, &row->timings.frame);
    cJSON_AddNumberToObject(json, "ns_per_vertex", ns_per_vertex(row));
    cJSON_AddStringToObject(json, "renderer", (const char *)glGetString(GL_RENDERER));
    cJSON *passes = cJSON_AddObjectToObject(json, "passes");
    for (const Timing *lap = row->timings.passes; lap < row->timings.passes + row->timings.pass_count; lap++)
        add_times(cJSON_AddObjectToObject(passes, lap->name), lap);
    return json;
}

static void print_row(const Bench *bench, const Row *row) {
    if (cJSON_GetArraySize(bench->rows) == 0)
        printf("%s, %d x %d\n\nscene        quality  grid  vertices  frames    gpu_ms  frame_ms  ns/vertex\n",
               (const char *)glGetString(GL_RENDERER), bench->request->width, bench->request->height);
    if (row->sweep && row->resolution == SWEEP_RESOLUTIONS[0]) putchar('\n');
    printf("%-12s %-7s %5d %9ld %7d %9.3f %9.3f %10.2f\n", row->scene, request_quality_name(row->quality),
           row->resolution, row->vertices, row->timings.frames, row->timings.frame.gpu_ms,
           row->timings.frame.wall_ms, ns_per_vertex(row));
    for (const Timing *lap = row->timings.passes;
         row->print_passes && lap < row->timings.passes + row->timings.pass_count; lap++)
        printf("  %-42s %9.3f %9.3f\n", lap->name, lap->gpu_ms, lap->wall_ms);
    fflush(stdout);
}

/* Times the job's scene. */
static bool add_row(Bench *bench, Row row, Error *error) {
    TargetShape shape = {
        .width = bench->request->width, .height = bench->request->height, .format = TEXTURE_PICTURE};
    if (!target_shape(&bench->target, shape, error) || !measure(bench, &row, error)) return false;
    if (!(bench->request->given & WITH(JSON))) print_row(bench, &row);
    cJSON_AddItemToArray(bench->rows, row_json(bench, &row));
    return true;
}

static bool add_sweep(Bench *bench, const char *source, Error *error) {
    for (size_t i = 0; i < sizeof SWEEP_RESOLUTIONS / sizeof *SWEEP_RESOLUTIONS; i++) {
        bench->job.scene.grid_resolution = SWEEP_RESOLUTIONS[i];
        if (!add_row(bench, (Row){.scene = source, .quality = bench->request->quality, .sweep = true}, error))
            return false;
    }
    return true;
}

static bool sets_resolution(const Request *request) {
    for (int i = 0; i < request->setting_count; i++) {
        Key key;
        Error unused;
        if (key_find(request->settings[i].key, &key, &unused) &&
            key.param == param_find(scene_params, "grid", "resolution"))
            return true;
    }
    return false;
}

static bool bench_scene(Bench *bench, const char *source, Error *error) {
    const Request *request = bench->request;
    if (!headless_job_load(&bench->job, request, source, error) ||
        !add_row(bench, (Row){.scene = source, .quality = request->quality, .print_passes = true}, error))
        return false;
    return bench->job.scene.grid_shape != GRID_PATCH || sets_resolution(request) ||
           add_sweep(bench, source, error);
}

static bool bench_suite(Bench *bench, Error *error) {
    const Request *request = bench->request;
    for (int i = 0; scene_builtin_name(i); i++) {
        if (!headless_job_load(&bench->job, request, scene_builtin_name(i), error)) return false;
        for (Quality quality = QUALITY_LOW; quality <= QUALITY_HIGH; quality++) {
            bool wanted = !(request->given & WITH(QUALITY)) || quality == request->quality;
            if (wanted && !add_row(bench, (Row){.scene = scene_builtin_name(i), .quality = quality}, error))
                return false;
        }
    }
    return headless_job_load(&bench->job, request, SWEEP_SCENE, error) &&
           add_sweep(bench, SWEEP_SCENE, error);
}

static bool run(const Request *request, const char *const *words, Error *error) {
    if (request->given & WITH(QUERIES)) return bench_queries(request, words[0], error);
    Bench bench = {.request = request, .rows = cJSON_CreateArray()};
    bool done = words[0] ? bench_scene(&bench, words[0], error) : bench_suite(&bench, error);
    if (done && (request->given & WITH(JSON)))
        done = report_json(bench.rows, error);
    else
        cJSON_Delete(bench.rows);
    if (bench.job.context) target_destroy(&bench.target);
    headless_job_destroy(&bench.job);
    if (!done || words[0] || (request->given & WITH(JSON))) return done;
    putchar('\n');
    return bench_queries(request, NULL, error);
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
    .most_words = 1,
    .options = WITH(SET) | WITH(TIME) | WITH(SIZE) | WITH(QUALITY) | WITH(RES) | WITH(SHADERS) |
               WITH(FRAMES) | WITH(QUERIES) | WITH(JSON),
    .run = run,
};
