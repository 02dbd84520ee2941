#include "viewer/editor_files.h"

#include "export/input_guard.h"
#include "platform/path.h"
#include "scene/param.h"
#include "scene/scene_file.h"
#include "scene/spectra.h"
#include "scene/tracks.h"
#include "viewer/editor_coast.h"
#include "viewer/editor_spectrum.h"
#include "viewer/file_watch.h"
#include "viewer/lesson.h"

#include <stdio.h>
#include <string.h>

bool editor_is_scene_name(const char *path) {
    return path_has_extension(path, ".ini");
}

bool editor_is_image_name(const char *path) {
    return path_has_extension(path, ".png") || path_has_extension(path, ".jpg") ||
           path_has_extension(path, ".jpeg");
}

bool editor_is_coast_name(const char *path) {
    return path_has_extension(path, ".asc") || editor_is_image_name(path);
}

/* A scene counts as loaded only when its spectrum, its map and its image have loaded too. */
static bool load(Editor *editor, const char *source, Scene *scene, const Overrides *overrides,
                 EditorRetry retry) {
    if (!scene_load(scene, source, &editor->problem)) return false;
    if (overrides && !overrides->apply(overrides->owner, scene, &editor->problem)) return false;
    if (!spectra_load(scene->wind_spectrum, &editor->problem)) return false;
    if (!editor_coast_is_ready(editor, scene, retry, source)) return false;
    bool same_image = strcmp(scene->texture_file, editor->image) == 0;
    if (!same_image && !editor_load_image(editor, scene->texture_file)) return false;
    editor_clear_problem(editor);
    return true;
}

void editor_open(Editor *editor, const char *source) {
    Scene scene;
    if (!load(editor, source, &scene, NULL, editor_open)) return;
    bool had_edits = editor_has_edits(editor);
    editor_switch(editor, source, &scene);
    editor_toast(editor, "Opened %s%s", editor_name(editor),
                 had_edits ? ". Ctrl+Z goes back to your unsaved edits" : "");
}

void editor_use_image(Editor *editor, const char *path) {
    char absolute[FILE_PATH_SIZE] = "";
    if (path[0] && !path_absolute(path, NULL, absolute, &editor->problem)) return;
    if (!editor_load_image(editor, absolute)) return;

    Scene *scene = &editor->document.scene;
    editor_commit(editor);
    memcpy(scene->texture_file, absolute, sizeof absolute);
    /* Make sure that the chosen image shows. */
    if (path[0]) scene->shading_texture = true;
    if (path[0] && scene->texture_strength == 0) scene->texture_strength = PARAM_UNSET;
    editor_commit(editor);
    editor_clear_problem(editor);
    editor_toast(editor, "Texture: %s", path[0] ? path_name(absolute) : "the built-in pattern");
}

static void ask_about(Editor *editor, const char *path, Dialog dialog) {
    if (path_absolute(path, NULL, editor->pending_path, &editor->problem)) editor->dialog = dialog;
}

void editor_drop(Editor *editor, const char *path) {
    if (editor->lesson)
        lesson_refuse(editor);
    else if (editor_is_image_name(path))
        ask_about(editor, path, DIALOG_DROPPED_IMAGE);
    else if (editor_is_coast_name(path))
        editor_use_coast(editor, path);
    else if (editor_is_spectrum_name(path))
        editor_use_spectrum(editor, path);
    else
        editor_open(editor, path);
}

static bool save_to(Editor *editor, const char *path) {
    Document *document = &editor->document;
    char absolute[FILE_PATH_SIZE];
    if (!path_absolute(path, NULL, absolute, &editor->problem)) return false;
    if (!inputs_save_scene(&document->scene, document->source, absolute, &editor->problem)) return false;
    if (strcmp(absolute, editor->overridden) == 0) editor->overridden[0] = '\0';
    /* Keep its versions in other panes linked to it under the new name. */
    for (int i = 0; i < editor->compare.count; i++) {
        Compared *other = &editor->compare.others[i];
        if (compared_is_version(other, document->source)) memcpy(other->source, absolute, sizeof absolute);
    }
    editor->version += editor->compare.count > 0;
    memcpy(document->source, absolute, sizeof absolute);
    document->saved = document->scene;
    document->stamp = document->noticed = file_stamp(absolute);
    editor->file_missing = false;
    editor_clear_problem(editor);
    editor_toast(editor, "Saved %s", editor_name(editor));
    return true;
}

bool editor_save(Editor *editor) {
    const Document *document = &editor->document;
    if (editor_is_builtin(editor)) {
        char path[FILE_PATH_SIZE];
        if (!file_create_numbered(document->source, "ini", path, &editor->problem)) return false;
        if (save_to(editor, path)) return true;
        remove(path);
        return false;
    }
    if (file_is_stream(document->source)) {
        editor->dialog = DIALOG_SAVE_AS;
        return false;
    }
    /* The file may have unloaded changes: the watcher lags, and a reload can fail or be declined. */
    uint64_t stamp = file_stamp(document->source);
    if (stamp == 0 || stamp == document->stamp) return save_to(editor, document->source);
    ask_about(editor, document->source, DIALOG_OVERWRITE);
    return false;
}

void editor_save_as(Editor *editor, const char *path) {
    char whole[FILE_PATH_SIZE + sizeof ".ini"];
    snprintf(whole, sizeof whole, "%s%s", path, editor_is_scene_name(path) ? "" : ".ini");
    bool is_loaded =
        file_is_same(whole, editor->document.source) && file_stamp(whole) == editor->document.stamp;
    if (file_stamp(whole) != 0 && !is_loaded)
        ask_about(editor, whole, DIALOG_OVERWRITE);
    else
        save_to(editor, whole);
}

static void export_to(Editor *editor, const char *path) {
    const Document *document = &editor->document;
    if (!inputs_export(&document->scene, document->source, &editor->compare, path, &editor->problem)) return;
    editor_clear_problem(editor);
    editor_toast(editor, "Exported %s", path_name(path));
}

void editor_export(Editor *editor, const char *path) {
    if (file_stamp(path) == 0)
        export_to(editor, path);
    else
        ask_about(editor, path, DIALOG_EXPORT_OVER);
}

static void quit_unless_undo_holds_edits(Editor *editor) {
    Document earlier;
    if (history_unsaved(&editor->history, 0, &earlier)) {
        memcpy(editor->pending_path, earlier.source, sizeof editor->pending_path);
        editor->dialog = DIALOG_QUIT_EARLIER;
    } else {
        editor->wants_quit = true;
    }
}

void editor_quit(Editor *editor) {
    lesson_leave(editor);
    if (document_is_unsaved(&editor->document))
        editor->dialog = DIALOG_QUIT;
    else
        quit_unless_undo_holds_edits(editor);
}

/* The camera, time and view stay where the user has them, except for those that changed in the file. */
static void reload(Editor *editor, const char *source) {
    Document *document = &editor->document;
    if (strcmp(source, document->source) != 0) return; /* saved under another name, while its map was read */
    Scene file;
    uint64_t stamp =
        file_stamp(document->source); /* before the read, so that a later write is still noticed */
    bool overridden = strcmp(document->source, editor->overridden) == 0;
    if (!load(editor, document->source, &file, overridden ? &editor->overrides : NULL, reload)) return;

    Scene merged = file;
    for (const Param *param = scene_params; param->key; param++) {
        if (param->flags & PARAM_VIEW && param_get(param, &file) == param_get(param, &document->saved))
            param_put(param, &merged, param_get(param, &document->scene));
    }
    editor_commit(editor);
    /* Record unsaved edits as a switch of document, which undo never drops. */
    if (document_has_edits(document)) {
        if (!history_record(&editor->history, HISTORY_SWITCH, document, &editor->problem)) return;
        editor->committed = merged;
    }
    tracks_apply(&merged);
    document->scene = editor->unkeyed = merged;
    document->saved = file;
    document->stamp = document->noticed = stamp;
    editor_commit(editor);
    editor_toast(editor, "Reloaded %s", editor_name(editor));
}

void editor_answer(Editor *editor, Answer answer) {
    Dialog dialog = editor->dialog;
    editor->dialog = DIALOG_NONE;
    if (answer == ANSWER_CANCEL) return;
    if (dialog == DIALOG_QUIT && (answer == ANSWER_NO || editor_save(editor)))
        quit_unless_undo_holds_edits(editor);
    if (dialog == DIALOG_QUIT_EARLIER && answer == ANSWER_NO) editor->wants_quit = true;
    if (dialog == DIALOG_QUIT_EARLIER && answer == ANSWER_YES) editor_reopen(editor);
    if (dialog == DIALOG_CHANGED && answer == ANSWER_YES) reload(editor, editor->document.source);
    if (dialog == DIALOG_OVERWRITE && answer == ANSWER_YES) save_to(editor, editor->pending_path);
    if (dialog == DIALOG_EXPORT_OVER && answer == ANSWER_YES) export_to(editor, editor->pending_path);
    if (dialog == DIALOG_DROPPED_IMAGE)
        (answer == ANSWER_YES ? editor_use_image : editor_use_coast)(editor, editor->pending_path);
}

static bool watch_scene(Editor *editor) {
    Document *document = &editor->document;
    if (editor_is_builtin(editor) || editor->dialog != DIALOG_NONE) return false;
    if (!file_watch_poll(document->source, document->noticed, &editor->seen_scene)) return false;
    document->noticed = editor->seen_scene;
    if (file_is_stream(document->source)) return false; /* a pipe can be read only once */
    if (document_has_edits(document))
        editor->dialog = DIALOG_CHANGED;
    else
        reload(editor, document->source);
    return true;
}

static bool watch_image(Editor *editor) {
    if (!editor->image[0] || !file_watch_poll(editor->image, editor->image_stamp, &editor->seen_image))
        return false;
    editor->image_stamp = editor->seen_image;
    if (editor_load_image(editor, editor->document.scene.texture_file)) {
        editor_clear_problem(editor);
        editor_toast(editor, "Reloaded %s", path_name(editor->image));
    }
    return true;
}

bool editor_watch(Editor *editor) {
    bool was_missing = editor->file_missing;
    editor->file_missing = document_is_missing(&editor->document);
    return watch_scene(editor) || watch_image(editor) || editor_coast_watch(editor) ||
           editor_spectrum_watch(editor) || editor->file_missing != was_missing;
}
