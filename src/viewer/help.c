#include "viewer/help.h"

#include "viewer/bindings.h"
#include "viewer/widgets.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum { COLUMN_WIDTH = 376, KEYS_WIDTH = 120, LINE_HEIGHT = 23, HEADING_HEIGHT = 32, CAP_HEIGHT = 20 };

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
    for (const Binding *row = first; row < end; row++)
        height += LINE_HEIGHT + (row->heading ? HEADING_HEIGHT : 0);
    return height;
}

/* The heading that best balances two columns. */
static const Binding *help_split(const Binding *first, const Binding *end) {
    const Binding *best = first;
    double half = help_height(first, end) / 2;
    for (const Binding *row = first; row < end; row++) {
        if (row->heading && fabs(help_height(first, row) - half) < fabs(help_height(first, best) - half))
            best = row;
    }
    return best;
}

static void help_column(UiRect column, const Binding *first, const Binding *end) {
    for (const Binding *binding = first; binding < end; binding++) {
        if (binding->heading) {
            cut_top(&column, HEADING_HEIGHT - LINE_HEIGHT);
            paint_text(cut_top(&column, LINE_HEIGHT), UI_BODY, ALIGN_LEFT, COLOUR_CURVE, binding->heading);
        }
        UiRect row = cut_top(&column, LINE_HEIGHT);
        paint_caps(cut_left(&row, KEYS_WIDTH), binding->label);
        paint_text(row, UI_BODY, ALIGN_LEFT, COLOUR_DIM, binding->help);
    }
}

void help_build(Editor *editor, UiRect picture) {
    const Binding *first = bindings_active(editor), *end = first;
    while (end->label) end++;
    UiRect screen = rect_inset(ui_screen(), GAP, GAP);
    int columns = screen.width >= 2 * (COLUMN_WIDTH + PADDING) ? 2 : 1;
    const Binding *split = columns == 2 ? help_split(first, end) : end;
    double width = columns * COLUMN_WIDTH + 2 * PADDING;
    double content = fmax(help_height(first, split), help_height(split, end));
    double height = fmin(GAP + HEADING_HEIGHT + content + PADDING, screen.height);

    UiRect card = rect_centred(picture.width >= width ? picture : screen, width, height);
    ui_begin_layer("help", card, UI_FRONT);
    paint_card(card);
    card = rect_inset(card, GAP, GAP);
    UiRect title = cut_top(&card, HEADING_HEIGHT);
    if (widget_icon_button(cut_right(&title, HEADING_HEIGHT), ICON_CROSS, BUTTON_QUIET, NULL))
        editor->show_help = false;
    paint_text(rect_inset(title, PADDING - 2, 0), UI_TITLE, ALIGN_LEFT, COLOUR_TEXT, "Keys and mouse");
    UiRect column = {card.x + PADDING - 2, ui_begin_scroll("rows", card), COLUMN_WIDTH, content};
    help_column(column, first, split);
    column.x += COLUMN_WIDTH;
    help_column(column, split, end);
    ui_end_scroll(column.y + content);
    ui_end_layer();
}
