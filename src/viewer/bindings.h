/* What each key and mouse action does, in one table that both the input code and the help overlay read. */
#pragma once

#include "viewer/editor.h"

#include <GLFW/glfw3.h>

enum { BINDING_KEYS = 9 };

typedef struct {
    const char *heading; /* starts a new group in the help */
    const char *label;   /* for the help: key caps separated by spaces, with _ for a space within one */
    const char *help;
    int keys[BINDING_KEYS]; /* GLFW keys, each named for what the user's layout prints on it */
    int modifiers;
    bool repeats;
    /* At most one is set. Mouse rows have neither: input.c handles those. */
    void (*run)(Editor *editor);
    void (*run_nth)(Editor *editor, int which_key);
} Binding;

/* A row with no label ends it. */
extern const Binding bindings[];

/* `bindings`, or the lesson's table. */
const Binding *bindings_active(const Editor *editor);

/* Runs the key's action, if it has one. True if the action repeats while the key is held. */
bool bindings_press(Editor *editor, int key, int modifiers, bool repeat);
