#include "viewer/panel.h"

#include "scene/scene_file.h"
#include "viewer/bindings.h"
#include "viewer/compare_list.h"
#include "viewer/editor_files.h"
#include "viewer/param_row.h"
#include "viewer/plots.h"
#include "viewer/timeline_bar.h"

#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

enum {
    PICKER_HEIGHT = 36,
    SCENE_ITEM_HEIGHT = 44,
    SCENE_MENU_WIDTH = 540, /* wider than the panel, for the summaries */
    GROUP_HEIGHT = 32,
    STATUS_HEIGHT = 20,
    HEADER_HEIGHT = 2 * GAP + PICKER_HEIGHT + GAP + CONTROL_HEIGHT + 2 * GAP,
    FOOTER_HEIGHT = GAP + 2 * ROW_HEIGHT + STATUS_HEIGHT + GAP,
    MIN_PICTURE_WIDTH = 240,
};

enum { COMPARE_GROUP, WAVES_GROUP, FIRST_SECTION_GROUP };

enum { AUTO = QUALITY_COUNT }; /* the choice after the qualities */

/* ---- Header ---- */

static void scene_menu(Editor *editor, UiRect box) {
    int count = scene_builtin_count();
    UiRect list;
    box.width = fmin(SCENE_MENU_WIDTH, ui_screen().width - 2 * PADDING);
    if (!widget_begin_menu(box, count * SCENE_ITEM_HEIGHT, &list)) return;
    bool picked = false;
    for (int i = 0; i < count; i++) {
        const char *name = scene_builtin_name(i);
        UiRect item = cut_top(&list, SCENE_ITEM_HEIGHT);
        if (widget_item(name, item, strcmp(name, editor->document.source) == 0).clicked) {
            editor_open(editor, name);
            picked = true;
        }
        char summary[256];
        char key[16];
        scene_builtin_summary(i, summary, sizeof summary);
        snprintf(key, sizeof key, "%d", i + 1);
        item = rect_inset(item, GAP + 2, GAP - 2);
        UiRect top = cut_top(&item, item.height / 2);
        paint_text(top, UI_BODY, ALIGN_LEFT, COLOUR_TEXT, name);
        paint_text(top, UI_SMALL, ALIGN_RIGHT, COLOUR_DIM, key);
        paint_text(item, UI_SMALL, ALIGN_LEFT, COLOUR_DIM, summary);
    }
    ui_end_popup(picked);
}

/* These buttons send key presses, so that each action is written once. */
static void toolbar(Editor *editor, UiRect row) {
    static const struct {
        const char *label, *tip;
        int key, modifiers;
    } buttons[] = {
        {"Open", "Open a scene file (Ctrl+O)", GLFW_KEY_O, GLFW_MOD_CONTROL},
        {"Save", "Save; a built-in scene goes to a new file (Ctrl+S)", GLFW_KEY_S, GLFW_MOD_CONTROL},
        {"Save as", "Save under another name (Ctrl+Shift+S)", GLFW_KEY_S, GLFW_MOD_CONTROL | GLFW_MOD_SHIFT},
        {"Export", "Write this sea as a shader, a C header or JSON (Ctrl+E)", GLFW_KEY_E, GLFW_MOD_CONTROL},
        {"Reset", "Back to the scene as it was opened or saved (R)", GLFW_KEY_R, 0},
        {"Photo", "A screenshot at ultra quality, without the panel (P)", GLFW_KEY_P, 0},
        {"Keys", "Every key and mouse action (H)", GLFW_KEY_H, 0},
    };
    enum { COUNT = sizeof buttons / sizeof buttons[0] };
    double spare = row.width - (COUNT - 1) * (GAP - 2);
    for (int i = 0; i < COUNT; i++) spare -= paint_text_width(UI_SMALL, buttons[i].label);
    for (int i = 0; i < COUNT; i++) {
        UiRect button = cut_left(&row, paint_text_width(UI_SMALL, buttons[i].label) + spare / COUNT);
        cut_left(&row, GAP - 2);
        if (widget_button(button, buttons[i].label, BUTTON_PLAIN, buttons[i].tip))
            bindings_press(editor, buttons[i].key, buttons[i].modifiers, false);
    }
}

static void header(Editor *editor, UiRect rect) {
    rect = rect_inset(rect, PADDING, 2 * GAP);
    UiRect row = cut_top(&rect, PICKER_HEIGHT);
    UiRect whole = row;
    const History *history = &editor->history;
    ButtonStyle redo = history->done < history->count ? BUTTON_PLAIN : BUTTON_DISABLED;
    if (widget_icon_button(cut_right(&row, PICKER_HEIGHT), ICON_REDO, redo, "Redo (Ctrl+Shift+Z)"))
        editor_redo(editor);
    cut_right(&row, GAP - 2);
    ButtonStyle undo = history->done > 0 ? BUTTON_PLAIN : BUTTON_DISABLED;
    if (widget_icon_button(cut_right(&row, PICKER_HEIGHT), ICON_UNDO, undo, "Undo (Ctrl+Z)"))
        editor_undo(editor);
    cut_right(&row, GAP - 2);

    char title[FILE_PATH_SIZE + 2];
    snprintf(title, sizeof title, "%s%s", editor_name(editor), editor_has_edits(editor) ? " *" : "");
    widget_menu_box(row, UI_TITLE, title);
    if (!editor_is_builtin(editor) || editor_has_edits(editor))
        widget_tip(row, editor->document.source, editor_has_edits(editor) ? "It has unsaved edits" : NULL);
    scene_menu(editor, whole);
    toolbar(editor, cut_bottom(&rect, CONTROL_HEIGHT));
}

/* ---- Parameters ---- */

static bool group_is_open(Panel *panel, UiRect *column, int index, const char *name, const char *summary) {
    uint64_t bit = (uint64_t)1 << index;
    UiRect row = cut_top(column, GROUP_HEIGHT);
    paint_rule(row);
    if (widget_item(name, rect_inset(row, -GAP, 3), false).clicked) panel->open_groups ^= bit;
    bool open = panel->open_groups & bit;
    char title[64];
    snprintf(title, sizeof title, "%c%s", toupper((unsigned char)name[0]), name + 1);
    paint_icon(cut_left(&row, 2 * GAP), open ? ICON_DOWN : ICON_RIGHT, COLOUR_FAINT);
    cut_left(&row, GAP + 2);
    paint_text(row, UI_BODY, ALIGN_LEFT, COLOUR_TEXT, title);
    paint_text(row, UI_SMALL, ALIGN_RIGHT, COLOUR_FAINT, summary);
    return open;
}

static void compare_group(Panel *panel, Editor *editor, UiRect *column) {
    char summary[64] = "";
    if (editor->compare.count > 0) snprintf(summary, sizeof summary, "%d panes", 1 + editor->compare.count);
    if (!group_is_open(panel, column, COMPARE_GROUP, "compare", summary)) return;
    compare_list_rows(editor, column);
    cut_top(column, GAP);
}

static void waves_group(Panel *panel, Editor *editor, UiRect *column) {
    char summary[64];
    snprintf(summary, sizeof summary, "%d listed, %d in use", editor->document.scene.wave_count,
             editor->sea.surface.count);
    if (!group_is_open(panel, column, WAVES_GROUP, "waves", summary)) return;
    wave_list_rows(&panel->waves, editor, column);
    cut_top(column, GAP);
}

/* The rows from `first` up to `end` share a section. */
static void section_group(Panel *panel, Editor *editor, UiRect *column, int index, const Param *first,
                          const Param *end) {
    if (!group_is_open(panel, column, index, first->section, "")) return;
    bool wind = strcmp(first->section, "wind") == 0;
    if (wind) plot_spectrum(column, &editor->document.scene, &editor->sea);
    for (const Param *param = first; param < end; param++) {
        bool elsewhere = param->flags & PARAM_TOP || param->offset == offsetof(Scene, view_time);
        if (!elsewhere) param_row(editor, column, param, &editor->document.scene);
    }
    if (wind && wave_list_from_wind(&panel->waves, editor, column)) panel->open_groups |= 1U << WAVES_GROUP;
    cut_top(column, GAP);
}

static void parameters(Panel *panel, Editor *editor, UiRect rect) {
    Scene *scene = &editor->document.scene;
    UiRect column = rect_inset(rect, PADDING, 0);
    column.y = ui_begin_scroll("parameters", rect) + GAP;
    for (const Param *param = scene_params; param->key; param++)
        if (param->flags & PARAM_TOP) param_row(editor, &column, param, scene);
    cut_top(&column, GAP);
    plot_fold_gauge(&column, scene, &editor->sea, &panel->stats);
    plot_profile(&column, &editor->shown, &panel->stats);
    cut_top(&column, GAP);

    compare_group(panel, editor, &column);
    waves_group(panel, editor, &column);
    const Param *first = scene_params;
    for (int index = FIRST_SECTION_GROUP; first->key; index++) {
        const Param *end = first;
        while (end->key && strcmp(end->section, first->section) == 0) end++;
        section_group(panel, editor, &column, index, first, end);
        first = end;
    }
    ui_end_scroll(column.y);
}

/* ---- Footer ---- */

static void quality_row(Editor *editor, UiRect row) {
    widget_tip(row, "Auto holds the frame rate, and draws at ultra once paused and still", NULL);
    UiRect label = cut_left(&row, LABEL_WIDTH);
    paint_text(label, UI_BODY, ALIGN_LEFT, COLOUR_DIM, "Quality");
    int chosen = editor->auto_quality ? AUTO : (int)editor->quality;
    const char *names[AUTO + 1] = {[AUTO] = "auto"};
    for (Quality quality = QUALITY_LOW; quality <= QUALITY_ULTRA; quality++)
        names[quality] = quality_name(quality);
    if (!widget_choice(row, names, AUTO + 1, &chosen)) return;
    editor->auto_quality = chosen == AUTO;
    if (chosen != AUTO) editor->quality = (Quality)chosen;
}

static void status_row(const Editor *editor, const FrameTimes *times, UiRect row) {
    char text[128];
    snprintf(text, sizeof text, "Drawn at %s quality and %.0f%% size", quality_name(editor->frame.quality),
             100 * editor->frame.scale);
    widget_tip(row, text, "CPU is the time to issue a frame, and GPU the time to draw the picture");
    snprintf(text, sizeof text, "CPU %.1f ms   GPU %.1f ms", times->cpu_ms, times->gpu_ms);
    paint_text(row, UI_SMALL, ALIGN_LEFT, COLOUR_FAINT, text);
    snprintf(text, sizeof text, "%.*fk vertices", times->vertices < 10000, (double)times->vertices / 1000);
    paint_text(row, UI_SMALL, ALIGN_RIGHT, COLOUR_FAINT, text);
}

static void footer(const Panel *panel, Editor *editor, UiRect rect) {
    paint_rule(rect);
    rect = rect_inset(rect, PADDING, GAP);
    const double margin = (ROW_HEIGHT - CONTROL_HEIGHT) / 2.0;
    timeline_bar(editor, rect_inset(cut_top(&rect, ROW_HEIGHT), 0, margin));
    quality_row(editor, rect_inset(cut_top(&rect, ROW_HEIGHT), 0, margin));
    status_row(editor, &panel->times, rect);
}

double panel_inset(const Editor *editor, double window_width) {
    return editor->show_panel && window_width >= PANEL_WIDTH + MIN_PICTURE_WIDTH ? PANEL_WIDTH : 0;
}

void panel_build(Panel *panel, Editor *editor) {
    UiRect screen = ui_screen();
    UiRect rect = cut_left(&screen, PANEL_WIDTH);
    ui_begin_layer("panel", rect, UI_BACK);
    header(editor, cut_top(&rect, HEADER_HEIGHT));
    paint_rule(rect);
    /* A very short window has no footer. */
    if (rect.height > 2 * FOOTER_HEIGHT) footer(panel, editor, cut_bottom(&rect, FOOTER_HEIGHT));
    parameters(panel, editor, rect_inset(rect, 0, 1));
    ui_end_layer();
}
