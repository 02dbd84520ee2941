#include "viewer/timeline_card.h"

#include "scene/camera_path.h"
#include "scene/timeline_text.h"
#include "viewer/editor_keys.h"
#include "viewer/param_row.h"

#include <math.h>
#include <stdio.h>

enum {
    CARD_PADDING = 10,
    RULER_HEIGHT = 40,
    KEY_WIDTH = 18,
    LEAST_TICK_GAP = 56,
    LEAST_WIDTH = 300,
    DRAG_POINTS = 4, /* a key stays put until the pointer has gone so far */
    SNAP_POINTS = 5,
    TEXT_SIZE = 128,
};

static const double LEAST_SECONDS = 15,
                    SPARE = 0.25; /* that the ruler shows; and after the last key, as a share */

/* The first of 1, 2, 5, 10 and so on that is no less. */
static double round_step(double least) {
    double decade = pow(10, floor(log10(least))), share = least / decade;
    return decade * (share <= 1 ? 1 : share <= 2 ? 2 : share <= 5 ? 5 : 10);
}

/* All the keys, and room for another. */
static void fit_ruler(TimelineView *view, const Timeline *timeline) {
    double first = timeline->keyframes[0].time, last = timeline->keyframes[timeline->keyframe_count - 1].time;
    double span = fmax(last - first, LEAST_SECONDS / (1 + SPARE));
    view->from = first >= 0 && first < span ? 0 : first - SPARE * span / 2;
    view->to = first + (1 + SPARE) * span;
}

static double x_of(const TimelineView *view, UiRect ruler, double time) {
    return ruler.x + ruler.width * (time - view->from) / (view->to - view->from);
}

/* Rounded to what a point of the ruler can tell, and drawn to a round time that is near. */
static double time_at(const TimelineView *view, UiRect ruler, double x) {
    double per_point = (view->to - view->from) / ruler.width,
           time = view->from + fmin(fmax(x - ruler.x, 0), ruler.width) * per_point;
    double step = round_step(LEAST_TICK_GAP * per_point / 2);
    if (fabs(remainder(time, step)) > SNAP_POINTS * per_point) step = round_step(2 * per_point);
    return step < 1 ? round(time / step) / round(1 / step) + 0.0 : step * round(time / step) + 0.0;
}

static void paint_ticks(const TimelineView *view, UiRect ruler) {
    double step = round_step(LEAST_TICK_GAP * (view->to - view->from) / ruler.width);
    for (int64_t i = (int64_t)ceil(view->from / step); (double)i * step <= view->to; i++) {
        double x = x_of(view, ruler, (double)i * step);
        char text[TEXT_SIZE];
        snprintf(text, sizeof text, "%.10g s", (double)i * step);
        ui_fill((UiRect){x, ruler.y, 1, ruler.height}, 0, COLOUR_RULE);
        if (x + paint_text_width(UI_SMALL, text) < ruler.x + ruler.width)
            paint_text((UiRect){x + 4, ruler.y, 2 * LEAST_TICK_GAP, ruler.height / 2}, UI_SMALL, ALIGN_LEFT,
                       COLOUR_FAINT, text);
    }
}

/* The key that a press here would take, or NULL. */
static const Keyframe *key_under(const Editor *editor, UiRect ruler, UiPoint pointer) {
    const Timeline *timeline = timeline_of(&editor->document.scene);
    const Keyframe *nearest = NULL;
    double least = pointer.y > ruler.y + ruler.height * 0.4 ? KEY_WIDTH / 2.0 : 0;
    for (const Keyframe *key = timeline->keyframes; key < timeline->keyframes + timeline->keyframe_count;
         key++) {
        double gap = fabs(x_of(&editor->timeline_view, ruler, key->time) - pointer.x);
        if (gap >= least) continue;
        least = gap;
        nearest = key;
    }
    return nearest;
}

static void follow_press(Editor *editor, UiRect ruler, bool held) {
    TimelineView *view = &editor->timeline_view;
    UiPoint pointer = ui_pointer();
    if (held && view->press == PRESS_NONE) {
        const Keyframe *key = key_under(editor, ruler, pointer);
        view->press = key ? PRESS_ON_KEY : PRESS_SCRUBBING;
        view->press_x = pointer.x;
        if (key) editor_go_to_key(editor, key->time);
    }
    if (!held) view->press = PRESS_NONE;
    if (view->press == PRESS_ON_KEY && fabs(pointer.x - view->press_x) > DRAG_POINTS)
        view->press = PRESS_MOVING_KEY;
    if (view->press == PRESS_MOVING_KEY) editor_move_key(editor, time_at(view, ruler, pointer.x));
    if (view->press != PRESS_SCRUBBING) return;
    editor->paused = true;
    camera_path_set_time(&editor->document.scene, time_at(view, ruler, pointer.x));
}

static void ruler_build(Editor *editor, UiRect well) {
    const Scene *scene = &editor->document.scene;
    TimelineView *view = &editor->timeline_view;
    UiRect ruler = rect_inset(well, KEY_WIDTH / 2.0 + 2, 0);
    if (view->press == PRESS_NONE) fit_ruler(view, timeline_of(scene));
    UiItem item = ui_item("ruler", well);
    follow_press(editor, ruler, item.held);
    ui_fill(well, ROUNDING, COLOUR_WELL);
    paint_ticks(view, ruler);

    double now = fmin(fmax(x_of(view, ruler, scene->view_time), well.x), well.x + well.width);
    ui_fill((UiRect){now - 1, ruler.y, 2, ruler.height}, 0, COLOUR_ACCENT);
    const Timeline *timeline = timeline_of(scene);
    const Keyframe *here = editor_key_here(editor),
                   *hovered = item.hovered ? key_under(editor, ruler, ui_pointer()) : NULL;
    for (const Keyframe *key = timeline->keyframes; key < timeline->keyframes + timeline->keyframe_count;
         key++)
        paint_diamond((UiPoint){x_of(view, ruler, key->time), ruler.y + 0.7 * ruler.height},
                      key == here || key == hovered ? 8 : 6, key == here ? COLOUR_TEXT : COLOUR_KEY, true);
    widget_tip(well, "Click or drag to set the time. Click a key to go to it, and drag it to move it.",
               "[ and ] go from key to key");
}

/* ---- The key at this time ---- */

static bool text_button(UiRect *row, bool at_left, const char *label, ButtonStyle style, const char *tip) {
    double width = paint_text_width(UI_BODY, label) + 2 * CARD_PADDING;
    if (width > row->width) return false;
    UiRect rect = at_left ? cut_left(row, width) : cut_right(row, width);
    (at_left ? cut_left : cut_right)(row, GAP);
    return widget_button(rect, label, style, tip);
}

static void describe(const Timeline *timeline, const KeyValue *value, char text[TEXT_SIZE]) {
    Key key = value->key;
    char name[KEY_NAME_SIZE], shown[PARAM_TEXT_SIZE];
    key_name(key, name);
    timeline_format(timeline, value->keyframe, &key, shown);
    if (key.param->type == PARAM_NUMBER && !(key.param->words[0] && value->numbers[0] == PARAM_UNSET))
        param_row_format(shown, sizeof shown, value->numbers[0], key.param->unit);
    snprintf(text, TEXT_SIZE, key_is_camera_pose(key) ? "camera" : "%.60s %.40s", name,
             key.param->type == PARAM_COLOUR ? "" : shown);
}

/* Each has a cross that takes it out of the key. Returns the one whose cross was clicked, or NULL. */
static const KeyValue *chips(TimelineView *view, const Timeline *timeline, int number, UiRect row) {
    const double more_width = 88;
    const KeyValue *clicked = NULL;
    bool has_camera = false;
    int index = 0, hidden = 0, skipped = view->first_shown;
    for (const KeyValue *value = timeline->values; value < timeline->values + timeline->value_count;
         value++) {
        if (value->keyframe != number || (has_camera && key_is_camera_pose(value->key))) continue;
        has_camera |= key_is_camera_pose(value->key);
        if (index++ < skipped) continue;
        char text[TEXT_SIZE];
        describe(timeline, value, text);
        double width = paint_text_width(UI_SMALL, text) + GAP + CONTROL_HEIGHT;
        hidden += hidden || width + more_width > row.width;
        if (hidden) continue;
        UiRect chip = cut_left(&row, width);
        cut_left(&row, GAP);
        ui_fill(chip, ROUNDING, COLOUR_WELL);
        ui_push_id(text);
        if (widget_icon_button(cut_right(&chip, CONTROL_HEIGHT), ICON_CROSS, BUTTON_QUIET,
                               "Take it out of this key"))
            clicked = value;
        ui_pop_id();
        paint_text(chip, UI_SMALL, ALIGN_RIGHT, COLOUR_KEY, text);
    }
    char more[TEXT_SIZE];
    snprintf(more, sizeof more, "%d more", hidden + skipped);
    if (skipped >= index) view->first_shown = 0;
    if (hidden + skipped > 0 && text_button(&row, true, more, BUTTON_QUIET, "Show the rest of this key"))
        view->first_shown = hidden ? index - hidden : 0;
    return clicked;
}

static void time_field(Editor *editor, UiRect rect, double time) {
    const Param *param = param_find(scene_params, "view", "time");
    Scene typed = {.view_time = time};
    char text[PARAM_TEXT_SIZE], shown[TEXT_SIZE];
    param_format(param, &typed, text);
    snprintf(shown, sizeof shown, "%.10g s", time);
    widget_tip(rect, "The time of this key", NULL);
    if (!widget_field(rect, shown, COLOUR_TEXT, text, sizeof text) ||
        !param_parse(param, &typed, text, &editor->problem))
        return;
    editor_move_key(editor, typed.view_time);
    if (editor->document.scene.view_time != typed.view_time)
        editor_toast(editor, "Another key is at that time");
}

static void key_row(Editor *editor, UiRect row) {
    Scene *scene = &editor->document.scene;
    if (text_button(&row, false, editor->recording ? "Stop" : "Record", BUTTON_PLAIN,
                    "A video from the first key to the last (F9)"))
        editor->recording = !editor->recording;
    if (scene->free_camera && text_button(&row, false, "Back to the keyed camera", BUTTON_CHOSEN,
                                          "You have moved the camera off its keys. K keys it here")) {
        scene->free_camera = false;
        tracks_apply(scene);
    }
    const Keyframe *here = editor_key_here(editor);
    if (!here || !editor->paused) {
        editor->timeline_view.first_shown = 0;
        paint_text(row, UI_SMALL, ALIGN_LEFT, COLOUR_FAINT,
                   "K adds a key of what has changed. Editing a marked row keys it at once.");
        return;
    }
    const Keyframe key = *here;
    time_field(editor, cut_left(&row, VALUE_WIDTH), key.time);
    cut_left(&row, GAP);
    if (text_button(&row, true, "Delete", BUTTON_PLAIN, "Delete this key (Del)")) editor_delete_key(editor);
    const KeyValue *clicked = chips(&editor->timeline_view, timeline_of(scene), key.number, row);
    if (clicked) editor_toggle_keyed(editor, clicked->key);
}

void timeline_card_build(Editor *editor, UiRect *picture) {
    if (!editor->document.scene.timeline || picture->width < LEAST_WIDTH) {
        editor->timeline_view.press = PRESS_NONE;
        return;
    }
    UiRect card = cut_bottom(picture, RULER_HEIGHT + GAP + CONTROL_HEIGHT + 2 * CARD_PADDING);
    cut_bottom(picture, GAP);
    ui_begin_layer("timeline", card, UI_BACK);
    paint_card(card);
    card = rect_inset(card, CARD_PADDING, CARD_PADDING);
    ruler_build(editor, cut_top(&card, RULER_HEIGHT));
    key_row(editor, cut_bottom(&card, CONTROL_HEIGHT));
    ui_end_layer();
}
