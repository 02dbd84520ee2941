/* The frame loop: wait for events, update the editor, draw the water, then the GUI. */
#include "viewer/viewer.h"

#include "gpu/assets.h"
#include "platform/heap.h"
#include "platform/interrupt.h"
#include "viewer/editor_coast.h"
#include "viewer/editor_files.h"
#include "viewer/file_watch.h"
#include "viewer/input.h"
#include "viewer/lesson.h"
#include "viewer/recorder.h"

#include <GLFW/glfw3.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A paused viewer keeps drawing for this long after an event or a change: enough for a tooltip to appear, a
 * toast to expire and the picture to be refined. */
static const double AWAKE_SECONDS = 1;
static const double MAX_FRAME_SECONDS = 0.25; /* of wall time that one frame may count for */
static const double TIMES_PERIOD = 0.5;       /* over which frame times are averaged */
static const double HINT_SECONDS = 4;
static const double TRIM_DELAY = 2; /* after the start, or the latest event */

typedef struct {
    int frames;
    double seconds, cpu_seconds;
} FrameTotals;

struct Viewer {
    Editor editor;
    Desktop desktop;
    Viewport viewport;
    Gui gui;
    Input input;
    Recorder recorder;

    const char *shader_folder;
    uint64_t shader_stamp, seen_shaders;

    double last_frame, next_frame, next_poll, next_trim; /* by glfwGetTime */
    double awake_seconds;
    bool was_moving;
    bool waiting; /* for events, and so not in the middle of a frame */
    double refresh_rate;
    FrameTotals totals;
    char title[FILE_PATH_SIZE + 192];
};

static bool load_image(void *compositor, const char *path, Error *error) {
    return compositor_reload(compositor, 0, path, error);
}

static void fit_to_window(Viewer *viewer) {
    int width, height;
    glfwGetFramebufferSize(viewer->desktop.window, &width, &height);
    double scale = desktop_scale(&viewer->desktop);
    /* A minimised window on Windows has no size. */
    if (width <= 0 || height <= 0) {
        width = (int)fmax(viewer->viewport.width, 1);
        height = (int)fmax(viewer->viewport.height, 1);
    }
    gui_fit(&viewer->gui, width, height, scale);
    int left = gui_picture_left(&viewer->gui, &viewer->editor);
    viewport_fit(&viewer->viewport, width, height, left, scale);
    viewer->editor.aspect = (double)(width - left) / height;
}

static void update_title(Viewer *viewer) {
    const Editor *editor = &viewer->editor;
    char paused[64] = "";
    if (editor->paused)
        snprintf(paused, sizeof paused, " - paused at %.2f s", editor->document.scene.view_time);
    char hits[32] = "";
    if (editor->hits > 0) snprintf(hits, sizeof hits, " - hits %d", editor->hits);
    char lesson[32] = "";
    if (editor->lesson) snprintf(lesson, sizeof lesson, " - lesson, step %d", editor->lesson->index + 1);
    char title[sizeof viewer->title];
    snprintf(title, sizeof title, "swell - %s%s%s - steepness %.2f - %.0f fps%s%s%s", editor_name(editor),
             editor_has_edits(editor) ? "*" : "", lesson, editor->document.scene.sea_steepness,
             viewer->gui.panel.times.per_second, hits, paused, editor->recording ? " - recording" : "");
    if (strcmp(title, viewer->title) == 0) return;
    memcpy(viewer->title, title, sizeof title);
    glfwSetWindowTitle(viewer->desktop.window, title);
}

/* Averaged, so that the figures stand still long enough to be read. */
static void count_frame(Viewer *viewer, double seconds, double cpu_seconds) {
    FrameTotals *totals = &viewer->totals;
    FrameTimes *times = &viewer->gui.panel.times;
    *totals = (FrameTotals){totals->frames + 1, totals->seconds + seconds, totals->cpu_seconds + cpu_seconds};
    if (totals->seconds < TIMES_PERIOD && times->per_second > 0) return;
    times->per_second = totals->frames / totals->seconds;
    times->cpu_ms = 1000 * totals->cpu_seconds / totals->frames;
    times->gpu_ms = timer_ms(&viewer->viewport.timer);
    *totals = (FrameTotals){0};
    viewer->refresh_rate = desktop_refresh_rate(&viewer->desktop); /* it may have changed monitor */
}

static bool is_moving(const Viewer *viewer) {
    return editor_is_moving(&viewer->editor) || input_is_flying(&viewer->input) || viewer->editor.recording;
}

static void draw_frame(Viewer *viewer) {
    Editor *editor = &viewer->editor;
    Panel *panel = &viewer->gui.panel;
    double start = glfwGetTime();
    double interval = start - viewer->last_frame;
    double seconds = fmin(interval, MAX_FRAME_SECONDS);
    viewer->last_frame = start;
    viewer->next_frame = frame_limiter_next(fmin(viewer->next_frame, start), start, viewer->refresh_rate);
    /* Idle time must not count towards a motion that the latest event has just begun. */
    if (!viewer->was_moving && viewer->input.had_event) seconds = fmin(seconds, 1 / viewer->refresh_rate);
    viewer->awake_seconds = viewer->input.had_event ? AWAKE_SECONDS : viewer->awake_seconds - seconds;
    bool busy = viewer->input.had_event;
    viewer->input.had_event = false;

    fit_to_window(viewer);
    gui_pass(&viewer->gui, editor, seconds);
    recorder_follow(&viewer->recorder, &viewer->viewport, editor);
    if (editor->recording) seconds = RECORDER_STEP;
    input_advance(&viewer->input, seconds);
    editor_advance(editor, seconds);
    if (busy) viewport_postpone_rest(&viewer->viewport);
    ViewportDraw work = viewport_draw(&viewer->viewport, editor, seconds, viewer->input.buttons != 0);
    recorder_add(&viewer->recorder, &viewer->viewport, editor, start);
    if (work != VIEWPORT_CACHED) {
        viewer->awake_seconds = AWAKE_SECONDS;
        panel->times.vertices = compositor_vertices(&viewer->viewport.compositor);
    }
    /* While it plays the statistics converge over a few frames. When it stops they must be exact at once. */
    bool settled = !is_moving(viewer) && !viewer->input.buttons;
    if (editor->show_panel)
        sea_stats_update(&panel->stats, &editor->document.scene, &editor->shown,
                         work != VIEWPORT_CACHED && settled);
    gui_pass(&viewer->gui, editor, 0);
    gui_draw(&viewer->gui, editor);

    double issued = glfwGetTime();
    desktop_swap(&viewer->desktop);
    double spent = glfwGetTime() - start;
    if (work == VIEWPORT_CHANGED && !desktop_is_hidden(&viewer->desktop)) {
        if (editor->auto_quality && !editor->recording)
            viewport_observe(&viewer->viewport, spent, viewer->refresh_rate);
        count_frame(viewer, viewer->was_moving ? interval : fmax(spent, 1 / viewer->refresh_rate),
                    issued - start);
    }
    /* Figures for a still picture. GPU times arrive late. */
    if (work == VIEWPORT_REFINED) panel->times.cpu_ms = 1000 * (issued - start);
    if (work == VIEWPORT_CACHED) panel->times.gpu_ms = timer_ms(&viewer->viewport.timer);
    viewer->was_moving = is_moving(viewer);
    update_title(viewer);
}

static void poll_files(Viewer *viewer) {
    viewer->input.had_event |= editor_coast_poll(&viewer->editor);
    if (glfwGetTime() < viewer->next_poll) return;
    viewer->next_poll = glfwGetTime() + WATCH_PERIOD;
    viewer->input.had_event |= editor_watch(&viewer->editor);
    if (!viewer->shader_folder ||
        !file_watch_poll(viewer->shader_folder, viewer->shader_stamp, &viewer->seen_shaders))
        return;
    viewer->shader_stamp = viewer->seen_shaders;
    viewport_reload_shaders(&viewer->viewport, &viewer->editor);
    viewer->input.had_event = true;
}

/* Compiling a shader or drawing a fine grid leaves tens of megabytes free in the heap. Giving them back
 * slows the next frame, so it is done once, when the user has stopped. */
static void trim_memory(Viewer *viewer) {
    if (viewer->input.had_event) viewer->next_trim = glfwGetTime() + TRIM_DELAY;
    if (glfwGetTime() < viewer->next_trim) return;
    viewer->next_trim = INFINITY;
    heap_trim();
}

/* It may take a few frames. */
static void toggle_fullscreen(Viewer *viewer) {
    viewer->input.had_event = true;
    if (!desktop_toggle_fullscreen(&viewer->desktop)) return;
    viewer->input.toggles_fullscreen ^= true; /* not cleared: F11 may have been pressed again */
    editor_toast(&viewer->editor, "%s",
                 glfwGetWindowMonitor(viewer->desktop.window) ? "Full screen: F11 leaves it" : "Window");
}

/* A hidden window does not animate, unless it is being recorded. An event still gets one frame: Wayland may
 * wait for that before it shows the window. */
static bool wants_frames(const Viewer *viewer) {
    return viewer->input.had_event || viewer->input.toggles_fullscreen || viewer->editor.recording ||
           (is_moving(viewer) && !desktop_is_hidden(&viewer->desktop));
}

bool viewer_step(Viewer *viewer) {
    Editor *editor = &viewer->editor;
    if (editor->wants_quit || interrupt_count() > 0 || desktop_is_gone(&viewer->desktop)) return false;
    poll_files(viewer);
    trim_memory(viewer);
    if (viewer->input.toggles_fullscreen) toggle_fullscreen(viewer);
    bool hidden = desktop_is_hidden(&viewer->desktop);
    if (hidden) viewer->was_moving = false;
    bool counting_down =
        !hidden && (viewer->awake_seconds > 0 || editor->toast_seconds > 0 || viewer->viewport.unrefined);
    if (glfwGetTime() >= viewer->recorder.due && (wants_frames(viewer) || counting_down)) draw_frame(viewer);
    return true;
}

/* While an edge of the window is being dragged, Windows and macOS do not return from the wait for events. */
static void draw_during_resize(Viewer *viewer) {
    if (!viewer->waiting || viewer->desktop.wayland || glfwGetTime() < viewer->recorder.due) return;
    int width, height;
    glfwGetFramebufferSize(viewer->desktop.window, &width, &height);
    if (width == viewer->viewport.width && height == viewer->viewport.height) return;
    viewer->waiting = false;
    draw_frame(viewer);
    viewer->waiting = true;
}

void viewer_wait(Viewer *viewer) {
    double until = wants_frames(viewer) ? fmax(viewer->next_frame, viewer->recorder.due) : viewer->next_poll;
    double seconds = until - glfwGetTime();
    viewer->waiting = true;
    if (seconds > 0)
        glfwWaitEventsTimeout(seconds);
    else
        glfwPollEvents();
    viewer->waiting = false;
}

/* Returns any failure, since there will be no window to show it in. */
static bool finish_recording(Viewer *viewer, Error *error) {
    Editor *editor = &viewer->editor;
    editor->recording = false;
    editor_clear_problem(editor);
    recorder_follow(&viewer->recorder, &viewer->viewport, editor);
    *error = editor->problem;
    return !error->text[0];
}

static bool start(Viewer *viewer, const ViewerOptions *options, Error *error) {
    renderer_prefetch(options->scene);
    if (!desktop_open(&viewer->desktop, options->width, options->height, error)) return false;
    viewer->shader_folder = options->shader_folder;
    if (options->shader_folder) viewer->shader_stamp = file_stamp(options->shader_folder);
    if (!viewport_create(&viewer->viewport, options->shader_folder, options->compare, error)) return false;

    ImageLoader images = {load_image, &viewer->viewport.compositor};
    if (!editor_start(&viewer->editor, options->source, options->scene, images, error)) return false;
    editor_override(&viewer->editor, options->overrides);
    viewer->editor.compare = *options->compare;
    viewer->editor.reduced_motion = options->reduced_motion;
    viewer->editor.quality = options->quality;
    viewer->editor.scale = options->scale;
    viewer->editor.auto_quality = options->auto_quality;

    RecentFiles *recent = &viewer->gui.panel.recent;
    if (options->recent_store) snprintf(recent->store, sizeof recent->store, "%s", options->recent_store);

    viewer->refresh_rate = desktop_refresh_rate(&viewer->desktop);
    fit_to_window(viewer);
    viewer->input = (Input){.editor = &viewer->editor,
                            .gui = &viewer->gui,
                            .viewport = &viewer->viewport,
                            .desktop = &viewer->desktop,
                            .refresh = draw_during_resize,
                            .viewer = viewer};
    input_attach(&viewer->input);
    update_title(viewer);
    glfwShowWindow(viewer->desktop.window);
    viewer->input.toggles_fullscreen = options->fullscreen;
    if (options->fullscreen) toggle_fullscreen(viewer);
    editor_toast(&viewer->editor, "Drag to look around, click %s. H shows the keys, L starts a lesson",
                 options->scene->ship_enabled ? "to fire" : "for ripples");
    viewer->editor.toast_seconds = HINT_SECONDS;
    viewer->last_frame = glfwGetTime();
    viewer->next_trim = viewer->last_frame + TRIM_DELAY;
    return true;
}

static void destroy(Viewer *viewer) {
    if (viewer->desktop.window) {
        gui_destroy(&viewer->gui);
        viewport_destroy(&viewer->viewport);
        desktop_close(&viewer->desktop);
    }
    assets_discard();
    editor_destroy(&viewer->editor);
    free(viewer);
}

Viewer *viewer_open(const ViewerOptions *options, Error *error) {
    heap_tune();
    Viewer *viewer = checked_calloc(1, sizeof *viewer, error);
    if (!viewer) return NULL;
    if (start(viewer, options, error)) return viewer;
    destroy(viewer);
    return NULL;
}

bool viewer_close(Viewer *viewer, Error *error) {
    bool finished = finish_recording(viewer, error);
    destroy(viewer);
    return finished;
}
