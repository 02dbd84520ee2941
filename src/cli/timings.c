#include "cli/timings.h"

#include "platform/median.h"
#include "scene/camera_path.h"
#include "scene/keyed_sea.h"

#include <stdlib.h>
#include <time.h>

enum { WARM_UP_FRAMES = 2, MIN_FRAMES = 3, DEFAULT_FRAMES = 200, FRAMES_PER_PASS_FRAME = 4 };
enum { WHOLE_FRAME, WORLD_STEP, FIRST_PASS, SERIES = FIRST_PASS + RENDERER_MAX_PASSES };
static const double DEFAULT_MS = 1000;
static const double TIME_STEP = 1.0 / 60;

typedef struct {
    const char *name;
    double *gpu_ms, *wall_ms;
    int count;
} Series;

typedef struct {
    Renderer *renderer;
    Simulation *simulation;
    Scene scene;
    Frame frame;
    const Target *target;
    Timer timer;
    double started;
    Series series[SERIES];
    Sea sea;
} Stopwatch;

double timings_clock_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static void start_timing(Stopwatch *watch) {
    watch->started = timings_clock_ms();
    timer_begin(&watch->timer);
}

/* `series` is NULL to discard the sample. */
static void end_timing(Stopwatch *watch, Series *series, const char *name) {
    timer_end(&watch->timer);
    glFinish();
    if (!series) return;
    series->name = name;
    series->wall_ms[series->count] = timings_clock_ms() - watch->started;
    series->gpu_ms[series->count++] = timer_ms(&watch->timer);
}

static void end_pass(void *user, int pass, const char *name) {
    Stopwatch *watch = user;
    end_timing(watch, &watch->series[FIRST_PASS + pass], name);
    start_timing(watch);
}

static bool time_frame(Stopwatch *watch, Series *whole, bool by_pass, Error *error) {
    renderer_on_pass(watch->renderer, (PassCallback){by_pass ? end_pass : NULL, watch});
    start_timing(watch);
    if (!sea_follow_keys(&watch->sea, &watch->scene, error)) return false;
    watch->frame.world = simulation_seek(watch->simulation, &watch->scene, watch->frame.sea);
    if (by_pass) end_pass(watch, WORLD_STEP - FIRST_PASS, "world");
    bool drawn = renderer_draw(watch->renderer, &watch->frame, watch->target, error);
    end_timing(watch, whole, "frame");
    renderer_on_pass(watch->renderer, (PassCallback){0});
    camera_path_set_time(&watch->scene, watch->scene.view_time + TIME_STEP);
    return drawn;
}

static bool run(Stopwatch *watch, int frames, Error *error) {
    /* The first frames also compile shaders and build the grid. */
    for (int i = 0; i < WARM_UP_FRAMES; i++)
        if (!time_frame(watch, NULL, false, error)) return false;

    Series *whole = &watch->series[WHOLE_FRAME];
    double end = timings_clock_ms() + DEFAULT_MS;
    while (frames ? whole->count < frames
                  : whole->count < MIN_FRAMES || (whole->count < DEFAULT_FRAMES && timings_clock_ms() < end))
        if (!time_frame(watch, whole, false, error)) return false;
    for (int i = 0; i < whole->count; i += FRAMES_PER_PASS_FRAME)
        if (!time_frame(watch, NULL, true, error)) return false;
    return true;
}

static Timing median_timing(const Series *series) {
    return (Timing){series->name, median(series->gpu_ms, series->count),
                    median(series->wall_ms, series->count)};
}

bool timings_measure(Timings *timings, Renderer *renderer, Simulation *simulation, Frame frame,
                     const Target *target, int frames, Error *error) {
    Stopwatch watch = {renderer, simulation, *frame.scene, frame, .target = target};
    watch.frame.scene = &watch.scene;
    watch.sea = *frame.sea;
    watch.frame.sea = &watch.sea;
    size_t room = frames ? frames : DEFAULT_FRAMES;
    double *samples = checked_calloc(room * 2 * SERIES, sizeof *samples, error);
    if (!samples) return false;
    for (size_t i = 0; i < SERIES; i++)
        watch.series[i] = (Series){.gpu_ms = samples + 2 * i * room, .wall_ms = samples + (2 * i + 1) * room};

    bool ok = run(&watch, frames, error);
    if (ok) {
        *timings =
            (Timings){median_timing(&watch.series[WHOLE_FRAME]), .frames = watch.series[WHOLE_FRAME].count};
        for (int i = WORLD_STEP; i < SERIES; i++)
            if (watch.series[i].count > 0)
                timings->passes[timings->pass_count++] = median_timing(&watch.series[i]);
    }
    timer_destroy(&watch.timer);
    free(samples);
    return ok;
}
