/* Editing the comparison's panes, and clicks on their water. An `index` is into compare.others, and one past
 * the last adds a pane. A failure becomes the `problem`. */
#pragma once

#include "viewer/editor.h"

void editor_pin(Editor *editor, int index);

void editor_compare_with(Editor *editor, int index, const char *source);

void editor_remove_pane(Editor *editor, int index);

/* Pins a copy, or leaves the comparison. */
void editor_toggle_compare(Editor *editor);

/* Lays out `main`, a frame of the editor's scene, with the other panes, and adds the rings. */
void editor_arrange(const Editor *editor, const Frame *main, int width, int height, Panes *panes);

/* A click at a point that is in pixels from the picture's top left corner. It fires the crossbow if the pane
 * has a ship, and otherwise starts a ring if there is water there. */
void editor_click(Editor *editor, int width, int height, double x, double y);

void editor_drop_barrel(Editor *editor);
