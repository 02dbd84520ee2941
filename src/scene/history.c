#include "scene/history.h"

#include "scene/param.h"

#include <stdlib.h>

struct HistoryStep {
    HistoryKind kind;
    Document other; /* the side of the change that is not showing */
};

static void keep_first(History *history, int count) {
    while (history->count > count) free(history->steps[--history->count]);
}

static void forget_oldest(History *history) {
    free(history->steps[0]);
    history->count--;
    for (int i = 0; i < history->count; i++) history->steps[i] = history->steps[i + 1];
}

void history_destroy(History *history) {
    keep_first(history, 0);
    history->done = 0;
}

bool history_record(History *history, HistoryKind kind, const Document *before, Error *error) {
    HistoryStep *step = malloc(sizeof *step);
    if (!step) return error_system(error, "out of memory: this change cannot be undone");
    step->kind = kind;
    step->other = *before;

    keep_first(history, history->done);
    if (history->count == HISTORY_STEPS) forget_oldest(history);
    history->steps[history->count++] = step;
    history->done = history->count;
    return true;
}

/* Undo and redo are the same move: the step and the document trade places. */
static void cross(HistoryStep *step, Document *document) {
    Document left = *document;
    if (step->kind == HISTORY_SWITCH) {
        *document = step->other;
    } else {
        document->scene = step->other.scene;
        scene_copy_view(&document->scene, &left.scene);
    }
    step->other = left;
}

bool history_undo(History *history, Document *document) {
    if (history->done == 0) return false;
    cross(history->steps[--history->done], document);
    return true;
}

bool history_redo(History *history, Document *document) {
    if (history->done == history->count) return false;
    cross(history->steps[history->done++], document);
    return true;
}

bool document_has_edits(const Document *document) {
    return scene_changes(&document->saved, &document->scene) & PARAM_EDIT;
}

const Document *history_unsaved(const History *history, int *undos) {
    for (int i = history->done - 1; i >= 0; i--) {
        const HistoryStep *step = history->steps[i];
        if (step->kind != HISTORY_SWITCH || !document_has_edits(&step->other)) continue;
        if (undos) *undos = history->done - i;
        return &step->other;
    }
    return NULL;
}
