/* The file browser, which fills the dialogs that open, save, export or choose a file. */
#pragma once

#include "viewer/editor.h"
#include "viewer/folder.h"

#include <ui.h>

typedef struct {
    Dialog purpose;
    Folder folder;
    int selected; /* -1 for none */
    char name[FILE_PATH_SIZE];
    int format; /* an index into FORMATS, for a name with no extension */
    bool take_focus;
    Error error;
} Browser;

void browser_destroy(Browser *browser);

/* Sets it up for editor->dialog: beside the scene's file, or else where it was last. */
void browser_start(Browser *browser, const Editor *editor);

void browser_build(Browser *browser, Editor *editor, UiRect rect);

/* Enters the selected or typed folder, or picks the file. */
void browser_accept(Browser *browser, Editor *editor);
