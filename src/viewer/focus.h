/* The keyboard's place in the panel. Like the UI, there is one at a time.
 *
 * In each pass the controls declare themselves as stops, from the top down. Stops side by side make a line.
 * An open menu has a place of its own, which the keys move even while the panel does not have them. */
#pragma once

#include <ui.h>

typedef enum {
    STOP_PLAIN,
    STOP_MAIN,  /* where Up and Down land in its line, or where a menu starts */
    STOP_FIELD, /* likewise, and it can be typed in */
} StopKind;

/* Stops that are declared outside these two are ignored. */
void focus_begin(void);
void focus_end(void);

/* Call it after painting the control, as it draws the ring. True when Enter is pressed on it. */
bool focus_stop(const char *id, UiRect rect, StopKind kind);

/* Moves to the stop just declared. */
void focus_come_here(void);

/* Takes Left or Right for the stop just declared: -1 or 1, ten times that with Shift, or else 0. If no
 * control takes them, they move along the line. */
int focus_steps(void);

/* Whether Delete is pressed on a stop inside `rect`. */
bool focus_deleted(UiRect rect);

/* For tooltips: the seconds for which the keys or the pointer, whichever moved last, have rested in `rect`.
 * Negative if they are elsewhere. */
double focus_rest_seconds(UiRect rect);

/* Call it at every key. It hides the tooltip until the focus moves. */
void focus_note_key(void);

/* Gives the panel the keys, where they or the pointer last were. */
void focus_enter(void);

/* The same on the line of the next stop that is declared. */
void focus_enter_next(void);

void focus_leave(void);
bool focus_is_on(void);
bool focus_has_place(void); /* there is a stop to come back to */
bool focus_is_on_field(void);

/* False if it is not a key that moves or works a stop. Run a pass after it. */
bool focus_press(int key, bool shift);
