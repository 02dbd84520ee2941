#include "viewer/lesson_card.h"

#include "viewer/code_view.h"
#include "viewer/lesson.h"
#include "viewer/param_row.h"

#include <math.h>
#include <stdio.h>

enum {
    MAX_CARD_WIDTH = 1180,
    CODE_WIDTH = 640,
    MIN_TEXT_WIDTH = 330, /* beside the code; in less room they go above it */
    STEP_BUTTON = 60,
    PROGRESS_HEIGHT = 14,
    FILE_HEIGHT = 20,
    CONTROL_ROW = ROW_HEIGHT + GAP,
    FRAME_HEIGHT = PROGRESS_HEIGHT + BUTTON_HEIGHT + 2 * GAP + 2 * GAP, /* all but the body */
    LEAVE = -1,                                                         /* in place of a step to go to */
};

static const double MAX_HEIGHT = 0.55; /* of the picture; the rest of the body scrolls */

static bool is_wide(double width) {
    return width >= CODE_WIDTH + PADDING + MIN_TEXT_WIDTH;
}

static double text_height(const LessonStep *step, double width) {
    return ui_measure(UI_BODY, fmax(width, 1), step->text).y + GAP;
}

static double code_height(const LessonStep *step, double width) {
    return FILE_HEIGHT + code_view_height(step->lines, step->line_count, width - 2 * GAP) + 2 * GAP;
}

static double body_height(const LessonStep *step, double width) {
    if (!is_wide(width)) return CONTROL_ROW + text_height(step, width) + code_height(step, width);
    return fmax(text_height(step, width - CODE_WIDTH - PADDING) + CONTROL_ROW, code_height(step, CODE_WIDTH));
}

/* A bar for each step, which goes there when clicked. Returns the step that is wanted. */
static int progress(const Lesson *lesson, UiRect rect) {
    int wanted = lesson->index;
    double width = rect.width / lesson->steps.count;
    ui_push_id("progress");
    for (int i = 0; i < lesson->steps.count; i++) {
        const char *title = lesson->steps.list[i].title;
        UiRect bar = cut_left(&rect, width);
        UiItem item = ui_item(title, bar);
        UiColour colour = i == lesson->index  ? COLOUR_CURVE
                          : i < lesson->index ? COLOUR_CHOSEN
                                              : COLOUR_HOVER;
        ui_fill(rect_centred(bar, fmax(width - 3, 1), item.hovered ? 8 : 4), 2, colour);
        widget_tip(bar, title, NULL);
        if (item.clicked) wanted = i;
    }
    ui_pop_id();
    return wanted;
}

static int header(const Editor *editor, UiRect rect, int wanted) {
    int index = editor->lesson->index, count = editor->lesson->steps.count;
    bool last = index == count - 1;
    if (widget_icon_button(cut_right(&rect, BUTTON_HEIGHT), ICON_CROSS, BUTTON_QUIET, "Leave (L or Esc)"))
        wanted = LEAVE;
    cut_right(&rect, GAP);
    if (widget_button(cut_right(&rect, STEP_BUTTON), last ? "Finish" : "Next", BUTTON_CHOSEN,
                      last ? "Back to your scene" : "Right arrow"))
        wanted = last ? LEAVE : index + 1;
    cut_right(&rect, GAP);
    if (widget_button(cut_right(&rect, STEP_BUTTON), "Back", index ? BUTTON_PLAIN : BUTTON_DISABLED,
                      "Left arrow"))
        wanted = index - 1;
    cut_right(&rect, 2 * GAP);

    char place[32];
    snprintf(place, sizeof place, "%d of %d", index + 1, count);
    const char *title = lesson_step(editor)->title;
    double spare = rect.width - paint_text_width(UI_TITLE, title);
    if (spare > STEP_BUTTON) paint_text(rect, UI_BODY, ALIGN_RIGHT, COLOUR_FAINT, place);
    paint_text(rect, spare >= 0 ? UI_TITLE : UI_BODY, ALIGN_LEFT, COLOUR_TEXT, title);
    return wanted;
}

static void control(Editor *editor, UiRect row) {
    const LessonStep *step = lesson_step(editor);
    UiRect label = cut_left(&row, paint_text_width(UI_BODY, step->label) + 2 * GAP);
    paint_text(label, UI_BODY, ALIGN_LEFT, COLOUR_CURVE, step->label);
    widget_tip(label, step->control.param->help, "Up and Down change it too");
    if (step->slider.type == PARAM_SWITCH) row.width = VALUE_WIDTH / 2.0;
    ui_push_id(step->title); /* a drag or typed text does not carry over into the next step */
    param_row_control(editor, rect_centred(row, row.width, CONTROL_HEIGHT), step->control.param,
                      &step->slider, key_owner(&editor->document.scene, step->control));
    ui_pop_id();
}

static void code(const LessonStep *step, UiRect rect) {
    ui_fill(rect, ROUNDING, COLOUR_WELL);
    rect = rect_inset(rect, GAP, GAP);
    paint_text(rect_inset(cut_top(&rect, FILE_HEIGHT), GAP, 0), UI_SMALL, ALIGN_LEFT, COLOUR_FAINT,
               step->file);
    code_view_paint(rect, step->lines, step->line_count);
}

/* The words and the control beside the code, or else the control first, where it needs no scrolling. */
static void body(Editor *editor, UiRect rect) {
    const LessonStep *step = lesson_step(editor);
    bool wide = is_wide(rect.width);
    if (wide) {
        code(step, cut_right(&rect, CODE_WIDTH));
        cut_right(&rect, PADDING);
    }
    control(editor, wide ? cut_bottom(&rect, CONTROL_ROW) : cut_top(&rect, CONTROL_ROW));
    UiRect words = cut_top(&rect, text_height(step, rect.width));
    ui_text(UI_BODY, (UiPoint){words.x, words.y}, fmax(words.width, 1), COLOUR_TEXT, step->text);
    if (!wide) code(step, cut_top(&rect, code_height(step, rect.width)));
}

void lesson_card_build(Editor *editor, UiRect *picture) {
    Lesson *lesson = editor->lesson;
    double width = fmin(picture->width, MAX_CARD_WIDTH), inner = width - 2 * PADDING;
    /* As tall as the tallest step, so that the buttons stay under the pointer. */
    double tallest = 0;
    for (int i = 0; i < lesson->steps.count; i++)
        tallest = fmax(tallest, body_height(&lesson->steps.list[i], inner));
    double room = fmax(MAX_HEIGHT * picture->height - FRAME_HEIGHT, CONTROL_ROW);
    double height = FRAME_HEIGHT + fmin(tallest, room);
    UiRect card = rect_centred(cut_bottom(picture, height), width, height);
    cut_bottom(picture, GAP);
    lesson->covered = 1 - card.y / ui_screen().height;

    ui_begin_layer("lesson", card, UI_BACK);
    paint_card(card);
    cut_top(&card, GAP);
    cut_bottom(&card, 2 * GAP);
    int wanted = progress(lesson, rect_inset(cut_top(&card, PROGRESS_HEIGHT), PADDING, 0));
    wanted = header(editor, rect_inset(cut_top(&card, BUTTON_HEIGHT), PADDING, 0), wanted);
    cut_top(&card, GAP);
    UiRect inside = {card.x + PADDING, ui_begin_scroll(lesson_step(editor)->title, card), inner,
                     is_wide(inner) ? tallest : body_height(lesson_step(editor), inner)};
    body(editor, inside);
    ui_end_scroll(inside.y + inside.height);
    ui_end_layer();

    if (wanted == LEAVE)
        lesson_leave(editor);
    else if (wanted != lesson->index)
        lesson_go_to(editor, wanted);
}
