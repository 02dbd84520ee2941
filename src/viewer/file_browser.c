#include "viewer/file_browser.h"

#include "export/export.h"
#include "platform/path.h"
#include "platform/text.h"
#include "viewer/editor_coast.h"
#include "viewer/editor_files.h"
#include "viewer/editor_panes.h"
#include "viewer/editor_spectrum.h"
#include "viewer/widgets.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

/* .ini is left to Save as. */
static const ExportKind FORMATS[] = {EXPORT_GLSL, EXPORT_HLSL, EXPORT_GODOT, EXPORT_C, EXPORT_JSON};
enum { FORMAT_COUNT = sizeof FORMATS / sizeof *FORMATS };

static bool is_export_name(const char *name) {
    return export_kind(name) != EXPORT_KINDS && !editor_is_scene_name(name);
}

static FolderFilter filter_for(Dialog purpose) {
    if (purpose == DIALOG_EXPORT) return is_export_name;
    if (purpose == DIALOG_COAST) return editor_is_coast_name;
    if (purpose == DIALOG_SPECTRUM) return editor_is_spectrum_name;
    return purpose == DIALOG_IMAGE ? editor_is_image_name : editor_is_scene_name;
}

void browser_destroy(Browser *browser) {
    folder_destroy(&browser->folder);
}

static bool is_for_writing(Dialog dialog) {
    return dialog == DIALOG_SAVE_AS || dialog == DIALOG_EXPORT;
}

static void enter_folder(Browser *browser, const char *path) {
    browser->error.text[0] = '\0';
    browser->selected = -1;
    browser->take_focus = true;
    folder_read(&browser->folder, path, filter_for(browser->purpose), &browser->error);
}

/* Replaces the name's extension. */
static void choose_format(Browser *browser, int format) {
    browser->format = format;
    browser->selected = -1;
    if (export_kind(browser->name) != EXPORT_KINDS) *strrchr(browser->name, '.') = '\0';
    if (browser->name[0])
        text_append(browser->name, sizeof browser->name, "%s", export_formats[FORMATS[format]].extension);
}

void browser_start(Browser *browser, const Editor *editor) {
    const char *source = editor->document.source;
    browser->purpose = editor->dialog;
    char path[FILE_PATH_SIZE];
    if (editor_is_builtin(editor))
        snprintf(path, sizeof path, "%s", browser->folder.path[0] ? browser->folder.path : ".");
    else
        snprintf(path, sizeof path, "%.*s", (int)(editor_name(editor) - source), source);
    enter_folder(browser, file_is_folder(path) ? path : ".");
    browser->name[0] = '\0';
    if (!is_for_writing(editor->dialog)) return;
    snprintf(browser->name, sizeof browser->name, "%s%s", editor_name(editor),
             editor_is_builtin(editor) ? ".ini" : "");
    if (editor->dialog == DIALOG_EXPORT) choose_format(browser, browser->format);
}

static void take_file(Browser *browser, Editor *editor, const char *path) {
    editor->dialog = DIALOG_NONE;
    if (browser->purpose == DIALOG_OPEN) editor_open(editor, path);
    if (browser->purpose == DIALOG_COMPARE) editor_compare_with(editor, editor->pending_pane, path);
    if (browser->purpose == DIALOG_IMAGE) editor_use_image(editor, path);
    if (browser->purpose == DIALOG_COAST) editor_use_coast(editor, path);
    if (browser->purpose == DIALOG_SPECTRUM) editor_use_spectrum(editor, path);
    if (browser->purpose == DIALOG_SAVE_AS) editor_save_as(editor, path);
    if (browser->purpose == DIALOG_EXPORT) editor_export(editor, path);
}

void browser_accept(Browser *browser, Editor *editor) {
    bool typed = browser->selected < 0;
    const char *name = typed ? browser->name : browser->folder.entries[browser->selected].name;
    char path[FILE_PATH_SIZE];
    browser->take_focus = true;
    if (!name[0] || !folder_join(&browser->folder, name, path, &browser->error)) return;
    if (file_is_folder(path)) {
        enter_folder(browser, path);
        if (typed) browser->name[0] = '\0';
    } else if (!is_for_writing(browser->purpose) && file_stamp(path) == 0) {
        error_input(&browser->error, "There is no %s", path_name(path));
    } else {
        if (browser->purpose == DIALOG_EXPORT && export_kind(path) == EXPORT_KINDS)
            text_append(path, sizeof path, "%s", export_formats[FORMATS[browser->format]].extension);
        take_file(browser, editor, path);
    }
}

/* True when an entry is double-clicked. */
static bool entry_list(Browser *browser, UiRect well) {
    ui_fill(well, ROUNDING, COLOUR_WELL);
    well = rect_inset(well, 2, 2);
    UiRect column = rect_inset(well, 2, 0);
    cut_right(&column, 2 * GAP);
    /* Each folder has its own scroll position. */
    column.y = ui_begin_scroll(browser->folder.path, well) + 2;
    bool opened = false;
    for (int i = 0; i < browser->folder.count; i++) {
        const FolderEntry *entry = &browser->folder.entries[i];
        UiRect row = cut_top(&column, ROW_HEIGHT - 2);
        if (!ui_is_visible(row)) continue;
        UiItem item = widget_item(entry->name, row, i == browser->selected);
        if (item.held) browser->selected = i;
        if (item.held && !entry->is_folder) snprintf(browser->name, sizeof browser->name, "%s", entry->name);
        opened |= item.double_clicked;
        paint_icon(cut_left(&row, BUTTON_HEIGHT), entry->is_folder ? ICON_FOLDER : ICON_NONE, COLOUR_FAINT);
        paint_text(row, UI_BODY, ALIGN_LEFT, COLOUR_TEXT, entry->name);
    }
    ui_end_scroll(column.y);
    return opened;
}

/* The format buttons, kept in step with the name's extension. */
static void format_row(Browser *browser, UiRect *rect) {
    UiRect about = cut_bottom(rect, CONTROL_HEIGHT), row = cut_bottom(rect, BUTTON_HEIGHT);
    cut_bottom(rect, GAP);
    double width = (row.width + GAP) / FORMAT_COUNT - GAP;
    for (int i = 0; i < FORMAT_COUNT; i++) {
        if (export_kind(browser->name) == FORMATS[i]) browser->format = i;
        UiRect button = cut_left(&row, width);
        cut_left(&row, GAP);
        if (widget_button(button, export_formats[FORMATS[i]].label,
                          i == browser->format ? BUTTON_CHOSEN : BUTTON_PLAIN, NULL))
            choose_format(browser, i);
    }
    paint_text(about, UI_SMALL, ALIGN_LEFT, COLOUR_DIM, export_formats[FORMATS[browser->format]].about);
}

void browser_build(Browser *browser, Editor *editor, UiRect rect) {
    UiRect line = cut_top(&rect, CONTROL_HEIGHT);
    double error_width = fmin(paint_text_width(UI_SMALL, browser->error.text) + GAP, line.width);
    paint_text(cut_right(&line, error_width), UI_SMALL, ALIGN_RIGHT, COLOUR_DANGER, browser->error.text);
    paint_text(line, UI_SMALL, ALIGN_LEFT, COLOUR_DIM, paint_path_tail(browser->folder.path, line.width));

    UiRect field = cut_bottom(&rect, BUTTON_HEIGHT);
    cut_bottom(&rect, GAP);
    ui_fill(field, ROUNDING, COLOUR_CONTROL);
    bool typing =
        ui_entry("name", field, browser->name, sizeof browser->name, browser->take_focus) == UI_ENTRY_TYPING;
    browser->take_focus = false;
    if (typing) browser->selected = -1;
    if (!typing) paint_text(rect_inset(field, GAP, 0), UI_BODY, ALIGN_LEFT, COLOUR_TEXT, browser->name);
    if (!browser->name[0])
        paint_text(rect_inset(field, GAP + 2, 0), UI_BODY, ALIGN_LEFT, COLOUR_FAINT, "A name or a path");
    if (editor->dialog == DIALOG_EXPORT) format_row(browser, &rect);
    if (entry_list(browser, rect)) browser_accept(browser, editor);
}
