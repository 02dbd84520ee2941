#include "viewer/editor_coast.h"

#include "platform/path.h"
#include "scene/coast.h"
#include "viewer/file_watch.h"

#include <stdio.h>
#include <string.h>

static bool request(Editor *editor, const char *path, EditorRetry retry, const char *argument) {
    EditorCoast *coast = &editor->coast;
    CoastState state = coast_request(path, &editor->problem);
    coast->retry = state == COAST_READING ? retry : NULL;
    if (state == COAST_FAILED) error_prefix(&editor->problem, "bed.file");
    if (state != COAST_READING) return state == COAST_READY;
    snprintf(coast->reading, sizeof coast->reading, "%s", path_name(path));
    snprintf(coast->argument, sizeof coast->argument, "%s", argument);
    return false;
}

bool editor_coast_is_ready(Editor *editor, const Scene *scene, EditorRetry retry, const char *argument) {
    if (!coast_is_used(scene) || !scene->bed_file[0]) return true;
    bool on_show = strcmp(scene->bed_file, editor->coast.watched) == 0 && coast_find(scene);
    return on_show || request(editor, scene->bed_file, retry, argument);
}

void editor_use_coast(Editor *editor, const char *path) {
    char absolute[FILE_PATH_SIZE] = "";
    editor->coast.retry = NULL;
    if (path[0] && !(path_absolute(path, NULL, absolute, &editor->problem) &&
                     request(editor, absolute, editor_use_coast, absolute)))
        return;

    Scene *scene = &editor->document.scene;
    editor_commit(editor);
    memcpy(scene->bed_file, absolute, sizeof absolute);
    if (path[0]) scene->bed_shape = BED_MAP;
    editor_commit(editor);
    editor_clear_problem(editor);
    if (path[0]) editor_toast(editor, "Bed: %s", path_name(absolute));
}

bool editor_coast_poll(Editor *editor) {
    EditorRetry retry = editor->coast.retry;
    if (!retry || coast_is_reading() || editor->dialog != DIALOG_NONE) return false;
    char argument[FILE_PATH_SIZE];
    memcpy(argument, editor->coast.argument, sizeof argument);
    editor->coast.retry = NULL;
    retry(editor, argument);
    return true;
}

static void reload(Editor *editor, const char *path) {
    if (strcmp(path, editor->document.scene.bed_file) != 0) return;
    uint64_t stamp = file_stamp(path);
    bool ready = request(editor, path, reload, path);
    if (!editor->coast.retry) editor->coast.stamp = stamp;
    if (!ready) return;
    editor_clear_problem(editor);
    editor_toast(editor, "Reloaded %s", path_name(path));
}

/* Undo, and the choice of shape, bring back a file that may have changed or gone since. Each version of a
 * file is tried once. */
bool editor_coast_watch(Editor *editor) {
    EditorCoast *coast = &editor->coast;
    const Scene *scene = &editor->document.scene;
    const char *path = coast_is_used(scene) ? scene->bed_file : "";
    if (coast->retry) return false;
    if (strcmp(path, coast->watched) != 0) {
        snprintf(coast->watched, sizeof coast->watched, "%s", path);
        coast->stamp = coast_stamp(path);
        if (!path[0] || coast->stamp != 0) return false;
    } else if (!path[0] || !file_watch_poll(path, coast->stamp, &coast->seen)) {
        return false;
    }
    reload(editor, path);
    return true;
}

bool editor_coast_notice(const Editor *editor, char *text, size_t size) {
    const Scene *scene = &editor->document.scene;
    if (editor->coast.retry) return snprintf(text, size, "Reading %s…", editor->coast.reading) > 0;
    if (scene->bed_shape != BED_MAP || scene->bed_file[0]) return false;
    return snprintf(text, size,
                    "The map has no file yet. Drop an .asc or a height image here, or choose Bed: File.") > 0;
}
