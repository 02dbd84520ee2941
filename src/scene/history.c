#include "scene/history.h"

#include "scene/param.h"

#include <stdlib.h>

struct HistoryStep {
    HistoryKind kind;
    Document other; /* the state to swap in */
    bool reopened;  /* a later step has reopened `other` */
};

bool document_has_edits(const Document *document) {
    return scene_changes(&document->saved, &document->scene) & PARAM_EDIT;
}

bool document_is_missing(const Document *document) {
    return document->stamp != 0 && file_stamp(document->source) == 0;
}

bool document_is_unsaved(const Document *document) {
    return document_has_edits(document) || document_is_missing(document);
}

/* Whether the step switches to an unsaved document. One that redo leads to is taken with its edits redone. */
static bool holds_unsaved(const History *history, int index, Document *document) {
    const HistoryStep *step = history->steps[index];
    if (step->kind != HISTORY_SWITCH || step->reopened) return false;
    *document = step->other;
    if (index >= history->done)
        while (++index < history->count && history->steps[index]->kind == HISTORY_EDIT)
            document->scene = history->steps[index]->other.scene;
    return document_is_unsaved(document);
}

static HistoryStep *remove_step(History *history, int index) {
    HistoryStep *step = history->steps[index];
    history->count--;
    history->done -= index < history->done;
    for (int i = index; i < history->count; i++) history->steps[i] = history->steps[i + 1];
    return step;
}

static void insert_step(History *history, int index, HistoryStep *step) {
    for (int i = history->count++; i > index; i--) history->steps[i] = history->steps[i - 1];
    history->steps[index] = step;
    history->done++;
}

static void forget_redo(History *history) {
    while (history->count > history->done) {
        Document document;
        bool unsaved = holds_unsaved(history, history->done, &document);
        HistoryStep *step = remove_step(history, history->done);
        if (unsaved) {
            step->other = document;
            insert_step(history, 0, step);
        } else {
            free(step);
        }
    }
}

static void forget_oldest(History *history) {
    Document document;
    for (int oldest = 0; history->count - oldest > HISTORY_STEPS;) {
        if (holds_unsaved(history, oldest, &document))
            oldest++;
        else
            free(remove_step(history, oldest));
    }
}

void history_destroy(History *history) {
    for (int i = 0; i < history->count; i++) free(history->steps[i]);
    free(history->steps);
    *history = (History){0};
}

bool history_record(History *history, HistoryKind kind, const Document *before, Error *error) {
    HistoryStep **steps = realloc(history->steps, (history->count + 1) * sizeof(HistoryStep *));
    if (steps) history->steps = steps;
    HistoryStep *step = steps ? malloc(sizeof *step) : NULL;
    if (!step) return error_system(error, "out of memory: this change cannot be undone");
    *step = (HistoryStep){.kind = kind, .other = *before};
    forget_redo(history);
    insert_step(history, history->count, step);
    forget_oldest(history);
    return true;
}

/* Undo and redo both swap the step with the document. */
static void swap_state(HistoryStep *step, Document *document) {
    Document left = *document;
    if (step->kind == HISTORY_SWITCH) {
        *document = step->other;
    } else {
        document->scene = step->other.scene;
        scene_copy_view(&document->scene, &left.scene);
    }
    step->other = left;
    step->reopened = false;
}

bool history_undo(History *history, Document *document) {
    if (history->done == 0) return false;
    swap_state(history->steps[--history->done], document);
    return true;
}

bool history_redo(History *history, Document *document) {
    if (history->done == history->count) return false;
    swap_state(history->steps[history->done++], document);
    return true;
}

static HistoryStep *find_unsaved(const History *history, int nth, Document *unsaved) {
    for (int i = history->count - 1; i >= 0; i--)
        if (holds_unsaved(history, i, unsaved) && nth-- == 0) return history->steps[i];
    return NULL;
}

bool history_unsaved(const History *history, int nth, Document *unsaved) {
    return find_unsaved(history, nth, unsaved) != NULL;
}

bool history_reopen(History *history, Document *document, Error *error) {
    Document unsaved;
    HistoryStep *step = find_unsaved(history, 0, &unsaved);
    if (!step) return true;
    step->reopened = true;
    if (!history_record(history, HISTORY_SWITCH, document, error)) {
        step->reopened = false;
        return false;
    }
    *document = unsaved;
    return true;
}
