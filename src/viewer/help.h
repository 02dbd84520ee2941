/* The card that lists the keys, made from the table of bindings. */
#pragma once

#include "viewer/editor.h"

#include <ui.h>

/* In the middle of the picture if it fits there, or else of the window. */
void help_build(Editor *editor, UiRect picture);
