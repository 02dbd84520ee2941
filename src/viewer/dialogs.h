/* The questions and the file browser, which take all input until they are answered. */
#pragma once

#include "viewer/editor.h"
#include "viewer/folder.h"

/* The file browser. All zero is ready for use. */
typedef struct {
    Dialog shown; /* that it was set up for */
    Folder folder;
    int selected; /* -1 for none */
    char name[FILE_PATH_SIZE];
    int format; /* of an export whose name does not say: its place in the row of formats */
    bool take_focus;
    Error error;
} Dialogs;

void dialogs_destroy(Dialogs *dialogs);

/* Shows editor->dialog, if there is one. */
void dialogs_build(Dialogs *dialogs, Editor *editor);

/* Enter takes the main button, Esc cancels, and D discards where that is on offer. */
void dialogs_press(Dialogs *dialogs, Editor *editor, int key);
