#include "scene/scene_file.h"

#include "platform/embedded.h"
#include "platform/path.h"
#include "platform/text.h"
#include "scene/scene_text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { LARGEST_FILE = 1 << 20 };

/* Each is assets/scenes/NAME.ini. */
static const char *const BUILTINS[] = {"ocean", "lesson", "fold",    "sunset", "moonlight",
                                       "pond",  "lagoon", "fantasy", "storm"};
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
    char *text = file_read(name_or_path, LARGEST_FILE, &size, error);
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

bool scene_save(const Scene *scene, const char *path, Error *error) {
    /* There is no telling where a stream ends up, so it gets absolute paths. */
    char folder[FILE_PATH_SIZE];
    if (!path_folder(path, folder, error)) return false;
    char *text = scene_to_text(scene, file_is_stream(path) ? NULL : folder, error);
    bool saved = text && file_write(path, text, strlen(text), error);
    free(text);
    return saved;
}
