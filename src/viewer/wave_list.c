#include "viewer/wave_list.h"

#include "scene/param_needs.h"
#include "viewer/param_row.h"
#include "viewer/sea_stats.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    COLUMNS = 3,
    NUMBER_WIDTH = 22,
    BUTTONS_WIDTH = 3 * (CONTROL_HEIGHT + 2),
    ARROW_WIDTH = 22,
    ARROW_REACH = 6
};

static const Param *column_param(int column) {
    static const char *const keys[COLUMNS] = {"wavelength", "amplitude", "direction"};
    return param_find(wave_params, "wave", keys[column]);
}

static void paint_headings(UiRect row) {
    cut_left(&row, NUMBER_WIDTH);
    cut_right(&row, BUTTONS_WIDTH + ARROW_WIDTH);
    double width = row.width / COLUMNS;
    for (int i = 0; i < COLUMNS; i++)
        paint_text(cut_left(&row, width), UI_SMALL, ALIGN_RIGHT, COLOUR_FAINT, column_param(i)->key);
}

static void paint_summary(const Editor *editor, UiRect rect, const SceneWave *wave, const char *number) {
    bool on = sea_uses_wave(&editor->sea, wave);
    paint_text(cut_left(&rect, NUMBER_WIDTH), UI_SMALL, ALIGN_CENTRE, COLOUR_FAINT, number);
    paint_dart(rect_middle(cut_right(&rect, ARROW_WIDTH)), wave->direction, ARROW_REACH,
               on ? COLOUR_CURVE : COLOUR_HOVER);
    double width = rect.width / COLUMNS;
    for (int i = 0; i < COLUMNS; i++) {
        const Param *param = column_param(i);
        char text[64];
        param_row_format(text, sizeof text, effective_value(editor, param, wave), param->unit);
        paint_text(cut_left(&rect, width), UI_SMALL, ALIGN_RIGHT, on ? COLOUR_TEXT : COLOUR_FAINT, text);
    }
}

/* The wave's switches go on its own line, each as its initial. */
static void switch_buttons(const Editor *editor, UiRect *row, SceneWave *wave) {
    for (const Param *param = wave_params; param->key; param++) {
        if (param->type != PARAM_SWITCH) continue;
        bool on = param_get(param, wave) != 0;
        char initial[] = {param->label[0], '\0'};
        const char *unmet = param_unmet_need(param, wave, &editor->document.scene, &editor->sea);
        char tip[PARAM_ROW_TIP_SIZE];
        param_row_tip(tip, param, unmet);
        UiRect button = rect_centred(cut_left(row, CONTROL_HEIGHT + 2), CONTROL_HEIGHT, CONTROL_HEIGHT - 2);
        if (widget_button(button, initial, on ? BUTTON_CHOSEN : BUTTON_PLAIN, tip))
            param_put(param, wave, !on);
        if (unmet) ui_fill(button, 0, COLOUR_DIMMING);
    }
}

/* True if the user asks to remove it. */
static bool wave_row(WaveList *list, Editor *editor, UiRect *column, SceneWave *wave) {
    char number[16];
    snprintf(number, sizeof number, "%d", wave->number);
    ui_push_id(number);
    UiRect row = cut_top(column, ROW_HEIGHT);
    UiRect summary = rect_inset(cut_left(&row, row.width - BUTTONS_WIDTH), 0, 1);
    bool open = list->open_number == wave->number;
    if (open) ui_fill(summary, ROUNDING, COLOUR_CONTROL);
    if (widget_item("wave", summary, false).clicked) list->open_number = open ? 0 : wave->number;
    widget_tip(summary, "Click to edit this wave", NULL);
    if (ui_is_visible(summary)) paint_summary(editor, summary, wave, number);
    switch_buttons(editor, &row, wave);
    bool remove = widget_icon_button(rect_inset(row, 1, 3), ICON_CROSS, BUTTON_QUIET, "Remove this wave");

    for (const Param *param = wave_params; open && param->key; param++)
        if (param->type != PARAM_SWITCH) param_row(editor, column, param, wave);
    if (open) cut_top(column, GAP);
    ui_pop_id();
    return remove;
}

void wave_list_rows(WaveList *list, Editor *editor, UiRect *column) {
    Scene *scene = &editor->document.scene;
    if (scene->wave_count > 0) paint_headings(cut_top(column, FONT_SMALL + GAP));
    int removed = -1;
    for (int i = 0; i < scene->wave_count; i++)
        if (wave_row(list, editor, column, &scene->waves[i])) removed = i;
    if (removed >= 0) scene_remove_wave(scene, removed);

    UiRect button = rect_inset(cut_top(column, ROW_HEIGHT + GAP), 0, GAP - 1);
    bool full = scene->wave_count == SCENE_MAX_WAVES;
    if (widget_button(button, full ? "The list is full" : "Add a wave", full ? BUTTON_DISABLED : BUTTON_PLAIN,
                      NULL))
        list->open_number = scene_add_wave(scene)->number;
}

bool wave_list_from_wind(WaveList *list, Editor *editor, UiRect *column) {
    static const char *const counts[] = {"4", "8", "16", "32", "all"};
    enum { COUNTS = sizeof counts / sizeof counts[0] };
    if (editor->sea.wind.height <= 0) return false;
    UiRect row = rect_inset(cut_top(column, ROW_HEIGHT + GAP), 0, GAP - 1);
    bool clicked =
        widget_button(cut_left(&row, LABEL_WIDTH + 2 * GAP), "List the strongest", BUTTON_PLAIN,
                      "Replaces the wind sea with this many of its waves, to be edited one by one");
    cut_left(&row, GAP);
    widget_choice(row, counts, COUNTS, &list->wind_choice);
    if (!clicked) return false;

    Scene *scene = &editor->document.scene;
    int wanted = list->wind_choice == COUNTS - 1 ? editor->sea.wind.count
                                                 : (int)strtol(counts[list->wind_choice], NULL, 10);
    editor_toast(editor, "Listed %d of the wind's waves", sea_list_wind_waves(scene, wanted));
    return true;
}
