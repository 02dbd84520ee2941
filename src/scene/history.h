/* Undo and redo: the scenes before and after the one that is open. All zero is an empty history. */
#pragma once

#include "scene/scene.h"

/* Past this many steps, the oldest is forgotten. */
enum { HISTORY_STEPS = 200 };

/* A scene, and where it came from. */
typedef struct {
    Scene scene;
    Scene saved;                 /* as it was opened or last saved */
    char source[FILE_PATH_SIZE]; /* a built-in name, or an absolute path */
    uint64_t stamp;              /* the file's, when it was last read or written */
} Document;

typedef enum {
    HISTORY_EDIT,   /* undoing it leaves the view, and what has been saved since, as they are */
    HISTORY_SWITCH, /* undoing it brings back the whole of the earlier document */
} HistoryKind;

typedef struct HistoryStep HistoryStep;

typedef struct {
    HistoryStep *steps[HISTORY_STEPS];
    int count;
    int done; /* so many steps can be undone, and the rest redone */
} History;

void history_destroy(History *history);

/* Remembers how things stood before a change, and forgets what could be redone. */
bool history_record(History *history, HistoryKind kind, const Document *before, Error *error);

/* Both return false, and change nothing, when there is no step to take. */
bool history_undo(History *history, Document *document);
bool history_redo(History *history, Document *document);

bool document_has_edits(const Document *document);

/* The latest document that was left for another with unsaved edits, or NULL. `undos` may be NULL, or gets the
 * number of steps back to it. */
const Document *history_unsaved(const History *history, int *undos);
