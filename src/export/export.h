/* A scene as a file for use elsewhere: a scene file, JSON, or code that needs nothing of swell. */
#pragma once

#include "scenery/world/frame.h"

typedef enum {
    EXPORT_INI,
    EXPORT_JSON,
    EXPORT_GLSL,
    EXPORT_HLSL,
    EXPORT_GODOT,
    EXPORT_C,
    EXPORT_KINDS
} ExportKind;

typedef struct {
    const char *extension;
    const char *label; /* a word or two */
    const char *about;
} ExportFormat;

extern const ExportFormat export_formats[EXPORT_KINDS];

/* By the path's extension; EXPORT_KINDS if it is none of them. */
ExportKind export_kind(const char *path);

/* Writes the kind that the path's extension names, and for a shader its textures beside it: all of them or
 * none. A stream with no extension gets a scene file. `source` is the scene's name. */
bool export_scene(const Scene *scene, const char *source, const char *path, Error *error);
