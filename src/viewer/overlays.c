#include "viewer/overlays.h"

#include "scene/loop.h"
#include "viewer/editor_coast.h"
#include "viewer/help.h"
#include "viewer/lesson_card.h"
#include "viewer/panel.h"
#include "viewer/timeline_card.h"

#include <math.h>
#include <stdio.h>

enum {
    MESSAGE_WIDTH = 520,
    MESSAGE_PADDING = 11,
};

typedef struct {
    const char *id, *text;
    UiColour stripe;  /* 0 for none */
    bool at_top;      /* or else at the bottom */
    bool dismissable; /* the others let the pointer through */
} Message;

/* Cuts its room from `picture`, so that messages stack. True if it was dismissed. */
static bool message(UiRect *picture, Message shown) {
    double extra = 2 * PADDING + (shown.dismissable ? CONTROL_HEIGHT : 0);
    double wrap = fmax(fmin(MESSAGE_WIDTH, picture->width) - extra, 1);
    UiPoint size = ui_measure(UI_BODY, wrap, shown.text);
    double height = size.y + 2 * MESSAGE_PADDING;
    UiRect strip = shown.at_top ? cut_top(picture, height + GAP) : cut_bottom(picture, height + GAP);
    UiRect card = rect_centred(strip, size.x + extra, height);

    ui_begin_layer(shown.id, card, shown.dismissable ? UI_FRONT : UI_NO_INPUT);
    paint_card(card);
    ui_fill((UiRect){card.x + GAP, card.y + MESSAGE_PADDING, 3, size.y}, 2, shown.stripe);
    ui_text(UI_BODY, (UiPoint){card.x + PADDING, card.y + MESSAGE_PADDING}, wrap, COLOUR_TEXT, shown.text);
    UiRect corner = {card.x + card.width - CONTROL_HEIGHT - GAP, card.y + GAP + 1, CONTROL_HEIGHT,
                     CONTROL_HEIGHT};
    bool dismissed = shown.dismissable && widget_icon_button(corner, ICON_CROSS, BUTTON_QUIET, NULL);
    ui_end_layer();
    return dismissed;
}

static void coarse_grid_warning(const Editor *editor, UiRect *picture) {
    double points = frame_points_per_wave(&editor->frame);
    if (points >= MIN_POINTS_PER_WAVE) return;
    char text[160];
    snprintf(text, sizeof text,
             "The shortest wave has %.1f grid points, and needs %d. Page Up refines the grid.",
             floor(10 * points) / 10, MIN_POINTS_PER_WAVE);
    message(picture, (Message){"coarse grid", text, .stripe = COLOUR_WARNING});
}

void overlays_build(Editor *editor) {
    UiRect picture = ui_screen();
    cut_left(&picture, panel_inset(editor, picture.width));
    if (editor->show_help) help_build(editor, picture);

    picture = rect_inset(picture, PADDING, PADDING);
    if (editor->lesson) lesson_card_build(editor, &picture);
    if (editor->show_panel && !editor->show_help) timeline_card_build(editor, &picture);
    Message problem = {"problem", editor->problem.text, COLOUR_DANGER, .at_top = true, .dismissable = true};
    if (problem.text[0] && message(&picture, problem)) editor_clear_problem(editor);
    char recording[64];
    snprintf(recording, sizeof recording, "Recording: %.1f s. F9 stops it", editor->recorded_seconds);
    if (editor->recording)
        message(&picture, (Message){"recording", recording, COLOUR_DANGER, .at_top = true});
    char hits[32];
    snprintf(hits, sizeof hits, "Hits: %d", editor->hits);
    if (editor->hits > 0) message(&picture, (Message){"hits", hits, .at_top = true});
    /* With the panel hidden the picture stays clean, except just after a key. */
    if (editor->show_panel || editor->grid_seconds > 0) coarse_grid_warning(editor, &picture);
    char loop[LOOP_NOTICE_SIZE];
    if (editor->show_panel && loop_notice(&editor->document.scene, &editor->sea, editor->barrels, loop))
        message(&picture, (Message){"loop", loop, .stripe = COLOUR_WARNING});
    char coast[2 * sizeof editor->coast.reading];
    if (editor_coast_notice(editor, coast, sizeof coast))
        message(&picture, (Message){"coast", coast, .stripe = COLOUR_WARNING});
    if (editor->toast_seconds > 0) message(&picture, (Message){"toast", editor->toast, .stripe = 0});
}
