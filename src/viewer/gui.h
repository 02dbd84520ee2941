/* The GUI: the panel, the overlays and the dialogs. */
#pragma once

#include "viewer/dialogs.h"
#include "viewer/panel.h"

typedef struct {
    Panel panel;
    Dialogs dialogs;
    int width, height; /* pixels */
    double scale;      /* pixels to a point; 0 before the first gui_fit */
} Gui;

void gui_fit(Gui *gui, int width, int height, double scale);
void gui_destroy(Gui *gui);

/* Lays out the GUI and handles its input. It draws nothing, and is cheap enough to run for every event. */
void gui_pass(Gui *gui, Editor *editor, double seconds);

/* Draws the latest pass in the bound framebuffer. */
void gui_draw(const Gui *gui, const Editor *editor);

/* The picture's left edge, in pixels. */
int gui_picture_left(const Gui *gui, const Editor *editor);
