/* Modal dialogs: questions and the file browser. */
#pragma once

#include "viewer/file_browser.h"

typedef struct {
    Dialog shown; /* in the last pass */
    Browser browser;
} Dialogs;

void dialogs_destroy(Dialogs *dialogs);

/* Shows editor->dialog, if there is one. */
void dialogs_build(Dialogs *dialogs, Editor *editor);

/* Enter takes the main button, Esc cancels, and a third button names its own key. */
void dialogs_press(Dialogs *dialogs, Editor *editor, int key);
