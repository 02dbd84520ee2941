/* A scene file line by line, as the reader understood it, so that the writer can change it in place. */
#pragma once

#include "scene/key.h"

typedef enum { LINE_BLANK, LINE_COMMENT, LINE_FORMAT, LINE_SECTION, LINE_SETTING, LINE_UNREADABLE } LineKind;

/* It points into the text. A value includes its quotes, and from `end` to `next` is the line ending. A
 * section's value is empty, and follows its "]". Only settings and sections have a name, a value and a key.
 */
typedef struct {
    LineKind kind;
    const char *start, *name, *name_end, *value, *value_end, *end, *next;
    Key key; /* of a section: any of its keys, or one with no `param` */
} SceneLine;

typedef struct {
    Scene scene;      /* the result of the readable lines */
    SceneLine *lines; /* for the caller to free, also after a failure */
    int count;
} SceneLayout;

/* As scene_from_text, but it reads on past bad lines. It refuses only a text that is binary or full of them.
 */
bool scene_layout_read(SceneLayout *layout, const char *text, size_t size, const char *folder, Error *error);
