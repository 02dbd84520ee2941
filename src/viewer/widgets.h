/* The controls that the panel and the dialogs are made of. Each is laid out, painted and read in one call.
 * In the panel the keyboard reaches them too: see focus.h. */
#pragma once

#include "viewer/paint.h"

typedef enum {
    BUTTON_PLAIN,
    BUTTON_QUIET, /* no background until it is hovered */
    BUTTON_CHOSEN,
    BUTTON_DISABLED,
} ButtonStyle;

/* These return true when clicked. `tip` may be NULL. */
bool widget_button(UiRect rect, const char *label, ButtonStyle style, const char *tip);
bool widget_icon_button(UiRect rect, Icon icon, ButtonStyle style, const char *tip);

/* An item of a list, for the caller to paint over. */
UiItem widget_item(const char *id, UiRect rect, bool chosen);

void widget_switch(UiRect rect, bool *on);

/* True while it is held, and then it sets `*fraction`, from 0 to 1. The track is filled from `zero`. A
 * `faint` knob shows a derived value. */
bool widget_slider(UiRect rect, double *fraction, double zero, bool faint);

/* Shows `shown` until it is clicked, and then edits `text`. True when a new text is confirmed. */
bool widget_field(UiRect rect, const char *shown, UiColour colour, char *text, size_t size);

/* Side by side if they fit, and otherwise in a menu. True when one is picked. */
bool widget_choice(UiRect rect, const char *const *words, int count, int *chosen);

void widget_tabs(UiRect rect, const char *const *words, int count, int *chosen);

/* Whether the user asks for a row's default, with a right click or Delete. */
bool widget_reset(UiRect rect);

/* A box that opens the popup "menu" when clicked. */
void widget_menu_box(UiRect rect, UiFont font, const char *text);

/* Begins that popup under the box. `inside` gets the room for `height` points of items. */
bool widget_begin_menu(UiRect box, double height, UiRect *inside);

/* Cuts a row for one line of text from a menu. True when it is clicked. */
bool widget_menu_item(UiRect *list, const char *text, bool chosen);

bool widget_wants_tip(UiRect rect);

/* Shows the tooltip, if it is wanted. `detail` may be NULL. */
void widget_tip(UiRect rect, const char *text, const char *detail);
