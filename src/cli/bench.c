#include "cli/command.h"

#include "cli/report.h"
#include "cli/stage.h"
#include "gpu/timer.h"
#include "scene/key.h"
#include "scene/scene_file.h"
#include "world/course.h"

#include <stdlib.h>
#include <time.h>

/* Without --frames, a row ends after about ROW_MS, but within these counts. */
enum { WARM_UP_FRAMES = 2, FEWEST_FRAMES = 3, USUAL_FRAMES = 200 };
static const double ROW_MS = 1000;
static const double TIME_STEP = 1.0 / 60;

static const char SWEEP_SCENE[] = "lesson";
static const int SWEEP_RESOLUTIONS[] = {40, 80, 160, 320, 640};

typedef struct {
    const Request *request;
    Stage stage;
    Target target;
    Timer timer;
    double *gpu_ms, *frame_ms; /* of each frame of the current row */
    cJSON *rows;
} Bench;

typedef struct {
    const char *scene;
    Quality quality;
    bool sweep;
    int resolution, frames;
    long vertices;
    double gpu_ms, frame_ms;
} Row;

static double clock_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static int compare_doubles(const void *a, const void *b) {
    double first = *(const double *)a, second = *(const double *)b;
    return (first > second) - (first < second);
}

static double median(double *values, int count) {
    qsort(values, count, sizeof *values, compare_doubles);
    return (values[(count - 1) / 2] + values[count / 2]) / 2;
}

static bool time_frame(Bench *bench, Frame *frame, int index, Error *error) {
    double start = clock_ms();
    frame->world = simulation_seek(bench->stage.easel.slots[0].simulation, frame->scene, frame->sea);
    timer_begin(&bench->timer);
    bool drawn = renderer_draw(bench->stage.renderer, frame, &bench->target, error);
    timer_end(&bench->timer);
    glFinish();
    bench->frame_ms[index] = clock_ms() - start;
    bench->gpu_ms[index] = timer_ms(&bench->timer);
    return drawn;
}

static bool wants_more(const Bench *bench, int frames, double spent_ms) {
    if (bench->request->frames) return frames < bench->request->frames;
    return frames < FEWEST_FRAMES || (frames < USUAL_FRAMES && spent_ms < ROW_MS);
}

static bool measure(Bench *bench, Row *row, Error *error) {
    Scene scene = bench->stage.scene;
    Frame frame = frame_default(&scene, &bench->stage.sea, row->quality);
    /* The first frames also compile shaders and build the grid. */
    for (int i = 0; i < WARM_UP_FRAMES; i++)
        if (!time_frame(bench, &frame, 0, error)) return false;
    row->vertices = renderer_vertices(bench->stage.renderer);
    row->resolution = frame_resolution(&frame);

    double start = clock_ms();
    do {
        course_set_time(&scene, scene.view_time + TIME_STEP);
        if (!time_frame(bench, &frame, row->frames++, error)) return false;
    } while (wants_more(bench, row->frames, clock_ms() - start));
    row->gpu_ms = median(bench->gpu_ms, row->frames);
    row->frame_ms = median(bench->frame_ms, row->frames);
    return true;
}

static double ns_per_vertex(const Row *row) {
    return row->gpu_ms * 1e6 / (double)row->vertices;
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
    cJSON_AddNumberToObject(json, "frames", row->frames);
    cJSON_AddNumberToObject(json, "gpu_ms", row->gpu_ms);
    cJSON_AddNumberToObject(json, "frame_ms", row->frame_ms);
    cJSON_AddNumberToObject(json, "ns_per_vertex", ns_per_vertex(row));
    cJSON_AddStringToObject(json, "renderer", (const char *)glGetString(GL_RENDERER));
    return json;
}

static void print_row(const Bench *bench, const Row *row) {
    if (cJSON_GetArraySize(bench->rows) == 0)
        printf("%s, %d x %d\n\nscene        quality  grid  vertices  frames    gpu_ms  frame_ms  ns/vertex\n",
               (const char *)glGetString(GL_RENDERER), bench->request->width, bench->request->height);
    if (row->sweep && row->resolution == SWEEP_RESOLUTIONS[0]) putchar('\n');
    printf("%-12s %-7s %5d %9ld %7d %9.3f %9.3f %10.2f\n", row->scene, request_quality_name(row->quality),
           row->resolution, row->vertices, row->frames, row->gpu_ms, row->frame_ms, ns_per_vertex(row));
    fflush(stdout);
}

/* Times the scene that is on the stage. */
static bool add_row(Bench *bench, Row row, Error *error) {
    TargetShape shape = {
        .width = bench->request->width, .height = bench->request->height, .format = GL_RGBA8};
    if (!target_shape(&bench->target, shape, error) || !measure(bench, &row, error)) return false;
    if (!(bench->request->given & WITH(JSON))) print_row(bench, &row);
    cJSON_AddItemToArray(bench->rows, row_json(bench, &row));
    return true;
}

static bool add_sweep(Bench *bench, const char *source, Error *error) {
    for (size_t i = 0; i < sizeof SWEEP_RESOLUTIONS / sizeof *SWEEP_RESOLUTIONS; i++) {
        bench->stage.scene.grid_resolution = SWEEP_RESOLUTIONS[i];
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
    if (!stage_load(&bench->stage, request, source, error) ||
        !add_row(bench, (Row){.scene = source, .quality = request->quality}, error))
        return false;
    return bench->stage.scene.grid_shape != GRID_PATCH || sets_resolution(request) ||
           add_sweep(bench, source, error);
}

static bool bench_suite(Bench *bench, Error *error) {
    const Request *request = bench->request;
    for (int i = 0; scene_builtin_name(i); i++) {
        if (!stage_load(&bench->stage, request, scene_builtin_name(i), error)) return false;
        for (Quality quality = QUALITY_LOW; quality <= QUALITY_HIGH; quality++) {
            bool wanted = !(request->given & WITH(QUALITY)) || quality == request->quality;
            if (wanted && !add_row(bench, (Row){.scene = scene_builtin_name(i), .quality = quality}, error))
                return false;
        }
    }
    return stage_load(&bench->stage, request, SWEEP_SCENE, error) && add_sweep(bench, SWEEP_SCENE, error);
}

static bool run(const Request *request, const char *const *words, Error *error) {
    Bench bench = {.request = request,
                   .gpu_ms = calloc(MOST_FRAMES, sizeof(double)),
                   .frame_ms = calloc(MOST_FRAMES, sizeof(double)),
                   .rows = cJSON_CreateArray()};
    bool done = false;
    if (bench.gpu_ms && bench.frame_ms)
        done = words[0] ? bench_scene(&bench, words[0], error) : bench_suite(&bench, error);
    else
        error_system(error, "out of memory");

    if (done && (request->given & WITH(JSON)))
        done = report_json(bench.rows, error);
    else
        cJSON_Delete(bench.rows);
    if (bench.stage.context) {
        timer_destroy(&bench.timer);
        target_destroy(&bench.target);
    }
    stage_destroy(&bench.stage);
    free(bench.gpu_ms);
    free(bench.frame_ms);
    return done;
}

const Command command_bench = {
    .name = "bench",
    .arguments = "[SCENE]",
    .summary = "frame times",
    .details = "Times frames while time advances: gpu_ms by timer query, and frame_ms by the wall clock with "
               "glFinish.\n"
               "Both are medians. Without SCENE it runs every built-in scene at every quality.\n"
               "Then it sweeps the grid from 40 to 640 cells a side: that of lesson, or of SCENE if that is "
               "a patch\n"
               "and no option sets its resolution.",
    .most_words = 1,
    .options = WITH(SET) | WITH(TIME) | WITH(SIZE) | WITH(QUALITY) | WITH(RES) | WITH(SHADERS) |
               WITH(FRAMES) | WITH(JSON),
    .run = run,
};
