#include "viewer/screen.h"

#include "capture/picture.h"
#include "scene/param.h"
#include "viewer/editor_panes.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

static const double DENSITY_CAP = 1.75;   /* pixels of picture to a point; more costs much and shows little */
static const double FULL_SIZE_AT_LOW = 2; /* the picture_scale that undoes its halving */
static const double THINNEST_PATCH = 0.5;
static const double SOFTWARE_RATE = 27;  /* fps; with the 10% tolerance, at least 24 */
static const double STILL_SECONDS = 0.3; /* before a paused picture is refined */

static bool is_software(void) {
    static const char *const names[] = {"llvmpipe", "softpipe", "SwiftShader", "Software", "Basic Render"};
    const char *renderer = (const char *)glGetString(GL_RENDERER);
    for (size_t i = 0; i < sizeof names / sizeof names[0]; i++)
        if (strstr(renderer, names[i])) return true;
    return false;
}

bool screen_create(Screen *screen, const char *shader_folder, const Compare *compare, Error *error) {
    screen->software = is_software();
    screen->pace = pace_start(screen->software);
    screen->compositor.shader_folder = shader_folder;
    return compositor_load(&screen->compositor, 0, "", error) &&
           compositor_load_others(&screen->compositor, compare, NULL, error);
}

void screen_destroy(Screen *screen) {
    target_destroy(&screen->picture);
    timer_destroy(&screen->timer);
    compositor_destroy(&screen->compositor);
}

void screen_fit(Screen *screen, int width, int height, int left, double content_scale) {
    if (width != screen->width || height != screen->height || left != screen->left) {
        screen->stale = true;
        pace_forgive(&screen->pace);
    }
    screen->width = width;
    screen->height = height;
    screen->left = left;
    screen->density_scale = fmin(DENSITY_CAP / content_scale, 1);
}

static Frame choose_frame(const Screen *screen, const Editor *editor, bool still) {
    PaceStep step = {editor->quality, 1, 1, 1};
    if (editor->auto_quality) step = pace_steps[still || editor->recording ? 0 : screen->pace.step];
    Frame frame = frame_default(&screen->scene, &editor->shown, step.quality);
    frame.picture_scale = step.picture_scale * screen->density_scale;
    frame.grid_scale = step.grid_scale;
    return frame;
}

static bool same_settings(const Frame *a, const Frame *b) {
    return a->quality == b->quality && a->picture_scale == b->picture_scale && a->grid_scale == b->grid_scale;
}

/* Copies the scene to draw. True if it has changed. */
static bool take_scene(Screen *screen, const Editor *editor) {
    Scene scene = editor_shown_scene(editor);
    /* A change of grid is hard to see, so its keys briefly show the wireframe. */
    if (editor->grid_seconds > 0 && scene.view_wireframe == WIREFRAME_OFF)
        scene.view_wireframe = WIREFRAME_OVERLAY;
    unsigned changes = scene_changes(&screen->scene, &scene);
    if (changes & PARAM_EDIT) pace_forgive(&screen->pace);
    bool changed = changes != 0 || screen->version != editor->version;
    screen->scene = scene;
    screen->version = editor->version;
    return changed;
}

/* A pane whose image or renderer fails to load is removed, and the error is shown. */
static void arrange(Screen *screen, Editor *editor, const Frame *frame, int width, int height, Panes *panes) {
    for (int failed;
         !compositor_load_others(&screen->compositor, &editor->compare, &failed, &editor->problem);) {
        editor_remove_pane(editor, failed);
        editor->note_seconds = 0;
    }
    editor_arrange(editor, frame, width, height, panes);
    for (int i = 0; i < panes->count; i++)
        pending_actions_do(&editor->pending_actions, panes, i, screen->compositor.slots[i].simulation);
    editor->pending_actions = (PendingActions){0};
}

/* Whether automatic quality is at low, where it takes shortcuts that `swell render` does not. In a comparison
 * they would blur the labels and count as differences. */
static bool is_economising(const Editor *editor, const Frame *frame) {
    return editor->auto_quality && frame->quality == QUALITY_LOW && editor->compare.count == 0;
}

/* Sub-pixel cells are most of a patch's cost. They are kept while the wireframe is on. */
static void thin_patch(Scene *scene, const Frame *frame) {
    if (scene->grid_shape == GRID_PATCH && scene->grid_resolution == PARAM_UNSET &&
        scene->view_wireframe == WIREFRAME_OFF)
        scene->grid_resolution = (int)(frame_resolution(frame) * fmax(frame->grid_scale, THINNEST_PATCH));
}

static void draw(Screen *screen, Editor *editor) {
    Scene scene = screen->scene;
    Frame frame = screen->frame;
    frame.scene = &scene;
    int width = screen->width - screen->left, height = screen->height;
    if (is_economising(editor, &frame)) {
        thin_patch(&scene, &frame);
        /* The blit to the window upscales, so post-processing runs on fewer pixels. */
        width = frame_pixels(&frame, width);
        height = frame_pixels(&frame, height);
        frame.picture_scale = FULL_SIZE_AT_LOW;
    }
    Panes panes;
    arrange(screen, editor, &frame, width, height, &panes);
    panes.live = screen->live;
    screen->stale = false;
    timer_begin(&screen->timer);
    compositor_draw(&screen->compositor, &panes, &screen->picture, &editor->problem);
    timer_end(&screen->timer);

    const World *world = simulation_world(screen->compositor.slots[0].simulation);
    editor->hits = world->hits;
    editor->barrels = world->barrel_count;
    editor->frame = screen->frame;
    editor->frame.scene = &editor->document.scene;
    editor->frame.sea = &editor->sea;
}

ScreenWork screen_draw(Screen *screen, Editor *editor, double seconds, bool dragging) {
    bool live = dragging || editor_is_moving(editor);
    bool changed = take_scene(screen, editor) || screen->stale || (screen->live && !live);
    screen->still_seconds = changed ? 0 : screen->still_seconds + (dragging ? 0 : seconds);
    bool still = screen->still_seconds >= STILL_SECONDS;
    Frame frame = choose_frame(screen, editor, still);
    bool refine = still && !same_settings(&frame, &screen->frame);
    if (changed || refine) {
        screen->frame = frame;
        screen->live = live;
        draw(screen, editor);
    }
    const Target window = {.shape = {.width = screen->width, .height = screen->height}};
    target_stretch(&screen->picture, &window, screen->left, 0, screen->width - screen->left, screen->height);
    if (changed) return SCREEN_MOVED;
    return refine ? SCREEN_REFINED : SCREEN_REUSED;
}

void screen_observe(Screen *screen, double seconds, double refresh_rate) {
    if (screen->software)
        pace_observe(&screen->pace, seconds, 1 / SOFTWARE_RATE);
    else
        pace_observe_gpu(&screen->pace, timer_ms(&screen->timer) / 1000, seconds, refresh_rate);
}

void screen_save(Screen *screen, Editor *editor) {
    char path[FILE_PATH_SIZE];
    if (!file_claim_name("swell", "png", path, &editor->problem)) return;
    /* The sea that an edit is easing towards, so that `swell render` can make the same picture. */
    Frame frame = frame_default(&editor->document.scene, editor_sea(editor), QUALITY_HIGH);
    Panes panes;
    arrange(screen, editor, &frame, screen->width, screen->height, &panes);
    if (picture_save(&screen->compositor, &panes, path, &editor->problem))
        editor_note(editor, "Saved %s", path);
    else
        remove(path);
}

void screen_reload_shaders(Screen *screen, Editor *editor) {
    if (!compositor_reload_shaders(&screen->compositor, &editor->problem)) return;
    screen->stale = true;
    editor_clear_problem(editor);
    editor_note(editor, "Reloaded the shaders");
}
