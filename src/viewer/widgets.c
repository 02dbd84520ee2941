#include "viewer/widgets.h"

#include "viewer/focus.h"

#include <math.h>
#include <stdio.h>

enum { KNOB = 12, TRACK = 4, SWITCH_WIDTH = 32, SWITCH_HEIGHT = 18, TIP_WIDTH = 280, TIP_PADDING = 10 };

static const double TIP_DELAY = 0.45; /* seconds */

/* Paints a button's background, and gives the colour for its content. */
static bool press_with_pointer(const char *id, UiRect rect, ButtonStyle style, const char *tip,
                               UiColour *text_colour) {
    static const struct {
        UiColour rest, hovered, text_colour;
    } styles[] = {
        [BUTTON_PLAIN] = {COLOUR_CONTROL, COLOUR_HOVER, COLOUR_TEXT},
        [BUTTON_QUIET] = {0, COLOUR_HOVER, COLOUR_DIM},
        [BUTTON_CHOSEN] = {COLOUR_CHOSEN, 0x26798DFFU, COLOUR_TEXT},
        [BUTTON_DISABLED] = {0x1A242FFFU, 0x1A242FFFU, 0x55646FFFU},
    };
    UiItem item = ui_item(id, rect);
    ui_fill(rect, ROUNDING, item.hovered ? styles[style].hovered : styles[style].rest);
    if (tip) widget_tip(rect, tip, NULL);
    *text_colour = styles[style].text_colour;
    return item.clicked && style != BUTTON_DISABLED;
}

static bool press(const char *id, UiRect rect, ButtonStyle style, const char *tip, UiColour *text_colour) {
    bool clicked = press_with_pointer(id, rect, style, tip, text_colour);
    return (focus_stop(id, rect, STOP_PLAIN) && style != BUTTON_DISABLED) || clicked;
}

bool widget_button(UiRect rect, const char *label, ButtonStyle style, const char *tip) {
    UiColour text_colour;
    bool clicked = press(label, rect, style, tip, &text_colour);
    paint_text(rect, rect.height < BUTTON_HEIGHT ? UI_SMALL : UI_BODY, ALIGN_CENTRE, text_colour, label);
    return clicked;
}

bool widget_icon_button(UiRect rect, Icon icon, ButtonStyle style, const char *tip) {
    char id[16];
    snprintf(id, sizeof id, "icon %d", icon);
    UiColour text_colour;
    bool clicked = press(id, rect, style, tip, &text_colour);
    paint_icon(rect, icon, text_colour);
    return clicked;
}

UiItem widget_item(const char *id, UiRect rect, bool chosen) {
    UiItem item = ui_item(id, rect);
    if (chosen || item.hovered) ui_fill(rect, ROUNDING, chosen ? COLOUR_CHOSEN : COLOUR_CONTROL);
    item.clicked |= focus_stop(id, rect, chosen ? STOP_MAIN : STOP_PLAIN);
    return item;
}

void widget_switch(UiRect rect, bool *on) {
    UiItem item = ui_item("switch", rect);
    if (item.clicked) *on = !*on;
    UiRect pill = rect_centred(cut_right(&rect, SWITCH_WIDTH), SWITCH_WIDTH, SWITCH_HEIGHT);
    UiRect whole = rect_inset(pill, -2, -2);
    UiColour off = item.hovered ? COLOUR_HOVER : COLOUR_CONTROL;
    ui_fill(pill, SWITCH_HEIGHT, *on ? COLOUR_CHOSEN : off);
    UiRect end = *on ? cut_right(&pill, SWITCH_HEIGHT) : cut_left(&pill, SWITCH_HEIGHT);
    ui_disc(end, KNOB, *on ? COLOUR_TEXT : COLOUR_FAINT);
    if (focus_stop("switch", whole, STOP_MAIN)) *on = !*on;
    int steps = focus_steps();
    if (steps) *on = steps > 0;
}

bool widget_slider(UiRect rect, double *fraction, double zero, bool faint) {
    UiItem item = ui_item("slider", rect);
    UiRect step_history = rect_inset(rect, KNOB / 2.0, 0);
    if (item.held) *fraction = (ui_pointer().x - step_history.x) / step_history.width;
    *fraction = fmin(fmax(*fraction, 0), 1);

    UiRect knob = {step_history.x + *fraction * step_history.width, rect.y, 0, rect.height};
    UiRect track = rect_centred(rect, rect.width, TRACK);
    ui_fill(track, TRACK, COLOUR_HOVER);
    double from = zero > 0 ? step_history.x + zero * step_history.width : rect.x;
    if (!faint)
        ui_fill((UiRect){fmin(from, knob.x), track.y, fabs(knob.x - from), TRACK}, TRACK, COLOUR_ACCENT);
    ui_disc(knob, item.hovered || item.held ? KNOB + 2 : KNOB, faint ? COLOUR_FAINT : COLOUR_TEXT);
    return item.held;
}

bool widget_field(UiRect rect, const char *shown, UiColour colour, char *text, size_t size) {
    ui_fill(rect, ROUNDING, COLOUR_CONTROL);
    UiEntry entry = ui_entry("field", rect, text, size, focus_stop("field", rect, STOP_FIELD));
    if (entry == UI_ENTRY_TYPING) focus_come_here(); /* Tab moves the typing from field to field */
    if (entry == UI_ENTRY_TYPING)
        ui_fill(rect_inset(cut_bottom(&rect, 1), ROUNDING, 0), 0, COLOUR_ACCENT);
    else
        paint_text(rect_inset(rect, GAP, 0), UI_SMALL, ALIGN_RIGHT, colour, shown);
    return entry == UI_ENTRY_DONE;
}

void widget_menu_box(UiRect rect, UiFont font, const char *text) {
    UiColour text_colour;
    bool clicked = press_with_pointer("menu box", rect, BUTTON_PLAIN, NULL, &text_colour);
    if (focus_stop("menu box", rect, STOP_MAIN) || clicked) ui_open_popup("menu");
    paint_icon(cut_right(&rect, rect.height), ICON_DOWN, COLOUR_DIM);
    cut_left(&rect, rect.height / 3);
    paint_text(rect, font, ALIGN_LEFT, text_colour, text);
}

bool widget_begin_menu(UiRect box, double height, UiRect *inside) {
    UiRect card = {box.x, box.y + box.height + 2, box.width, height + 2 * GAP};
    if (!ui_begin_popup("menu", &card)) return false;
    paint_card(card);
    *inside = rect_inset(card, GAP, GAP);
    return true;
}

bool widget_menu_item(UiRect *list, const char *text, bool chosen) {
    UiRect item = cut_top(list, ROW_HEIGHT);
    bool clicked = widget_item(text, item, chosen).clicked;
    paint_text(rect_inset(item, GAP, 0), UI_BODY, ALIGN_LEFT, COLOUR_TEXT, text);
    return clicked;
}

/* Left and Right, for the stop just declared. */
static void step_choice(int count, int *chosen) {
    int steps = focus_steps();
    if (steps > 0 && *chosen < count - 1) ++*chosen;
    if (steps < 0 && *chosen > 0) --*chosen;
}

static bool choose_from_menu(UiRect rect, const char *const *words, int count, int *chosen) {
    widget_menu_box(rect, UI_SMALL, words[*chosen]);
    int before = *chosen;
    step_choice(count, chosen);
    UiRect list;
    if (!widget_begin_menu(rect, count * ROW_HEIGHT, &list)) return *chosen != before;
    bool picked = false;
    for (int i = 0; i < count; i++) {
        if (!widget_menu_item(&list, words[i], i == *chosen)) continue;
        *chosen = i;
        picked = true;
    }
    ui_end_popup(picked);
    return picked;
}

static double spare_width(UiRect rect, UiFont font, const char *const *words, int count) {
    for (int i = 0; i < count; i++) rect.width -= paint_text_width(font, words[i]);
    return rect.width;
}

bool widget_choice(UiRect rect, const char *const *words, int count, int *chosen) {
    double spare = spare_width(rect, UI_SMALL, words, count);
    if (spare < count * 2 * GAP) return choose_from_menu(rect, words, count, chosen);

    ui_fill(rect, ROUNDING, COLOUR_CONTROL);
    int before = *chosen;
    UiRect rest = rect;
    for (int i = 0; i < count; i++) {
        UiRect segment = cut_left(&rest, paint_text_width(UI_SMALL, words[i]) + spare / count);
        UiColour colour;
        if (press_with_pointer(words[i], segment, i == before ? BUTTON_CHOSEN : BUTTON_QUIET, NULL, &colour))
            *chosen = i;
        paint_text(segment, UI_SMALL, ALIGN_CENTRE, colour, words[i]);
    }
    if (focus_stop("choice", rect, STOP_MAIN)) *chosen = (before + 1) % count;
    step_choice(count, chosen);
    return *chosen != before;
}

void widget_tabs(UiRect rect, const char *const *words, int count, int *chosen) {
    double spare = spare_width(rect, UI_BODY, words, count);
    UiRect ring = rect;
    for (int i = 0, before = *chosen; i < count; i++) {
        UiRect tab = cut_left(&rect, paint_text_width(UI_BODY, words[i]) + spare / count);
        UiItem item = ui_item(words[i], tab);
        if (item.clicked) *chosen = i;
        paint_text(tab, UI_BODY, ALIGN_CENTRE, i == before || item.hovered ? COLOUR_TEXT : COLOUR_FAINT,
                   words[i]);
        if (i != before) continue;
        ring = rect_inset(tab, 0, GAP - 1);
        ui_fill(cut_bottom(&tab, 2), 1, COLOUR_CURVE);
    }
    focus_stop("tabs", ring, STOP_MAIN);
    step_choice(count, chosen);
}

bool widget_reset(UiRect rect) {
    return ui_right_clicked(rect) || focus_deleted(rect);
}

bool widget_wants_tip(UiRect rect) {
    return focus_rest_seconds(rect) > TIP_DELAY;
}

void widget_tip(UiRect rect, const char *text, const char *detail) {
    if (!widget_wants_tip(rect)) return;
    UiPoint size = ui_measure(UI_BODY, TIP_WIDTH, text);
    UiPoint more = detail ? ui_measure(UI_SMALL, TIP_WIDTH, detail) : (UiPoint){0, -GAP};
    /* Beside the panel, where it hides no control. */
    UiRect card = {PANEL_WIDTH + GAP, rect.y - GAP, fmax(size.x, more.x) + 2 * TIP_PADDING,
                   size.y + GAP + more.y + 2 * TIP_PADDING};
    ui_begin_tooltip(&card);
    paint_card(card);
    UiPoint at = {card.x + TIP_PADDING, card.y + TIP_PADDING};
    ui_text(UI_BODY, at, TIP_WIDTH, COLOUR_TEXT, text);
    if (detail) ui_text(UI_SMALL, (UiPoint){at.x, at.y + size.y + GAP}, TIP_WIDTH, COLOUR_FAINT, detail);
    ui_end_tooltip();
}
