#include "viewer/param_row.h"

#include "platform/path.h"
#include "platform/text.h"
#include "scene/camera_path.h"
#include "scene/param_needs.h"
#include "viewer/editor_coast.h"
#include "viewer/editor_files.h"
#include "viewer/editor_keys.h"
#include "viewer/editor_spectrum.h"
#include "viewer/focus.h"
#include "viewer/navigate.h"
#include "viewer/param_step.h"
#include "viewer/sea_stats.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum { MAX_WORDS = 12, WORD_SIZE = 32, SLIDER_STOPS = 100, PICKER_HEIGHT = 172, SMALL_BUTTON = 20 };

void param_row_format(char *text, size_t size, double value, const char *unit) {
    const char *space = unit[0] ? " " : "";
    if (strcmp(unit, "deg") == 0 || strcmp(unit, "x") == 0) {
        space = "";
        unit = unit[0] == 'x' ? "×" : "°";
    }
    if (strncmp(unit, "1/", 2) == 0) { /* or the 1 would read as part of the number */
        space = "";
        unit++;
    }
    int digits = fabs(value) < 100 ? 3 : (int)fmin(log10(fabs(value)), 15) + 2;
    snprintf(text, size, "%.*g%s%s", digits, value + 0.0, space, unit); /* adding 0 turns -0 into 0 */
}

static double slider_fraction(const Param *param, double value) {
    if (param->flags & PARAM_LOG)
        return log(value / param->slider_min) / log(param->slider_max / param->slider_min);
    return (value - param->slider_min) / (param->slider_max - param->slider_min);
}

/* Rounded to a power of ten that gives at least SLIDER_STOPS along the slider, or in each decade. */
static double slider_value(const Param *param, double fraction) {
    double range = param->slider_max - param->slider_min;
    double value = param->slider_min + fraction * range;
    if (param->flags & PARAM_LOG)
        range = value = param->slider_min * pow(param->slider_max / param->slider_min, fraction);
    double per_unit = pow(10, ceil(log10(SLIDER_STOPS / range)));
    return param->type == PARAM_INTEGER ? round(value) : round(value * per_unit) / per_unit;
}

static void parse(Editor *editor, const Param *param, void *owner, const char *text) {
    if (param_parse(param, owner, text, &editor->problem)) editor_clear_problem(editor);
}

/* Shows a short form, and edits the exact one. */
static void typed_entry(Editor *editor, UiRect rect, const Param *param, void *owner, const char *shown) {
    char text[PARAM_TEXT_SIZE];
    param_format(param, owner, text);
    UiColour colour = param_is_unset(param, owner) ? COLOUR_FAINT : COLOUR_TEXT;
    if (widget_field(rect, shown ? shown : text, colour, text, sizeof text))
        parse(editor, param, owner, text);
}

void param_row_field(Editor *editor, UiRect rect, const Param *param, const Param *slider, void *owner,
                     const char *shown) {
    char brief[64];
    param_row_format(brief, sizeof brief, param_get(param, owner), param->unit);
    if (!shown) shown = param_is_unset(param, owner) ? param->words : brief;
    typed_entry(editor, rect, param, owner, shown);
    int steps = focus_steps();
    if (steps) param_put(param, owner, param_step(slider, effective_value(editor, param, owner), steps));
}

bool param_row_number(Editor *editor, UiRect rect, const Param *param, const Param *slider, void *owner,
                      const char *shown) {
    UiRect field = cut_right(&rect, VALUE_WIDTH);
    cut_right(&rect, GAP);
    double fraction = slider_fraction(slider, effective_value(editor, param, owner));
    double zero = slider->slider_min < 0 && slider->slider_max > 0 ? slider_fraction(slider, 0) : 0;
    bool held = widget_slider(rect, &fraction, zero, param_is_unset(param, owner));
    if (held) param_put(param, owner, slider_value(slider, fraction));
    param_row_field(editor, field, param, slider, owner, shown);
    return held;
}

static void choice_control(UiRect rect, const Param *param, void *owner) {
    char storage[MAX_WORDS][WORD_SIZE];
    const char *words[MAX_WORDS];
    int count = 0;
    for (; count < MAX_WORDS && param_word(param, count, storage[count], WORD_SIZE); count++)
        words[count] = storage[count];
    int chosen = (int)param_get(param, owner);
    if (widget_choice(rect, words, count, &chosen)) param_put(param, owner, chosen);
}

static void colour_control(Editor *editor, UiRect rect, const Param *param, void *owner) {
    double *rgb = (double *)((char *)owner + param->offset);
    UiRect swatch = rect;
    UiRect field = cut_right(&swatch, VALUE_WIDTH);
    cut_right(&swatch, GAP);
    UiColour colour = 0;
    for (int i = 0; i < 3; i++) colour = colour << 8 | (UiColour)lround(rgb[i] * 255);
    if (ui_item("swatch", swatch).clicked) ui_open_popup("menu");
    ui_fill(swatch, ROUNDING, COLOUR_HOVER);
    ui_fill(rect_inset(swatch, 1, 1), ROUNDING - 1, colour << 8 | 0xFF);
    typed_entry(editor, field, param, owner, NULL);

    UiRect inside;
    if (!widget_begin_menu(rect, PICKER_HEIGHT, &inside)) return;
    /* Whole bytes, so that it is saved as #rrggbb. */
    if (ui_colour_picker(inside, rgb)) {
        for (int i = 0; i < 3; i++) rgb[i] = round(rgb[i] * 255) / 255;
    }
    ui_end_popup(false);
}

static void file_control(Editor *editor, UiRect rect, const char *path) {
    const Scene *scene = &editor->document.scene;
    const struct {
        const char *field, *invitation;
        Dialog dialog;
        void (*use)(Editor *editor, const char *path);
    } kinds[] = {{scene->texture_file, "Choose an image…", DIALOG_IMAGE, editor_use_image},
                 {scene->bed_file, "Choose a map…", DIALOG_COAST, editor_use_coast},
                 {scene->wind_spectrum, "Choose a CSV…", DIALOG_SPECTRUM, editor_use_spectrum}};
    size_t kind = sizeof kinds / sizeof *kinds - 1;
    while (kind > 0 && kinds[kind].field != path) kind--;
    if (path[0] && widget_icon_button(cut_right(&rect, CONTROL_HEIGHT), ICON_CROSS, BUTTON_QUIET, NULL))
        kinds[kind].use(editor, "");
    if (widget_button(rect, path[0] ? path_name(path) : kinds[kind].invitation, BUTTON_PLAIN, NULL))
        editor->dialog = kinds[kind].dialog;
}

void param_row_control(Editor *editor, UiRect rect, const Param *param, const Param *slider, void *owner) {
    void *field = (char *)owner + param->offset;
    switch (param->type) {
    case PARAM_NUMBER:
    case PARAM_INTEGER: param_row_number(editor, rect, param, slider, owner, NULL); break;
    case PARAM_SWITCH: widget_switch(rect, field); break;
    case PARAM_CHOICE: choice_control(rect, param, owner); break;
    case PARAM_COLOUR: colour_control(editor, rect, param, owner); break;
    case PARAM_PATH: file_control(editor, rect, field); break;
    }
}

/* Updates the parameters that depend on this one. */
static void follow_edit(Editor *editor, const Param *param, double before) {
    Scene *scene = &editor->document.scene;
    if (param_get(param, scene) == before || tracks_have(scene, (Key){param, KEY_NOT_A_WAVE})) return;
    switch (param->offset) {
    case offsetof(Scene, wind_beaufort):
    case offsetof(Scene, wind_speed):
        if (sea_unpin_wind(scene)) editor_toast(editor, "The wind sets its waves' height and period again");
        break;
    case offsetof(Scene, ship_heading):
    case offsetof(Scene, ship_speed): {
        /* Keep the ship's present position, or it would jump across the sea. */
        Scene old = *scene;
        double place[3];
        param_put(param, &old, before);
        ship_path_position(&old, old.view_time, place);
        ship_path_pass_through(scene, place);
        break;
    }
    case offsetof(Scene, camera_ride): navigate_change_ride(scene, (int)before); break;
    default: break;
    }
}

/* The button after the label: it switches to the alternative, or back to "auto". */
static void label_button(Editor *editor, UiRect *label, const Param *param, void *owner) {
    const Param *other = param_alternative(param);
    bool has_word = param->type != PARAM_CHOICE && param->words[0] && !param_is_unset(param, owner);
    if (!other && !has_word) return;
    UiRect button = rect_centred(cut_right(label, SMALL_BUTTON + 2), SMALL_BUTTON, SMALL_BUTTON);
    char tip[128];
    snprintf(tip, sizeof tip, other ? "Set the %s instead" : "Back to %s", other ? other->key : param->words);
    if (!widget_icon_button(button, other ? ICON_SWAP : ICON_UNDO, BUTTON_QUIET, tip)) return;
    if (other)
        param_put(other, owner, effective_value(editor, other, owner));
    else
        param_put(param, owner, PARAM_UNSET);
}

void param_row_tip(char text[PARAM_ROW_TIP_SIZE], const Param *param, const char *unmet) {
    snprintf(text, PARAM_ROW_TIP_SIZE, "%s: %s", param->label, param->help);
    if (unmet)
        text_append(text, PARAM_ROW_TIP_SIZE, ".\n\nIt has little or no effect just now. It needs %s", unmet);
}

static void tooltip(const Editor *editor, UiRect rect, const Param *param, const void *owner,
                    const char *unmet) {
    if (!widget_wants_tip(rect)) return;
    char wave[16] = "";
    if (owner != &editor->document.scene)
        snprintf(wave, sizeof wave, "%d.", ((const SceneWave *)owner)->number);
    char range[160];
    param_describe(param, range, sizeof range);
    char now[96] = "";
    if (param_is_unset(param, owner) && isfinite(effective_value(editor, param, owner)))
        snprintf(now, sizeof now, "\nNow %.3g %s", effective_value(editor, param, owner), param->unit);
    char detail[512];
    snprintf(detail, sizeof detail, "%s.%s%s: %s%s%s%s", param->section, wave, param->key, range, now,
             param->default_text[0] ? "\nRight click for the default, " : "", param->default_text);
    char text[PARAM_ROW_TIP_SIZE];
    param_row_tip(text, param, unmet);
    widget_tip(rect, text, detail);
}

/* In the margin: hollow if the row has keys, and solid if one is at this time. */
static void key_mark(Editor *editor, UiRect row, const Param *param, const void *owner) {
    const Scene *scene = &editor->document.scene;
    Key key = {param, owner == scene ? KEY_NOT_A_WAVE : ((const SceneWave *)owner)->number};
    if (!scene->timeline || !timeline_takes(param)) return;
    UiRect mark = {row.x - PADDING, row.y, PADDING - 1, row.height};
    bool keyed = tracks_have(scene, key), is_here = editor_is_keyed_here(editor, key);
    UiItem item = ui_item("key", mark);
    if (keyed || item.hovered)
        paint_diamond((UiPoint){mark.x + mark.width / 2, mark.y + mark.height / 2}, is_here ? 5 : 4,
                      keyed ? COLOUR_KEY : COLOUR_FAINT, is_here);
    const char *edit = param_is_camera(param) ? "Moving the camera frees it from its keys, until K keys it"
                                              : "Editing it sets its key at this time";
    widget_tip(mark,
               is_here ? "It has a key at this time. Click to take it out"
                       : "Click to give it a key at this time",
               keyed ? edit : NULL);
    if (focus_stop("key", rect_inset(mark, 2, GAP), STOP_PLAIN) || item.clicked)
        editor_toggle_keyed(editor, key);
}

void param_row(Editor *editor, UiRect *column, const Param *param, void *owner) {
    if (param_is_replaced(param, owner)) return;
    UiRect row = cut_top(column, ROW_HEIGHT);
    bool scene_number =
        owner == &editor->document.scene && (param->type == PARAM_NUMBER || param->type == PARAM_CHOICE);
    double before = scene_number ? param_get(param, owner) : 0;
    if (param->default_text[0] && widget_reset(row)) parse(editor, param, owner, param->default_text);

    ui_push_id(param->section);
    ui_push_id(param->key);
    /* A switch is hit anywhere along its row. */
    UiRect rest = row;
    UiRect label = cut_left(&rest, param->type == PARAM_SWITCH ? row.width - VALUE_WIDTH : LABEL_WIDTH);
    param_row_control(editor,
                      param->type == PARAM_SWITCH ? row : rect_centred(rest, rest.width, CONTROL_HEIGHT),
                      param, param, owner);
    if (scene_number) follow_edit(editor, param, before);
    label_button(editor, &label, param, owner);
    paint_text(label, UI_BODY, ALIGN_LEFT, COLOUR_DIM, param->label);
    key_mark(editor, row, param, owner);

    /* A dimmed row still works, so that it can be set ahead. */
    const char *unmet = param_unmet_need(param, owner, &editor->document.scene, &editor->sea);
    if (unmet) ui_fill(rect_inset(row, -GAP, 0), 0, COLOUR_DIMMING);
    tooltip(editor, label, param, owner, unmet);
    tooltip(editor, rest, param, owner, unmet);
    ui_pop_id();
    ui_pop_id();
}
