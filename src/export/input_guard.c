#include "export/input_guard.h"

#include "export/export.h"
#include "platform/embedded.h"
#include "platform/text.h"
#include "scene/scene_file.h"

#include <stdio.h>

static bool guard_scene(const char *source, const Scene *scene, Error *error) {
    if (source && scene_builtin_index(source) < 0 && !file_guard(source, error)) return false;
    for (const Param *param = scene_params; scene && param->key; param++) {
        const char *path = (const char *)scene + param->offset;
        if (param->type == PARAM_PATH && path[0] && !file_guard(path, error)) return false;
    }
    return true;
}

bool inputs_guard(const char *source, const Scene *scene, const Compare *compare, Error *error) {
    for (int i = 0; compare && i < compare->count; i++)
        if (!guard_scene(compare->others[i].source, &compare->others[i].scene, error)) return false;
    return guard_scene(source, scene, error);
}

bool inputs_guard_shaders(const char *folder, Error *error) {
    for (const EmbeddedFile *file = embedded_files; file->name; file++) {
        char path[FILE_PATH_SIZE];
        size_t prefix = text_match(file->name, "shaders/");
        snprintf(path, sizeof path, "%s/%s", folder, file->name + prefix);
        if (prefix && !file_guard(path, error)) return false;
    }
    return true;
}

bool inputs_save_scene(const Scene *scene, const char *source, const char *path, Error *error) {
    int mark = file_guard_mark();
    bool saved =
        guard_scene(NULL, scene, error) && scene_save_from(scene, source, path, SCENE_KEYS_NEEDED, error);
    file_guard_release(mark);
    return saved;
}

bool inputs_export(const Scene *scene, const char *source, const Compare *compare, const char *path,
                   Error *error) {
    ExportKind kind = export_kind(path);
    bool as_scene = kind == EXPORT_INI || (kind == EXPORT_KINDS && file_is_stream(path));
    if (as_scene && scene_builtin_index(source) < 0 && file_is_same(source, path))
        return inputs_save_scene(scene, source, path, error);

    int mark = file_guard_mark();
    bool done = inputs_guard(source, scene, compare, error) &&
                (as_scene ? scene_save_from(scene, source, path, SCENE_KEYS_ALL, error)
                          : export_scene(scene, source, path, error));
    file_guard_release(mark);
    return done;
}
