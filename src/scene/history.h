/* Undo and redo: the scenes before and after the one that is open. All zero is an empty history. */
#pragma once

#include "scene/scene.h"

/* Past this many steps, the oldest is forgotten, unless it holds an unsaved document. */
enum { HISTORY_STEPS = 200 };

/* A scene, and where it came from. */
typedef struct {
    Scene scene;
    Scene saved;                 /* as it was opened or last saved */
    char source[FILE_PATH_SIZE]; /* a built-in name, or an absolute path */
    uint64_t stamp;              /* the file's, when it was last loaded or saved; 0 if built in */
    uint64_t noticed; /* the latest stamp that the watcher handled, even if the reload was declined */
} Document;

typedef enum {
    HISTORY_EDIT,   /* undoing it keeps the view and the saved state */
    HISTORY_SWITCH, /* undoing it restores the whole document */
} HistoryKind;

typedef struct HistoryStep HistoryStep;

typedef struct {
    HistoryStep **steps;
    int count;
    int done; /* so many steps can be undone, and the rest redone */
} History;

void history_destroy(History *history);

/* Pushes an undo step and clears redo. Unsaved documents in redo move to the oldest end of undo. */
bool history_record(History *history, HistoryKind kind, const Document *before, Error *error);

/* Both return false, and change nothing, when there is no step to take. */
bool history_undo(History *history, Document *document);
bool history_redo(History *history, Document *document);

bool document_has_edits(const Document *document);

/* Whether it came from a file that has since been deleted or moved. */
bool document_is_missing(const Document *document);

/* Either of those. */
bool document_is_unsaved(const Document *document);

/* Copies the `nth` latest unsaved document that exists only in the history. False past the last. */
bool history_unsaved(const History *history, int nth, Document *unsaved);

/* Switches to the latest of those, as a new step. */
bool history_reopen(History *history, Document *document, Error *error);
