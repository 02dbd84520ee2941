#include "viewer/overlays.h"

#include "scene/loop.h"
#include "viewer/bindings.h"
#include "viewer/panel.h"
#include "viewer/widgets.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum {
    HELP_COLUMN = 376,
    HELP_KEYS = 120,
    HELP_ROW = 25,
    HELP_HEADING = 34,
    CAP_HEIGHT = 20,
    MESSAGE_WIDTH = 520,
    MESSAGE_PADDING = 11,
    FEWEST_POINTS = 4, /* per wave, for it to keep its shape */
};

/* ---- Help ---- */

static void paint_caps(UiRect rect, const char *label) {
    while (*label) {
        char cap[32];
        int length = (int)strcspn(label, " ");
        snprintf(cap, sizeof cap, "%.*s", length, label);
        label += length + (label[length] == ' ');
        for (char *space = strchr(cap, '_'); space; space = strchr(space, '_')) *space = ' ';

        double width = fmax(paint_text_width(UI_SMALL, cap) + 2 * GAP, CAP_HEIGHT + 2);
        UiRect key = rect_centred(cut_left(&rect, width), width, CAP_HEIGHT);
        cut_left(&rect, GAP - 2);
        ui_fill(key, ROUNDING - 1, COLOUR_HOVER);
        paint_text(key, UI_SMALL, ALIGN_CENTRE, COLOUR_TEXT, cap);
    }
}

static double help_height(const Binding *first, const Binding *end) {
    double height = 0;
    for (const Binding *row = first; row < end; row++) height += HELP_ROW + (row->heading ? HELP_HEADING : 0);
    return height;
}

/* The heading at which to start a second column, for the two to be most nearly level. */
static const Binding *help_split(const Binding *end) {
    const Binding *best = bindings;
    double half = help_height(bindings, end) / 2;
    for (const Binding *row = bindings; row < end; row++) {
        if (row->heading &&
            fabs(help_height(bindings, row) - half) < fabs(help_height(bindings, best) - half))
            best = row;
    }
    return best;
}

static void help_column(UiRect column, const Binding *first, const Binding *end) {
    for (const Binding *binding = first; binding < end; binding++) {
        if (binding->heading) {
            cut_top(&column, HELP_HEADING - HELP_ROW);
            paint_text(cut_top(&column, HELP_ROW), UI_BODY, ALIGN_LEFT, COLOUR_CURVE, binding->heading);
        }
        UiRect row = cut_top(&column, HELP_ROW);
        paint_caps(cut_left(&row, HELP_KEYS), binding->label);
        paint_text(row, UI_BODY, ALIGN_LEFT, COLOUR_DIM, binding->help);
    }
}

static void help(Editor *editor, UiRect picture) {
    const Binding *end = bindings;
    while (end->label) end++;
    UiRect screen = rect_inset(ui_screen(), GAP, GAP);
    int columns = screen.width >= 2 * (HELP_COLUMN + PADDING) ? 2 : 1;
    const Binding *split = columns == 2 ? help_split(end) : end;
    double width = columns * HELP_COLUMN + 2 * PADDING;
    double content = fmax(help_height(bindings, split), help_height(split, end));
    double height = fmin(GAP + HELP_HEADING + content + PADDING, screen.height);

    UiRect card = rect_centred(picture.width >= width ? picture : screen, width, height);
    ui_begin_layer("help", card, UI_FRONT);
    paint_card(card);
    card = rect_inset(card, GAP, GAP);
    UiRect title = cut_top(&card, HELP_HEADING);
    if (widget_icon_button(cut_right(&title, HELP_HEADING), ICON_CROSS, BUTTON_QUIET, NULL))
        editor->show_help = false;
    paint_text(rect_inset(title, PADDING - 2, 0), UI_TITLE, ALIGN_LEFT, COLOUR_TEXT, "Keys and mouse");
    UiRect column = {card.x + PADDING - 2, ui_begin_scroll("rows", card), HELP_COLUMN, content};
    help_column(column, bindings, split);
    column.x += HELP_COLUMN;
    help_column(column, split, end);
    ui_end_scroll(column.y + content);
    ui_end_layer();
}

/* ---- Messages ---- */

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

    ui_begin_layer(shown.id, card, shown.dismissable ? UI_FRONT : UI_GHOST);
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
    if (points >= FEWEST_POINTS) return;
    char text[160];
    snprintf(text, sizeof text,
             "The shortest wave has %.1f grid points, and needs %d. Page Up refines the grid.",
             floor(10 * points) / 10, FEWEST_POINTS);
    message(picture, (Message){"coarse grid", text, .stripe = COLOUR_WARNING});
}

void overlays_build(Editor *editor) {
    UiRect picture = ui_screen();
    cut_left(&picture, panel_inset(editor, picture.width));
    if (editor->show_help) help(editor, picture);

    picture = rect_inset(picture, PADDING, PADDING);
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
    if (editor->note_seconds > 0) message(&picture, (Message){"note", editor->note, .stripe = 0});
}
