#include "scene/scene_file.h"

#include "platform/embedded.h"
#include "platform/path.h"
#include "platform/text.h"
#include "scene/tracks.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { MAX_FILE_SIZE = 1 << 20 };

/* Each is assets/scenes/NAME.ini. */
static const char *const BUILTINS[] = {"ocean",  "lesson",  "fold",  "sunset", "moonlight", "pond",
                                       "lagoon", "fantasy", "storm", "gale",   "surf",      "squall"};
enum { BUILTIN_COUNT = sizeof BUILTINS / sizeof *BUILTINS };

const char *scene_builtin_name(int index) {
    return index >= 0 && index < BUILTIN_COUNT ? BUILTINS[index] : NULL;
}

int scene_builtin_count(void) {
    return BUILTIN_COUNT;
}

int scene_builtin_index(const char *name) {
    for (int i = 0; i < BUILTIN_COUNT; i++)
        if (strcasecmp(BUILTINS[i], name) == 0) return i;
    return -1;
}

static const char *builtin_text(int index) {
    char name[FILE_PATH_SIZE];
    snprintf(name, sizeof name, "assets/scenes/%s.ini", BUILTINS[index]);
    return embedded_find(name)->begin;
}

void scene_builtin_summary(int index, char *text, size_t size) {
    const char *line = builtin_text(index);
    line += strspn(line, "# ");
    snprintf(text, size, "%.*s", (int)strcspn(line, "\r\n"), line);
}

bool scene_source(const char *name_or_path, char source[FILE_PATH_SIZE], Error *error) {
    int index = scene_builtin_index(name_or_path);
    snprintf(source, FILE_PATH_SIZE, "%s", index < 0 ? name_or_path : BUILTINS[index]);
    return index >= 0 || path_absolute(name_or_path, NULL, source, error);
}

bool scene_load(Scene *scene, const char *name_or_path, Error *error) {
    int index = scene_builtin_index(name_or_path);
    if (index >= 0) {
        const char *text = builtin_text(index);
        return scene_from_text(scene, text, strlen(text), name_or_path, NULL, error);
    }
    size_t size = 0;
    char *text = file_read(name_or_path, MAX_FILE_SIZE, &size, error);
    if (!text && !strpbrk(name_or_path, "./"))
        for (int i = 0; i < BUILTIN_COUNT; i++)
            text_append(error->text, sizeof error->text, "%s%s", i ? ", " : ". The built-in scenes are ",
                        BUILTINS[i]);
    char folder[FILE_PATH_SIZE];
    bool loaded = text && path_folder(name_or_path, folder, error) &&
                  scene_from_text(scene, text, size, name_or_path, folder, error);
    free(text);
    return loaded;
}

/* NULL if it is not a plain file with a scene's text in it. */
static char *read_editable(const char *path, size_t *size) {
    Error unused;
    char *text = file_is_stream(path) ? NULL : file_read(path, MAX_FILE_SIZE, size, &unused);
    if (text && scene_text_is_editable(text, *size)) return text;
    free(text);
    return NULL;
}

/* A round-trip check, made before the old file is replaced. */
static bool check_text(const Scene *scene, const char *text, const char *path, const char *folder,
                       Error *error) {
    Scene again, played = *scene;
    played.free_camera = false;
    tracks_apply(&played);
    if (strlen(text) > MAX_FILE_SIZE)
        return error_input(error, "%.1500s would be too large to open: the limit is 1 MB", path);
    return scene_from_text(&again, text, strlen(text), path, folder, error) &&
           (!scene_changes(&played, &again) ||
            error_system(error, "%.1500s would not read back as this scene, so it is left as it was", path));
}

bool scene_save_from(const Scene *scene, const char *source, const char *path, SceneKeys keys, Error *error) {
    char own_folder[FILE_PATH_SIZE];
    if (!path_folder(path, own_folder, error)) return false;
    /* A stream has no folder, so it gets absolute paths. */
    const char *folder = file_is_stream(path) ? NULL : own_folder;

    size_t size = 0;
    char *old = read_editable(path, &size);
    if (!old && source && scene_builtin_index(source) < 0) old = read_editable(source, &size);
    char *text =
        old ? scene_edit_text(scene, old, size, folder, keys, error) : scene_to_text(scene, folder, error);
    bool saved =
        text && check_text(scene, text, path, folder, error) && file_write(path, text, strlen(text), error);
    free(text);
    free(old);
    return saved;
}

bool scene_save(const Scene *scene, const char *path, Error *error) {
    return scene_save_from(scene, NULL, path, SCENE_KEYS_ALL, error);
}
