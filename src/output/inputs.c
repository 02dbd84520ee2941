#include "output/inputs.h"

#include "output/export.h"
#include "platform/path.h"
#include "scene/scene_file.h"

#include <dirent.h>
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

static bool is_shader_name(const char *name) {
    return path_has_extension(name, ".glsl") || path_has_extension(name, ".vert") ||
           path_has_extension(name, ".frag");
}

/* A folder that cannot be read is reported when its shaders are. */
bool inputs_guard_shaders(const char *folder, Error *error) {
    DIR *listing = opendir(folder);
    if (!listing) return true;
    bool guarded = true;
    for (const struct dirent *entry; guarded && (entry = readdir(listing));) {
        char path[FILE_PATH_SIZE];
        bool fits = snprintf(path, sizeof path, "%s/%s", folder, entry->d_name) < FILE_PATH_SIZE;
        if (fits && is_shader_name(path)) guarded = file_guard(path, error);
    }
    closedir(listing);
    return guarded;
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
