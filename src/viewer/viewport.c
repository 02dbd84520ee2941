#include "viewer/viewport.h"

#include "capture/picture.h"
#include "platform/context.h"
#include "scene/param.h"
#include "viewer/editor_panes.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

static const double DENSITY_CAP = 1.75; /* pixels of picture to a point; more costs much and shows little */
static const double MIN_PATCH_SCALE = 0.5;
static const double SOFTWARE_RATE = 27;  /* fps; with the 10% tolerance, at least 24 */
static const double STILL_SECONDS = 0.3; /* before a paused picture is refined */
/* In software a frame at ultra holds the window up, so it waits until the user has let go for this long. */
static const double SOFTWARE_IDLE_SECONDS = 2;

bool viewport_create(Viewport *viewport, const char *shader_folder, const Compare *compare, Error *error) {
    viewport->software = context_is_software();
    viewport->scaler = scaler_start(viewport->software);
    viewport->compositor.shader_folder = shader_folder;
    return compositor_load(&viewport->compositor, 0, "", error) &&
           compositor_load_others(&viewport->compositor, compare, NULL, error);
}

void viewport_destroy(Viewport *viewport) {
    target_destroy(&viewport->picture);
    timer_destroy(&viewport->timer);
    compositor_destroy(&viewport->compositor);
}

void viewport_fit(Viewport *viewport, int width, int height, int left, double content_scale) {
    if (width != viewport->width || height != viewport->height || left != viewport->left) {
        viewport->stale = true;
        scaler_reset_backoff(&viewport->scaler);
    }
    viewport->width = width;
    viewport->height = height;
    viewport->left = left;
    viewport->density_scale = fmin(DENSITY_CAP / content_scale, 1);
}

void viewport_postpone_rest(Viewport *viewport) {
    viewport->idle_seconds = 0;
}

int viewport_step(const Viewport *viewport, bool recording) {
    if (recording) return HIGH_STEP;
    if (viewport->still_seconds < STILL_SECONDS) return viewport->scaler.step;
    bool at_rest = !viewport->software || viewport->idle_seconds >= SOFTWARE_IDLE_SECONDS ||
                   viewport->frame.quality == QUALITY_ULTRA;
    return at_rest ? ULTRA_STEP : HIGH_STEP;
}

static Frame choose_frame(const Viewport *viewport, const Editor *editor) {
    Frame frame = frame_default(&viewport->scene, &editor->shown, editor->quality);
    if (editor->auto_quality) {
        QualityStep step = quality_steps[viewport_step(viewport, editor->recording)];
        frame.quality = step.quality;
        frame.scale = step.scale;
        frame.grid_scale = step.grid_scale;
    }
    frame.scale *= viewport->density_scale;
    frame_fix_scale(&frame, editor->scale);
    return frame;
}

static bool same_settings(const Frame *a, const Frame *b) {
    return a->quality == b->quality && a->scale == b->scale && a->grid_scale == b->grid_scale;
}

/* Copies the scene to draw. True if it has changed. */
static bool copy_scene(Viewport *viewport, const Editor *editor) {
    Scene scene = editor_shown_scene(editor);
    /* A change of grid is hard to see, so its keys briefly show the wireframe. */
    if (editor->grid_seconds > 0 && scene.view_wireframe == WIREFRAME_OFF)
        scene.view_wireframe = WIREFRAME_OVERLAY;
    unsigned changes = scene_changes(&viewport->scene, &scene);
    if (changes & PARAM_EDIT) scaler_reset_backoff(&viewport->scaler);
    bool changed = changes != 0 || viewport->version != editor->version;
    viewport->scene = scene;
    viewport->version = editor->version;
    return changed;
}

/* A pane whose image or renderer fails to load is removed, and the error is shown. */
static void arrange(Viewport *viewport, Editor *editor, const Frame *frame, int width, int height,
                    Panes *panes) {
    for (int failed;
         !compositor_load_others(&viewport->compositor, &editor->compare, &failed, &editor->problem);) {
        editor_remove_pane(editor, failed);
        editor->toast_seconds = 0;
    }
    editor_arrange(editor, frame, width, height, panes);
    for (int i = 0; i < panes->count; i++)
        pending_actions_run(&editor->pending_actions, panes, i, viewport->compositor.slots[i].simulation);
    editor->pending_actions = (PendingActions){0};
}

/* Whether automatic quality is at low, where it takes shortcuts that `swell render` does not. In a comparison
 * they would blur the labels and count as differences. */
static bool takes_shortcuts(const Editor *editor, const Frame *frame) {
    return editor->auto_quality && frame->quality == QUALITY_LOW && frame->scale <= 1 &&
           editor->compare.count == 0;
}

/* Sub-pixel cells are most of a patch's cost. They are kept while the wireframe is on. */
static void coarsen_patch(Scene *scene, const Frame *frame) {
    if (scene->grid_shape == GRID_PATCH && scene->grid_resolution == PARAM_UNSET &&
        scene->view_wireframe == WIREFRAME_OFF)
        scene->grid_resolution = (int)(frame_resolution(frame) * fmax(frame->grid_scale, MIN_PATCH_SCALE));
}

static void draw(Viewport *viewport, Editor *editor) {
    Scene scene = viewport->scene;
    Frame frame = viewport->frame;
    frame.scene = &scene;
    int width = viewport->width - viewport->left, height = viewport->height;
    if (takes_shortcuts(editor, &frame)) {
        coarsen_patch(&scene, &frame);
        /* The blit to the window upscales, so post-processing runs on fewer pixels. */
        width = frame_pixels(&frame, width);
        height = frame_pixels(&frame, height);
        frame.scale = 1;
    }
    Panes panes;
    arrange(viewport, editor, &frame, width, height, &panes);
    panes.live = viewport->live;
    viewport->stale = false;
    timer_begin(&viewport->timer);
    compositor_draw(&viewport->compositor, &panes, &viewport->picture, &editor->problem);
    timer_end(&viewport->timer);

    const World *world = simulation_world(viewport->compositor.slots[0].simulation);
    editor->hits = world->hits;
    editor->barrels = world->barrel_count;
    for (int i = 0; i < panes.count; i++)
        editor->ships[i] = simulation_world(viewport->compositor.slots[i].simulation)->ship;
    editor->frame = viewport->frame;
    editor->frame.scene = &editor->document.scene;
    editor->frame.sea = &editor->sea;
}

ViewportDraw viewport_draw(Viewport *viewport, Editor *editor, double seconds, bool dragging) {
    bool live = dragging || editor_is_moving(editor);
    bool changed = copy_scene(viewport, editor) || viewport->stale || (viewport->live && !live);
    viewport->still_seconds = changed ? 0 : viewport->still_seconds + (dragging ? 0 : seconds);
    viewport->idle_seconds = fmin(viewport->idle_seconds + seconds, viewport->still_seconds);
    bool still = viewport->still_seconds >= STILL_SECONDS;
    Frame frame = choose_frame(viewport, editor);
    bool refine = still && !same_settings(&frame, &viewport->frame);
    if (changed || refine) {
        viewport->frame = frame;
        viewport->live = live;
        draw(viewport, editor);
    }
    viewport->unrefined =
        editor->auto_quality && !editor->recording && viewport->frame.quality != QUALITY_ULTRA;
    const Target window = {.desc = {.width = viewport->width, .height = viewport->height}};
    target_blit_scaled(&viewport->picture, &window, viewport->left, 0, viewport->width - viewport->left,
                       viewport->height);
    if (changed) return VIEWPORT_CHANGED;
    return refine ? VIEWPORT_REFINED : VIEWPORT_CACHED;
}

void viewport_observe(Viewport *viewport, double seconds, double refresh_rate) {
    if (viewport->software)
        scaler_observe(&viewport->scaler, seconds, 1 / SOFTWARE_RATE);
    else
        scaler_observe_gpu(&viewport->scaler, timer_ms(&viewport->timer) / 1000, seconds, refresh_rate);
}

void viewport_screenshot(Viewport *viewport, Editor *editor) {
    char path[FILE_PATH_SIZE];
    if (!file_create_numbered("swell", "png", path, &editor->problem)) return;
    /* The sea that an edit is easing towards, so that `swell render` can make the same picture. */
    Frame frame = frame_default(&editor->document.scene, editor_sea(editor), QUALITY_ULTRA);
    frame.scale = fmax(frame.scale, editor->scale);
    Panes panes;
    arrange(viewport, editor, &frame, viewport->width, viewport->height, &panes);
    if (picture_save(&viewport->compositor, &panes, path, &editor->problem))
        editor_toast(editor, "Saved %s", path);
    else
        remove(path);
}

void viewport_reload_shaders(Viewport *viewport, Editor *editor) {
    if (!compositor_reload_shaders(&viewport->compositor, &editor->problem)) return;
    viewport->stale = true;
    editor_clear_problem(editor);
    editor_toast(editor, "Reloaded the shaders");
}
