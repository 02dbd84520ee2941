#include "cli/command.h"

#include "cli/lines.h"
#include "cli/points.h"
#include "platform/context.h"
#include "platform/text.h"
#include "render/gpu_probe.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

/* The GPU is slow to start and quick once started, so points go to it many at a time. */
enum { BATCH_SIZE = 1024 };
enum { COLUMNS = 11, DECIMALS = 6, NORMAL_DECIMALS = 7 };

/* A time is plain if DECIMALS hold it exactly, and %g would give it no exponent. */
static const double PLAIN_TIME_STEPS = 1e6, LEAST_PLAIN_TIME = 1e-4;

typedef struct {
    double value;
    NumberText text;
} LastTime;

typedef struct {
    Sea sea;
    bool from_rest;
    GpuProbe *gpu; /* NULL to answer on the CPU */
    SwellPlace asked[BATCH_SIZE];
    int count;
    LastTime last_time;
} Batch;

/* As text_from_number, which is too slow to call for every row. */
static char *put_time(char *to, double time, LastTime *last) {
    double steps = rint(time * PLAIN_TIME_STEPS);
    if (steps / PLAIN_TIME_STEPS == time && (time == 0 || fabs(time) >= LEAST_PLAIN_TIME)) {
        to = text_put_fixed(to, time, DECIMALS);
        while (to[-1] == '0') to--;
        return to - (to[-1] == '.');
    }
    if (time != last->value) *last = (LastTime){time, text_from_number(time)};
    memcpy(to, last->text.text, sizeof last->text.text);
    return to + strlen(to);
}

static char *put_column(char *to, double value, int decimals) {
    *to++ = ',';
    return text_put_fixed(to, value, decimals);
}

static void print_point(const SwellPoint *point, double time, LastTime *last) {
    char row[COLUMNS * (sizeof(NumberText) + 1)];
    char *to = put_column(text_put_fixed(row, point->position[0], DECIMALS), point->position[2], DECIMALS);
    *to++ = ',';
    to = put_column(put_time(to, time, last), point->position[1], DECIMALS);
    for (int i = 0; i < 3; i++) to = put_column(to, point->normal[i], NORMAL_DECIMALS);
    for (int i = 0; i < 3; i++) to = put_column(to, point->velocity[i], DECIMALS);
    to = put_column(to, point->jacobian, DECIMALS);
    *to++ = '\n';
    fwrite(row, 1, to - row, stdout);
}

static void answer(Batch *batch) {
    if (batch->count == 0) return;
    const SwellSea *surface = &batch->sea.surface;
    SwellPoint found[BATCH_SIZE];
    if (batch->gpu)
        gpu_probe_carry(batch->gpu, surface, batch->asked, found, batch->count);
    else
        (batch->from_rest ? swell_carry_batch : swell_probe_batch)(surface, batch->asked, batch->count,
                                                                   found);
    for (int i = 0; i < batch->count; i++) print_point(&found[i], batch->asked[i].time, &batch->last_time);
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
