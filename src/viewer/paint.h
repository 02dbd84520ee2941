/* RectCut layout, and the text, icons and cards that are painted into it. */
#pragma once

#include "viewer/theme.h"

#include <ui.h>

/* Each returns a strip from one side of `rect`, and leaves the rest in it. */
UiRect cut_left(UiRect *rect, double width);
UiRect cut_right(UiRect *rect, double width);
UiRect cut_top(UiRect *rect, double height);
UiRect cut_bottom(UiRect *rect, double height);

UiRect rect_inset(UiRect rect, double x, double y);

UiRect rect_centred(UiRect rect, double width, double height);

UiPoint rect_middle(UiRect rect);

UiColour colour_faded(UiColour colour, unsigned alpha);

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

/* One line, in the middle of the rectangle's height. One that is too long ends in an ellipsis. */
void paint_text(UiRect rect, UiFont font, Align align, UiColour colour, const char *text);
double paint_text_width(UiFont font, const char *text);

/* Drops leading folders until the path fits, in the small font. */
const char *paint_path_tail(const char *path, double width);

typedef enum {
    ICON_NONE,
    ICON_RIGHT,
    ICON_DOWN,
    ICON_CROSS,
    ICON_PLAY,
    ICON_PAUSE,
    ICON_UNDO,
    ICON_REDO,
    ICON_SWAP,
    ICON_FOLDER,
    ICON_SEARCH,
    ICON_CLOCK,
} Icon;

void paint_icon(UiRect rect, Icon icon, UiColour colour);

/* The sign of a key in time. */
void paint_diamond(UiPoint middle, double radius, UiColour colour, bool filled);

/* An arrowhead along a heading, as the top view has it: +x to the right, and +z down. */
void paint_dart(UiPoint middle, double degrees, double reach, UiColour colour);

/* The background of a dialog, menu or message. */
void paint_card(UiRect rect);

/* A hairline along the top of the rectangle. */
void paint_rule(UiRect rect);
