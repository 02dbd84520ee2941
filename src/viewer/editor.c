#include "viewer/editor.h"

#include "platform/path.h"
#include "scene/camera.h"
#include "scene/camera_path.h"
#include "scene/coast.h"
#include "scene/keyed_sea.h"
#include "scene/param.h"
#include "scene/scene_file.h"
#include "scene/spectra.h"
#include "scene/transition.h"
#include "scenery/world/vector.h"
#include "viewer/editor_keys.h"
#include "viewer/emergency_save.h"
#include "viewer/lesson.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static const double TOAST_SECONDS = 2.2;

/* Jumps to the document's scene with no transition. */
static void snap(Editor *editor) {
    editor->committed = editor->unkeyed = editor->resolved = editor->eased = editor->document.scene;
    sea_resolve(&editor->sea, &editor->resolved, &editor->problem);
    editor->shown = editor->sea;
    editor->in_transition = false;
    editor->coast.retry = NULL;
    editor->coast.watched[0] = '\0';
    editor->file_missing = document_is_missing(&editor->document);
    editor->version++;
    editor->preset = PRESET_FREE;
    memset(editor->rings, 0, sizeof editor->rings);
    pending_actions_reset(&editor->pending_actions, 0);
}

void editor_replace(Editor *editor, const char *source, const Scene *scene) {
    Document *document = &editor->document;
    document->scene = document->saved = *scene;
    scene_source(source, document->source, &editor->problem);
    document->stamp = document->noticed = editor_is_builtin(editor) ? 0 : file_stamp(source);
    snap(editor);
}

bool editor_start(Editor *editor, const char *source, const Scene *scene, ImageLoader images, Error *error) {
    if (!editor->shore) editor->shore = checked_calloc(1, sizeof *editor->shore, error);
    if (!editor->shore) return false;
    editor->images = images;
    editor->show_panel = true;
    editor->aspect = 1;
    editor->quality = QUALITY_HIGH;
    editor->frame = frame_default(&editor->document.scene, &editor->sea, editor->quality);
    editor_replace(editor, source, scene);
    emergency_save_arm(&editor->document, &editor->history);
    if (!scene->texture_file[0] || editor_load_image(editor, scene->texture_file)) return true;
    *error = editor->problem;
    return error_prefix(error, "%s: texture.file", source);
}

void editor_destroy(Editor *editor) {
    lesson_leave(editor);
    emergency_save_finish();
    history_destroy(&editor->history);
    shore_transition_destroy(editor->shore);
    editor->shore = NULL;
    coast_wait();
}

static bool has_old_file(const Sea *sea, const Scene *scene) {
    if (sea->wind.spectrum.id != spectra_id(scene->wind_spectrum)) return true;
    return scene->bed_shape == BED_MAP && sea->surface.bed.map.id != coast_bed(scene).map.id;
}

const Sea *editor_sea(Editor *editor) {
    for (Compared *other = editor->compare.others; other < editor->compare.others + editor->compare.count;
         other++) {
        if (!has_old_file(&other->sea, &other->scene) && shores_find(&other->sea.surface)) continue;
        sea_resolve(&other->sea, &other->scene, &editor->problem);
        editor->version++;
    }
    const Scene *scene = &editor->document.scene;
    bool edited = scene_changes(&editor->resolved, scene) & (PARAM_SEA | PARAM_TEXTURE) ||
                  has_old_file(&editor->sea, scene);
    if (sea_has_keys(scene) &&
        (editor->resolved.view_time != scene->view_time || (edited && sea_is_blended(scene)))) {
        /* Keys make their own transitions. */
        editor->resolved = *scene;
        sea_resolve(&editor->sea, scene, &editor->problem);
        editor->shown = editor->sea;
    } else if (edited) {
        editor->resolved = *scene;
        SwellSea before = editor->sea.surface;
        sea_resolve_at(&editor->sea, scene, scene->view_time);
        if (before.bed.shape == editor->sea.surface.bed.shape)
            editor->sea.surface.shore = before.shore; /* for now */
        editor->in_transition = true;
    }
    return &editor->sea;
}

bool editor_load_image(Editor *editor, const char *path) {
    uint64_t stamp = file_stamp(path);
    if (!editor->images.load(editor->images.owner, path, &editor->problem)) return false;
    snprintf(editor->image, sizeof editor->image, "%s", path);
    editor->image_stamp = stamp;
    editor->version++;
    return true;
}

/* Undo and reset bring back a path whose file may have gone since. It is tried once, not every frame. */
static void follow_image(Editor *editor) {
    const char *path = editor->document.scene.texture_file;
    if (strcmp(path, editor->image) == 0 || editor_load_image(editor, path)) return;
    snprintf(editor->image, sizeof editor->image, "%s", path);
    editor->image_stamp = file_stamp(path);
}

static bool has_rings(const Editor *editor) {
    for (int i = 0; i < MAX_PANES; i++)
        if (editor->rings[i].count > 0) return true;
    return false;
}

/* Eases the ship's position, not its start: late in a scene, a small turn would swing it across the sea. */
static bool ease_scene(Scene *eased, const Scene *scene, double seconds) {
    const double settled = 0.01; /* m */
    double from[3], to[3];
    if (eased->timeline != scene->timeline) *eased = *scene;
    scene_copy_view(eased, scene);
    ship_path_position(eased, scene->view_time, from);
    ship_path_position(scene, scene->view_time, to);
    if (!transition_scene(eased, scene, seconds) && vector_distance(from, to) < settled) return false;
    for (int i = 0; i < 3; i++) from[i] += transition_factor(seconds) * (to[i] - from[i]);
    ship_path_pass_through(eased, from);
    return true;
}

static void ease(Editor *editor, double seconds) {
    const Scene *scene = &editor->document.scene;
    double x, z;
    camera_focus(scene, &x, &z);
    editor->in_transition = false;
    if (!sea_is_blended(scene)) {
        editor->in_transition = transition_sea(&editor->shown, &editor->sea, x, z, scene->view_time, seconds);
        editor->in_transition |=
            shore_transition_step(editor->shore, &editor->shown.surface, &editor->sea.surface, seconds);
    }
    editor->in_transition |= ease_scene(&editor->eased, scene, seconds);
    editor->version++;
}

Scene editor_shown_scene(const Editor *editor) {
    Scene scene = editor->eased;
    scene_copy_view(&scene, &editor->document.scene);
    return scene;
}

void editor_advance(Editor *editor, double seconds) {
    Scene *scene = &editor->document.scene;
    editor->toast_seconds -= seconds;
    editor->grid_seconds -= seconds;
    if (has_rings(editor)) editor->version++;
    for (int i = 0; i < MAX_PANES; i++) rings_advance(&editor->rings[i], seconds);
    if (editor->lesson) lesson_advance(editor, seconds);
    editor_notice_keyed_edits(editor);
    follow_image(editor);
    editor_sea(editor);
    if (editor->in_transition || scene_changes(&editor->eased, scene) & PARAM_EDIT) ease(editor, seconds);
    if (editor->reduced_motion) {
        scene->camera_orbit = 0;
        for (int i = 0; i < editor->compare.count; i++) editor->compare.others[i].scene.camera_orbit = 0;
    }
    if (editor->paused || editor->scrubbing) return;
    camera_path_set_time(scene, scene->view_time + fmin(seconds, EDITOR_MAX_STEP));
    editor_sea(editor);
}

void editor_commit(Editor *editor) {
    editor_notice_keyed_edits(editor);
    timeline_keep(&editor->document.scene);
    if (editor->lesson || !(scene_changes(&editor->committed, &editor->document.scene) & PARAM_EDIT)) return;
    Document before = editor->document;
    before.scene = editor->committed;
    history_record(&editor->history, HISTORY_EDIT, &before, &editor->problem);
    editor->committed = editor->document.scene;
}

static void step_history(Editor *editor, bool (*take_step)(History *, Document *), const char *verb) {
    char source[FILE_PATH_SIZE];
    snprintf(source, sizeof source, "%s", editor->document.source);
    editor_commit(editor);
    if (!take_step(&editor->history, &editor->document)) {
        editor_toast(editor, "%s: no more steps", verb);
    } else if (strcmp(source, editor->document.source) != 0) {
        snap(editor);
        editor_toast(editor, "%s: %s", verb, editor_name(editor));
    } else {
        editor->committed = editor->document.scene;
        editor_toast(editor, "%s", verb);
    }
}

void editor_undo(Editor *editor) {
    step_history(editor, history_undo, "Undo");
}

void editor_redo(Editor *editor) {
    step_history(editor, history_redo, "Redo");
}

void editor_switch(Editor *editor, const char *source, const Scene *scene) {
    editor_commit(editor);
    if (history_record(&editor->history, HISTORY_SWITCH, &editor->document, &editor->problem))
        editor_replace(editor, source, scene);
}

void editor_reopen(Editor *editor) {
    editor_commit(editor);
    if (!history_reopen(&editor->history, &editor->document, &editor->problem)) return;
    snap(editor);
    editor_toast(editor, "Back at %s. Ctrl+S saves it", editor_name(editor));
}

void editor_reset(Editor *editor) {
    editor_commit(editor);
    editor->document.scene = editor->document.saved;
    editor_commit(editor);
    snap(editor);
    editor_toast(editor, "Reset %s", editor_name(editor));
}

bool editor_is_moving(const Editor *editor) {
    bool tweening = editor->lesson && (editor->lesson->easing_camera || editor->lesson->easing_control);
    return !editor->paused || tweening || editor->in_transition || has_rings(editor);
}

void editor_override(Editor *editor, Overrides overrides) {
    editor->overrides = overrides;
    memcpy(editor->overridden, editor->document.source, sizeof editor->overridden);
}

static const Editor *users_editor(const Editor *editor) {
    return editor->lesson ? &editor->lesson->suspended : editor;
}

bool editor_has_edits(const Editor *editor) {
    return document_has_edits(&users_editor(editor)->document) || users_editor(editor)->file_missing;
}

bool editor_is_builtin(const Editor *editor) {
    return scene_builtin_index(editor->document.source) >= 0;
}

const char *editor_name(const Editor *editor) {
    return path_name(users_editor(editor)->document.source);
}

void editor_toast(Editor *editor, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(editor->toast, sizeof editor->toast, format, arguments);
    va_end(arguments);
    editor->toast_seconds = TOAST_SECONDS;
}

void editor_clear_problem(Editor *editor) {
    editor->problem.text[0] = '\0';
}
