/* A scene file line by line, as the reader understood it, so that the writer can change it in place. */
#pragma once

#include "scene/key.h"

typedef enum {
    LINE_BLANK,
    LINE_COMMENT,
    LINE_FORMAT,
    LINE_SECTION,
    LINE_SETTING,
    LINE_KEYFRAME,
    LINE_KEYED,
    LINE_UNREADABLE
} LineKind;

/* Pointers into the text. Only settings and sections have a name, a value and a key. A value includes its
 * quotes; a section's is empty, after the "]". From `end` to `next` is the line ending. */
typedef struct {
    LineKind kind;
    const char *start, *name, *name_end, *value, *value_end, *end, *next;
    Key key;      /* of a section: any of its keys, or one with no `param` */
    int keyframe; /* the N of a [key.N], which is a LINE_KEYFRAME, and of its settings, which are LINE_KEYED
                   */
    bool under_heading; /* whether its section is just that */
} SceneLine;

typedef struct {
    Scene scene;      /* the result of the readable lines, before keys have set anything */
    SceneLine *lines; /* for the caller to free, also after a failure */
    int count;
} SceneLayout;

/* As scene_from_text, but continues past bad lines. Fails only on binary text or too many of them. */
bool scene_layout_read(SceneLayout *layout, const char *text, size_t size, const char *folder, Error *error);
