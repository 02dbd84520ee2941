#include "export/export.h"

#include "export/bed_data.h"
#include "export/code.h"
#include "export/json.h"
#include "export/textures.h"
#include "platform/path.h"
#include "platform/system.h"
#include "platform/text.h"
#include "scene/keyed_sea.h"
#include "scene/scene_file.h"

#include <stdlib.h>
#include <string.h>

const ExportFormat export_formats[EXPORT_KINDS] = {
    [EXPORT_INI] = {".ini", "Scene", "A scene file that holds every setting"},
    [EXPORT_JSON] = {".json", "JSON", "The waves, noise and bed as numbers"},
    [EXPORT_GLSL] = {".glsl", "GLSL", "For OpenGL, WebGL 2 and three.js, with textures beside it"},
    [EXPORT_HLSL] = {".hlsl", "HLSL", "For Unity and Unreal, with textures beside it"},
    [EXPORT_GODOT] = {".gdshaderinc", "Godot", "For Godot 4, with textures beside it"},
    [EXPORT_C] = {".h", "C", "Heights and normals for C and C++, in one header"},
};

ExportKind export_kind(const char *path) {
    ExportKind kind = EXPORT_INI;
    while (kind < EXPORT_KINDS && !path_has_extension(path, export_formats[kind].extension)) kind++;
    return kind;
}

static bool save_json(const Frame *frame, const char *source, const char *path, Error *error) {
    cJSON *json = export_json(source, frame);
    char *text = cJSON_Print(json);
    cJSON_Delete(json);
    if (!text) return error_system(error, "out of memory");
    size_t length = strlen(text);
    text[length] = '\n';
    bool saved = file_write(path, text, length + 1, error);
    cJSON_free(text);
    return saved;
}

char *export_code(const Frame *frame, ExportKind kind, ExportName name, const char *textures,
                  ExportSources *find) {
    MemoryStream memory;
    Values v = {memory_stream_open(&memory), kind};
    if (v.out) {
        values_flag(v, "glsl", kind == EXPORT_GLSL);
        values_flag(v, "hlsl", kind == EXPORT_HLSL);
        values_flag(v, "c", kind == EXPORT_C);
        fputs(export_formats[kind].label, values_start(v, "LANGUAGE"));
        fputs(textures, values_start(v, "TEXTURES"));
        export_surface(v, frame->sea);
        if (kind != EXPORT_C) export_shading(v, frame);
    }
    char *values = memory_stream_close(&memory);
    FILE *out = memory_stream_open(&memory);
    if (out && values)
        export_expand(out, find, kind == EXPORT_C ? "assets/export/c.txt" : "assets/export/shader.txt",
                      values);
    free(values);
    char *text = memory_stream_close(&memory);
    out = text && *text ? memory_stream_open(&memory) : NULL;
    if (out) export_translate(out, text, kind, &name);
    free(text);
    return out ? memory_stream_close(&memory) : NULL;
}

/* Takes over the code. */
static char *with_bed_data(char *code, const SwellSea *sea) {
    const char *mark = code ? strstr(code, BED_DATA_MARK) : NULL;
    if (!mark) return code;
    MemoryStream memory;
    FILE *out = memory_stream_open(&memory);
    if (out) {
        fwrite(code, 1, mark - code, out);
        bed_data_print(out, sea);
        fputs(mark + strlen(BED_DATA_MARK), out);
    }
    free(code);
    return memory_stream_close(&memory);
}

static bool save_code(const Frame *frame, ExportKind kind, const char *path, Error *error) {
    ExportName name = export_name(path);
    ExportTextures textures = {0};
    bool saved = kind == EXPORT_C || export_textures_create(&textures, frame, path, name.text, error);
    char *code = saved ? export_code(frame, kind, name, textures.listing, embedded_find) : NULL;
    if (kind == EXPORT_C) code = with_bed_data(code, &frame->sea->surface);
    if (code) {
        FileContent files[EXPORT_TEXTURE_COUNT + 1] = {{path, code, strlen(code)}};
        memcpy(files + 1, textures.files, sizeof textures.files);
        saved = file_write_together(files, 1 + textures.count, error);
    } else if (saved) {
        saved = error_system(error, "out of memory");
    }
    free(code);
    export_textures_destroy(&textures);
    return saved;
}

bool export_scene(const Scene *scene, const char *source, const char *path, Error *error) {
    ExportKind kind = export_kind(path);
    if (kind == EXPORT_KINDS && !file_is_stream(path)) {
        error_input(error, "\"%s\" must end in ", path);
        for (int i = 0; i < EXPORT_KINDS; i++) {
            const char *joint = i == 0 ? "" : i < EXPORT_KINDS - 1 ? ", " : " or ";
            text_append(error->text, sizeof error->text, "%s%s", joint, export_formats[i].extension);
        }
        return false;
    }
    if (kind == EXPORT_INI || kind == EXPORT_KINDS) return scene_save(scene, path, error);

    Sea sea;
    if (kind != EXPORT_JSON && !bed_data_check(scene, error)) return false;
    if (!sea_resolve(&sea, scene, error)) return false;
    Frame frame = frame_default(scene, &sea, QUALITY_HIGH);
    return kind == EXPORT_JSON ? save_json(&frame, source, path, error)
                               : save_code(&frame, kind, path, error);
}
