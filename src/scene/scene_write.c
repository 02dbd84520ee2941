/* The text that a scene is saved as. */
#include "scene/scene_text.h"

#include "platform/path.h"
#include "platform/system.h"
#include "scene/param.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { UNIT_COLUMN = 28 };

/* Always in quotes, so that spaces, # and ; are safe in it. */
static bool write_path(FILE *out, const char *absolute, const char *folder, Error *error) {
    char relative[FILE_PATH_SIZE];
    const char *path = absolute;
    if (absolute[0] && folder) {
        path_relative(absolute, folder, relative);
        path = relative;
    }
    fputc('"', out);
    for (const char *c = path; *c; c++) {
        if ((unsigned char)*c < ' ' && *c != '\t')
            return error_input(
                error, "a scene file cannot hold \"%s\", which has a control character; rename it", path);
        if (*c == '"') fputc('"', out);
        fputc(*c, out);
    }
    fputc('"', out);
    return true;
}

static bool write_setting(FILE *out, const Param *param, const void *owner, const char *folder,
                          Error *error) {
    if (param_is_replaced(param, owner)) return true;
    char value[PARAM_TEXT_SIZE];
    param_format(param, owner, value);
    int column = fprintf(out, "%s = ", param->key);
    if (param->type != PARAM_PATH)
        column += fprintf(out, "%s", value);
    else if (!write_path(out, value, folder, error))
        return error_locate(error, "%s.%s", param->section, param->key);
    if (param->unit[0])
        fprintf(out, "%*s # %s", column < UNIT_COLUMN ? UNIT_COLUMN - column : 0, "", param->unit);
    fputc('\n', out);
    return true;
}

static bool write_scene(FILE *out, const Scene *scene, const char *folder, Error *error) {
    fprintf(out, "# A scene for swell. `swell params` explains every key.\nformat = %d\n", SCENE_FORMAT);
    const char *section = "";
    for (const Param *param = scene_params; param->key; param++) {
        if (strcmp(param->section, section) != 0) fprintf(out, "\n[%s]\n", param->section);
        section = param->section;
        if (!write_setting(out, param, scene, folder, error)) return false;
    }
    for (const SceneWave *wave = scene->waves; wave < scene->waves + scene->wave_count; wave++) {
        fprintf(out, "\n[wave.%d]\n", wave->number);
        for (const Param *param = wave_params; param->key; param++)
            if (!write_setting(out, param, wave, folder, error)) return false;
    }
    return true;
}

char *scene_to_text(const Scene *scene, const char *folder, Error *error) {
    SystemText memory;
    FILE *out = system_text_open(&memory);
    bool written = out && write_scene(out, scene, folder, error);
    char *text = system_text_close(&memory);
    if (!text) written = error_system(error, "out of memory");
    if (written) return text;
    free(text);
    return NULL;
}
