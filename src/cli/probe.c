#include "cli/command.h"

#include "cli/lines.h"
#include "cli/points.h"
#include "platform/context.h"
#include "platform/text.h"

#include <stdio.h>

/* The GPU is slow to start and quick once started, so points go to it many at a time. */
enum { BATCH_SIZE = 1024 };

typedef struct {
    Sea sea;
    bool from_rest;
    GpuProbe *gpu; /* NULL to answer on the CPU */
    RestPoint asked[BATCH_SIZE];
    int count;
} Batch;

/* Adding 0 turns -0 into 0. */
static void print_point(const SwellPoint *point, double time) {
    const double *p = point->position, *n = point->normal, *v = point->velocity;
    printf("%.6f,%.6f,%s,%.6f,%.7f,%.7f,%.7f,%.6f,%.6f,%.6f,%.6f\n", p[0], p[2], text_from_number(time).text,
           p[1] + 0.0, n[0] + 0.0, n[1], n[2] + 0.0, v[0] + 0.0, v[1] + 0.0, v[2] + 0.0, point->jacobian);
}

static void answer(Batch *batch) {
    const SwellSea *surface = &batch->sea.surface;
    SwellPoint found[BATCH_SIZE];
    if (batch->gpu && batch->count > 0)
        gpu_probe_carry(batch->gpu, surface, batch->asked, found, batch->count);
    for (int i = 0; i < batch->count; i++) {
        RestPoint at = batch->asked[i];
        if (!batch->gpu)
            found[i] = (batch->from_rest ? swell_carry : swell_probe)(surface, at.x, at.z, at.time);
        print_point(&found[i], at.time);
    }
    batch->count = 0;
}

/* The rows before a bad one are still answered. */
static bool answer_lines(Batch *batch, Lines *lines, Points *points, Error *error) {
    PointsResult result = POINTS_NO_ROW;
    size_t length;
    for (char *line; result != POINTS_FAILED && (line = lines_take(lines, &length));) {
        result = points_read(points, line, length, lines->number, &batch->asked[batch->count], error);
        if (result == POINTS_ROW && ++batch->count == BATCH_SIZE) answer(batch);
    }
    answer(batch);
    return result != POINTS_FAILED;
}

static bool answer_all(Batch *batch, Lines *lines, Points *points, Error *error) {
    puts("x,z,t,y,nx,ny,nz,vx,vy,vz,jacobian");
    while (!lines->ended) {
        /* Whoever is asking may be waiting for the answers before asking more. */
        if (fflush(stdout) != 0) return file_error(error, "cannot write", "standard output");
        if (!lines_fill(lines, error) || !answer_lines(batch, lines, points, error)) return false;
    }
    return points_finish(points, error);
}

static bool answer_all_on_gpu(Batch *batch, Lines *lines, Points *points, Error *error) {
    Headless *context = headless_create(error);
    batch->gpu = context ? gpu_probe_create(error) : NULL;
    bool done = batch->gpu && answer_all(batch, lines, points, error);
    if (batch->gpu) gpu_probe_destroy(batch->gpu);
    headless_destroy(context);
    return done;
}

static bool run(const Request *request, const char *const *words, Error *error) {
    Scene scene;
    Lines lines;
    if (!request_scene(request, words[0], &scene, error) || !lines_open(&lines, words[1], error))
        return false;
    Points points = {.name = lines.name, .has_time = request->given & WITH(TIME), .time = scene.view_time};
    Batch batch = {.from_rest = request->given & WITH(REST)};
    sea_resolve(&batch.sea, &scene);
    bool done = (request->given & WITH(GPU) ? answer_all_on_gpu : answer_all)(&batch, &lines, &points, error);
    lines_close(&lines);
    return done;
}

const Command command_probe = {
    .name = "probe",
    .arguments = "SCENE [POINTS.csv]",
    .summary = "the surface at given points",
    .details = "Reads rows of x,z,t (metres and seconds, each within 1e9) from the file or standard input, "
               "and prints\n"
               "x,z,t,y,nx,ny,nz,vx,vy,vz,jacobian for each: the surface straight above or below (x, z), the "
               "top one\n"
               "on a fold. A header may name the columns in any order. With --time, rows may leave out t.\n"
               "--quality and --res are taken, and never change the answers.",
    .least_words = 1,
    .most_words = 2,
    .options = WITH(SET) | WITH(TIME) | WITH(QUALITY) | WITH(RES) | WITH(REST) | WITH(GPU),
    .run = run,
};
