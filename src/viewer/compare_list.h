/* The rows of the panel's Compare group: one for each pane beside the live scene, and one to add another. */
#pragma once

#include "viewer/editor.h"
#include "viewer/paint.h"

void compare_list_rows(Editor *editor, UiRect *column);
