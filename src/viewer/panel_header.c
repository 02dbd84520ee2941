#include "viewer/panel_header.h"

#include "platform/path.h"
#include "scene/scene_file.h"
#include "viewer/bindings.h"
#include "viewer/editor_files.h"
#include "viewer/widgets.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum {
    ITEM_HEIGHT = 44,
    MENU_WIDTH = 540, /* wider than the panel, for summaries and folders */
    NUMBERED_SCENES = 9,
};

/* It scrolls if the window is too short for it. */
static bool begin_menu(UiRect box, int items, UiRect *list) {
    UiRect screen = ui_screen();
    box.width = fmin(MENU_WIDTH, screen.width - 2 * PADDING);
    double room = fmax(screen.height - box.y - box.height - 3 * GAP, ITEM_HEIGHT);
    if (!widget_begin_menu(box, fmin(items * ITEM_HEIGHT, room), list)) return false;
    *list = rect_inset(*list, -2, -2);
    list->y = ui_begin_scroll("items", *list);
    *list = rect_inset(*list, 2, 2);
    if (items * ITEM_HEIGHT > room) cut_right(list, 2 * GAP);
    return true;
}

static void end_menu(UiRect list, bool close) {
    ui_end_scroll(list.y);
    ui_end_popup(close);
}

static void paint_item(UiRect item, UiColour colour, const char *name, const char *note, const char *detail) {
    item = rect_inset(item, GAP + 2, GAP - 2);
    UiRect top = cut_top(&item, item.height / 2);
    paint_text(cut_right(&top, paint_text_width(UI_SMALL, note) + GAP), UI_SMALL, ALIGN_RIGHT, COLOUR_DIM,
               note);
    paint_text(top, UI_BODY, ALIGN_LEFT, colour, name);
    paint_text(item, UI_SMALL, ALIGN_LEFT, COLOUR_DIM, detail);
}

static void scene_menu(Editor *editor, UiRect box) {
    UiRect list;
    if (!begin_menu(box, scene_builtin_count(), &list)) return;
    bool picked = false;
    for (int i = 0; i < scene_builtin_count(); i++) {
        const char *name = scene_builtin_name(i);
        UiRect item = cut_top(&list, ITEM_HEIGHT);
        if (widget_item(name, item, strcmp(name, editor->document.source) == 0).clicked) {
            editor_open(editor, name);
            picked = true;
        }
        char summary[256];
        char key[16] = "";
        scene_builtin_summary(i, summary, sizeof summary);
        if (i < NUMBERED_SCENES) snprintf(key, sizeof key, "%d", i + 1);
        paint_item(item, COLOUR_TEXT, name, key, summary);
    }
    end_menu(list, picked);
}

/* True if it is picked. A missing file stays listed, as its drive may come back. */
static bool recent_item(Editor *editor, RecentFiles *recent, int index, UiRect item) {
    char path[FILE_PATH_SIZE], folder[FILE_PATH_SIZE];
    memcpy(path, recent->paths[index], sizeof path);
    snprintf(folder, sizeof folder, "%.*s", (int)(path_name(path) - path), path);
    bool missing = file_stamp(path) == 0;
    UiRect cross = rect_centred(cut_right(&item, BUTTON_HEIGHT), CONTROL_HEIGHT, CONTROL_HEIGHT);
    ui_push_id(path);
    bool picked = widget_item("file", item, strcmp(path, editor->document.source) == 0).clicked;
    paint_item(item, missing ? COLOUR_FAINT : COLOUR_TEXT, path_name(path), missing ? "missing" : "",
               paint_path_tail(folder, item.width - 3 * GAP));
    if (picked) editor_open(editor, path);
    if (widget_icon_button(cross, ICON_CROSS, BUTTON_QUIET, NULL)) recent_forget(recent, path);
    ui_pop_id();
    return picked;
}

static void recent_menu(Editor *editor, RecentFiles *recent, UiRect button, UiRect box, bool open) {
    ui_push_id("recent");
    if (widget_icon_button(button, ICON_CLOCK, BUTTON_PLAIN, "Recent files (Ctrl+R)") || open) {
        recent_refresh(recent);
        ui_open_popup("menu");
    }
    UiRect list;
    if (begin_menu(box, recent->count > 0 ? recent->count : 1, &list)) {
        bool picked = false;
        for (int i = 0; i < recent->count; i++)
            picked |= recent_item(editor, recent, i, cut_top(&list, ITEM_HEIGHT));
        if (recent->count == 0) {
            UiRect item = cut_top(&list, ITEM_HEIGHT);
            picked = widget_item("none", item, false).clicked;
            paint_item(item, COLOUR_TEXT, "No recent files", "",
                       "Scene files that you open or save are listed here");
        }
        end_menu(list, picked);
    }
    ui_pop_id();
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
        {"Help", "Every key and mouse action (H)", GLFW_KEY_H, 0},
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

void panel_header(Editor *editor, RecentFiles *recent, UiRect rect, bool open_recent) {
    rect = rect_inset(rect, PADDING, GAP);
    cut_top(&rect, GAP);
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
    recent_menu(editor, recent, cut_right(&row, PICKER_HEIGHT), whole, open_recent);
    cut_right(&row, GAP - 2);

    char title[FILE_PATH_SIZE + 2];
    snprintf(title, sizeof title, "%s%s", editor_name(editor), editor_has_edits(editor) ? " *" : "");
    widget_menu_box(row, UI_TITLE, title);
    if (!editor_is_builtin(editor) || editor_has_edits(editor))
        widget_tip(row, editor->document.source, editor_has_edits(editor) ? "It has unsaved edits" : NULL);
    scene_menu(editor, whole);
    toolbar(editor, cut_bottom(&rect, CONTROL_HEIGHT));
}
