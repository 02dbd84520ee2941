#include "cli/command.h"

#include "capture/recording.h"
#include "capture/video_frames.h"
#include "cli/headless.h"
#include "cli/progress.h"
#include "cli/report.h"
#include "export/input_guard.h"
#include "platform/interrupt.h"
#include "platform/path.h"
#include "scene/camera_path.h"
#include "scene/keyed_sea.h"
#include "scene/loop.h"
#include "scene/param.h"
#include "scene/timeline.h"

#include <math.h>
#include <string.h>
#include <strings.h>

enum { MAX_RECORDED_FRAMES = 1000000 };

static const double DEFAULT_SECONDS = 10, DEFAULT_FPS = 30;
/* A GIF counts in hundredths of a second, and browsers slow down any frame that is shorter than two. */
static const double DEFAULT_GIF_FPS = 25, MAX_GIF_FPS = 50;

typedef struct {
    VideoDesc video;
    VideoFormat format;
    VideoFrames names; /* of PNGs */
    int frames;
    double rate; /* frames to a second of the scene's time */
} Plan;

static bool plan_file(Plan *plan, const Args *args, Error *error) {
    const char *path = plan->video.path = args->output ? args->output : "";
    plan->format = video_format(path);
    if (plan->format == VIDEO_UNKNOWN)
        return error_input(
            error,
            "-o must name an .mp4, .webm or .gif file, or PNGs such as frames/%%04d.png; it is \"%.1500s\"",
            path);
    if (plan->format == VIDEO_FRAMES && !video_frames_parse(&plan->names, path, error))
        return error_prefix(error, "-o");

    bool gif = plan->format == VIDEO_GIF;
    double fps = args->given & OPT(FPS) ? args->fps : gif ? DEFAULT_GIF_FPS : DEFAULT_FPS;
    if (gif && fps > MAX_GIF_FPS)
        return error_input(error, "--fps: %g is too fast for a GIF: the limit is %g", fps, MAX_GIF_FPS);
    plan->video = (VideoDesc){path, args->width, args->height, fps};
    if (plan->format == VIDEO_MP4) {
        plan->video.width += args->width % 2;
        plan->video.height += args->height % 2;
    }
    return true;
}

/* With neither a time nor a length, it records all of the keys. */
static void rewind_to_keys(const Args *args, Scene *scene) {
    double first, last;
    for (int i = 0; i < args->setting_count; i++)
        if (strcasecmp(args->settings[i].key, "view.time") == 0) return;
    if (!(args->given & OPT(SECONDS)) && timeline_span(scene, &first, &last))
        camera_path_set_time(scene, first);
}

static bool plan_frames(Plan *plan, const Args *args, Scene *scene, Error *error) {
    rewind_to_keys(args, scene);
    double loop = loop_length(scene), fps = plan->video.fps;
    double first, last, seconds = loop > 0 ? loop : DEFAULT_SECONDS;
    if (timeline_span(scene, &first, &last) && last > scene->view_time) seconds = last - scene->view_time;
    if (args->given & OPT(SECONDS)) seconds = args->seconds;
    double frames = fmax(round(seconds * fps), 1), last_time = param_find(scene_params, "view", "time")->max;
    if (frames > MAX_RECORDED_FRAMES)
        return error_input(error, "%g s at %g fps is %.0f frames: the limit is %d", seconds, fps, frames,
                           MAX_RECORDED_FRAMES);
    if (scene->view_time + seconds > last_time)
        return error_input(error, "--time: the recording would end past the limit of %g s", last_time);
    plan->frames = (int)frames;
    /* One loop must be a whole number of steps, or the last would be a short one. */
    const double rounding = 1e-6;
    plan->rate = seconds == loop && fabs(frames - loop * fps) > rounding ? frames / loop : fps;
    return true;
}

static void report_plan(const Plan *plan, const Args *args, const Panes *panes) {
    if (plan->video.width != args->width || plan->video.height != args->height)
        fprintf(stderr, "Notice: an MP4 needs even sides, so it is %dx%d.\n", plan->video.width,
                plan->video.height);
    if (plan->rate != plan->video.fps)
        fprintf(stderr, "Notice: the loop is not a whole number of frames at %g fps, so it is cut into %d.\n",
                plan->video.fps, plan->frames);
    report_panes(panes);
    for (int i = 0; i < panes->count; i++) report_loop(stderr, &panes->panes[i].frame);
}

/* Returns how many frames it drew before the end or an interrupt, or -1 on failure. */
static int draw_frames(HeadlessJob *job, const Args *args, const Plan *plan, Recording *recording,
                       Error *error) {
    Progress progress = progress_start(plan->frames);
    Target picture = {0};
    int done = 0;
    bool ok = true;
    while (ok && done < plan->frames && interrupt_count() == 0) {
        /* Each time is computed from the start, so that rounding does not accumulate. */
        Scene scene = job->scene;
        camera_path_set_time(&scene, scene.view_time + done / plan->rate);
        ok = sea_follow_keys(&job->sea, &scene, error);
        Frame frame = args_frame(args, &scene, &job->sea, args->quality);
        Panes panes;
        panes_arrange(&panes, &frame, job->source, &job->compare, plan->video.width, plan->video.height);
        if (done == 0) report_plan(plan, args, &panes);
        ok = ok && compositor_draw(&job->compositor, &panes, &picture, error) &&
             recording_add(recording, &picture, error);
        if (ok) progress_show(&progress, ++done);
    }
    progress_end(&progress);
    target_destroy(&picture);
    return ok ? done : -1;
}

/* They may not be swell's, so they are not deleted. */
static void report_stale_frames(const Plan *plan, int done) {
    int stale = video_frames_count_from(&plan->names, done);
    if (stale == 0) return;
    char first[FILE_PATH_SIZE], last[FILE_PATH_SIZE];
    video_frames_name(&plan->names, done, first);
    video_frames_name(&plan->names, done + stale - 1, last);
    fprintf(
        stderr,
        "Notice: %s to %s are left from an earlier run. Delete them, or a player will run on into them.\n",
        first, last);
}

/* An interrupted video does not replace an older one: beside sea.mp4 it becomes sea-part-001.mp4. */
static bool finish_beside(Recording *recording, const char *path, char beside[FILE_PATH_SIZE], Error *error) {
    char name[FILE_PATH_SIZE], target[FILE_PATH_SIZE], stem[FILE_PATH_SIZE];
    const char *dot = strrchr(path, '.');
    snprintf(name, sizeof name, "%.*s-part", (int)(dot - path_name(path)), path_name(path));
    if (!path_follow_links(path, target) || !path_beside(target, name, stem))
        return file_error(error, "cannot write beside", path);
    return recording_finish_numbered(recording, stem, dot + 1, beside, error);
}

static bool finish(Recording *recording, const Plan *plan, int done, Error *error) {
    const char *path = plan->video.path;
    char beside[FILE_PATH_SIZE];
    bool whole = done == plan->frames, spare_old = !whole && plan->format != VIDEO_FRAMES && file_stamp(path);
    if (spare_old ? !finish_beside(recording, path, beside, error) : !recording_finish(recording, error))
        return false;
    if (plan->format == VIDEO_FRAMES) report_stale_frames(plan, done);
    if (!whole)
        return error_system(error, "interrupted: %s has the first %d of %d frames", spare_old ? beside : path,
                            done, plan->frames);
    fprintf(stderr, "Wrote %s: %d frame%s of %dx%d at %g fps\n", path, done, done == 1 ? "" : "s",
            plan->video.width, plan->video.height, plan->video.fps);
    return true;
}

static bool record(HeadlessJob *job, const Args *args, const Plan *plan, Error *error) {
    interrupt_catch(true);
    Recording *recording = recording_start(plan->video, error);
    int done = recording ? draw_frames(job, args, plan, recording, error) : -1;
    bool finished = done >= 0 && finish(recording, plan, done, error);
    recording_destroy(recording);
    return finished;
}

/* Checked up front, so that a refusal comes before any frame is replaced. */
static bool check_frame_names(const Plan *plan, Error *error) {
    for (int frame = 0; plan->format == VIDEO_FRAMES && frame < plan->frames; frame++) {
        char path[FILE_PATH_SIZE];
        video_frames_name(&plan->names, frame, path);
        if (!file_guard_allows(path, error)) return false;
    }
    return true;
}

static bool run(const Args *args, const char *const *operands, Error *error) {
    Plan plan = {0};
    HeadlessJob job = {0};
    bool done = plan_file(&plan, args, error) && headless_job_load(&job, args, operands[0], error) &&
                plan_frames(&plan, args, &job.scene, error) &&
                inputs_guard(operands[0], &job.scene, &job.compare, error) &&
                check_frame_names(&plan, error) && record(&job, args, &plan, error);
    headless_job_destroy(&job);
    return done;
}

const Command command_record = {
    .name = "record",
    .arguments = "SCENE -o OUT",
    .summary = "a video, a GIF or numbered PNGs",
    .details = "Draws frames at a fixed step from --time on, with no display needed. OUT ends in .mp4, .webm "
               "or .gif,\n"
               "which need the ffmpeg program, or names PNGs that count from 0, as frames/%04d.png does.\n"
               "A scene with keys is recorded from the first to the last.\n"
               "With --set sea.loop=20 it records one loop, which plays round without a seam.\n"
               "Ctrl+C stops it and keeps the frames so far.",
    .min_operands = 1,
    .max_operands = 1,
    .options = OPT(OUTPUT) | OPT(SECONDS) | OPT(FPS) | OPT(SET) | OPT(TIME) | OPT(SIZE) | OPT(QUALITY) |
               OPT(SCALE) | OPT(RES) | OPT(COMPARE) | OPT(SHADERS),
    .run = run,
};
