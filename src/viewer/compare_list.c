#include "viewer/compare_list.h"

#include "platform/text.h"
#include "scene/scene_file.h"
#include "viewer/editor_panes.h"
#include "viewer/widgets.h"

#include <stdio.h>

static void pane_menu(Editor *editor, int index, UiRect box, const char *shown) {
    int builtins = scene_builtin_count();
    widget_menu_box(box, UI_SMALL, shown);
    UiRect list;
    if (!widget_begin_menu(box, (builtins + 2) * ROW_HEIGHT, &list)) return;
    bool picked = widget_menu_item(&list, "A copy of this scene", false);
    if (picked) editor_pin(editor, index);
    for (int i = 0; i < builtins; i++) {
        if (!widget_menu_item(&list, scene_builtin_name(i), false)) continue;
        editor_compare_with(editor, index, scene_builtin_name(i));
        picked = true;
    }
    if (widget_menu_item(&list, "A file…", false)) {
        editor->dialog = DIALOG_COMPARE;
        editor->pending_pane = index;
        picked = true;
    }
    ui_end_popup(picked);
}

static void pane_row(Editor *editor, int index, UiRect row) {
    const Compared *other = &editor->compare.others[index];
    char text[COMPARE_NAME_SIZE + sizeof " (pinned)"];
    snprintf(text, sizeof text, "Pane %d", index + 2);
    paint_text(cut_left(&row, LABEL_WIDTH), UI_BODY, ALIGN_LEFT, COLOUR_DIM, text);
    UiRect cross = cut_right(&row, CONTROL_HEIGHT);
    cut_right(&row, GAP - 2);
    snprintf(text, sizeof text, "%s%s", other->name, other->pinned ? " (pinned)" : "");
    pane_menu(editor, index, row, text);
    if (widget_icon_button(cross, ICON_CROSS, BUTTON_QUIET, "Remove this pane"))
        editor_remove_pane(editor, index);
}

static void adding_row(Editor *editor, int index, UiRect row) {
    UiRect button = cut_left(&row, LABEL_WIDTH);
    cut_right(&button, GAP);
    pane_menu(editor, index, row, "Add a scene");
    if (widget_button(button, "Pin a copy", BUTTON_PLAIN,
                      "Keeps the scene as it is now beside your edits (C)"))
        editor_pin(editor, index);
}

void compare_list_rows(Editor *editor, UiRect *column) {
    ui_push_id("compare");
    for (int i = 0; i < MAX_COMPARED && i <= editor->compare.count; i++) {
        UiRect row = rect_inset(cut_top(column, ROW_HEIGHT), 0, (ROW_HEIGHT - CONTROL_HEIGHT) / 2.0);
        ui_push_id(text_from_number(i).text);
        if (i < editor->compare.count)
            pane_row(editor, i, row);
        else
            adding_row(editor, i, row);
        ui_pop_id();
    }
    ui_pop_id();
}
