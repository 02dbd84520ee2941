#include "viewer/emergency_save.h"

#include "platform/interrupt.h"
#include "platform/path.h"
#include "platform/system.h"
#include "scene/scene_file.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* atexit passes no argument. */
static const Document *open_document;
static const History *open_history;

/* As FOLDER/NAME-unsaved-001.ini. */
static bool save_in(const char *folder, const Document *document, Error *error) {
    const char *name = path_name(document->source);
    int length = (int)(strlen(name) - (path_has_extension(name, ".ini") ? strlen(".ini") : 0));
    char stem[2 * FILE_PATH_SIZE], path[FILE_PATH_SIZE];
    snprintf(stem, sizeof stem, "%s/%.*s-unsaved", folder, length, name);
    if (!file_create_numbered(stem, "ini", path, error)) return false;
    if (!scene_save_from(&document->scene, document->source, path, SCENE_KEYS_NEEDED, error)) {
        remove(path);
        return false;
    }
    fprintf(stderr, "swell: %s was not saved, so it is kept as %s\n", name, path);
    return true;
}

/* Beside its file, or else in the working folder, or else at home. */
static void save(const Document *document) {
    char folder[FILE_PATH_SIZE];
    Error error;
    const char *home = getenv(SYSTEM_HOME_VARIABLE);
    bool saved = (path_folder(document->source, folder, &error) && save_in(folder, document, &error)) ||
                 save_in(".", document, &error) || (home && save_in(home, document, &error));
    if (!saved) fprintf(stderr, "swell: %s was not saved: %s\n", path_name(document->source), error.text);
}

static void save_all(void) {
    if (!open_document) return;
    if (document_is_unsaved(open_document)) save(open_document);
    Document earlier;
    for (int i = 0; history_unsaved(open_history, i, &earlier); i++) save(&earlier);
}

void emergency_save_arm(const Document *document, const History *history) {
    /* Xlib calls exit when it loses the display. */
    static bool registered;
    registered = registered || atexit(save_all) == 0;
    open_document = document;
    open_history = history;
    interrupt_catch(true);
}

void emergency_save_finish(void) {
    if (interrupt_count() > 0) save_all();
    open_document = NULL;
    interrupt_catch(false);
}
