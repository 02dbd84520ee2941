#include "viewer/dialogs.h"

#include "output/export.h"
#include "platform/path.h"
#include "platform/text.h"
#include "viewer/editor_files.h"
#include "viewer/editor_panes.h"
#include "viewer/widgets.h"

#include <GLFW/glfw3.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

enum {
    QUESTION_WIDTH = 420,
    BROWSER_WIDTH = 540,
    BROWSER_HEIGHT = 460,
    TITLE_HEIGHT = 34,
    BUTTON_WIDTH = 84
};

typedef struct {
    const char *title;
    const char *text;                    /* of a question: follows the scene's or the file's name */
    bool (*lists)(const char *name);     /* which files a browser shows; NULL for a question */
    const char *buttons[ANSWER_YES + 1]; /* by Answer */
} DialogKind;

/* Scene files are left to Save as. */
static const ExportKind FORMATS[] = {EXPORT_GLSL, EXPORT_HLSL, EXPORT_GODOT, EXPORT_C, EXPORT_JSON};
enum { FORMAT_COUNT = sizeof FORMATS / sizeof *FORMATS };

static bool is_export_name(const char *name) {
    return export_kind(name) != EXPORT_KINDS && !editor_is_scene_name(name);
}

// clang-format off
static const DialogKind KINDS[] = {
    [DIALOG_QUIT]      = {"Save before quitting?", "has unsaved edits.", NULL, {"Cancel", "Discard (D)", "Save"}},
    [DIALOG_QUIT_EARLIER] = {"Quit and lose earlier edits?", "had unsaved edits when you left it. Only undo holds them now.", NULL, {"Cancel", "Discard (D)", "Go back to it"}},
    [DIALOG_CHANGED]   = {"Load the new version?", "has changed on disk, and you have unsaved edits. If you load it, Ctrl+Z brings them back.", NULL, {"Keep mine", NULL, "Load"}},
    [DIALOG_OVERWRITE] = {"Replace the file?", "is on disk, and what it holds would be lost.", NULL, {"Cancel", NULL, "Replace"}},
    [DIALOG_EXPORT_OVER] = {"Replace the file?", "is on disk, and the export would take its place.", NULL, {"Cancel", NULL, "Replace"}},
    [DIALOG_OPEN]      = {"Open a scene", NULL, editor_is_scene_name, {"Cancel", NULL, "Open"}},
    [DIALOG_SAVE_AS]   = {"Save the scene as", NULL, editor_is_scene_name, {"Cancel", NULL, "Save"}},
    [DIALOG_EXPORT]    = {"Export the sea", NULL, is_export_name, {"Cancel", NULL, "Export"}},
    [DIALOG_IMAGE]     = {"Choose a texture", NULL, editor_is_image_name, {"Cancel", NULL, "Use"}},
    [DIALOG_COMPARE]   = {"Compare with a scene", NULL, editor_is_scene_name, {"Cancel", NULL, "Compare"}},
};
// clang-format on

void dialogs_destroy(Dialogs *dialogs) {
    folder_destroy(&dialogs->folder);
}

/* ---- What the browser does ---- */

static bool is_for_writing(Dialog dialog) {
    return dialog == DIALOG_SAVE_AS || dialog == DIALOG_EXPORT;
}

static void enter_folder(Dialogs *dialogs, const char *path) {
    dialogs->error.text[0] = '\0';
    dialogs->selected = -1;
    dialogs->take_focus = true;
    folder_read(&dialogs->folder, path, KINDS[dialogs->shown].lists, &dialogs->error);
}

/* Gives the name this format's extension, in place of any other's. */
static void choose_format(Dialogs *dialogs, int format) {
    dialogs->format = format;
    dialogs->selected = -1;
    if (export_kind(dialogs->name) != EXPORT_KINDS) *strrchr(dialogs->name, '.') = '\0';
    if (dialogs->name[0])
        text_append(dialogs->name, sizeof dialogs->name, "%s", export_formats[FORMATS[format]].extension);
}

/* It starts beside the scene's file, or else where it was last. */
static void start_browser(Dialogs *dialogs, const Editor *editor) {
    const char *source = editor->document.source;
    char path[FILE_PATH_SIZE];
    if (editor_is_builtin(editor))
        snprintf(path, sizeof path, "%s", dialogs->folder.path[0] ? dialogs->folder.path : ".");
    else
        snprintf(path, sizeof path, "%.*s", (int)(editor_name(editor) - source), source);
    enter_folder(dialogs, file_is_folder(path) ? path : ".");
    dialogs->name[0] = '\0';
    if (!is_for_writing(editor->dialog)) return;
    snprintf(dialogs->name, sizeof dialogs->name, "%s%s", editor_name(editor),
             editor_is_builtin(editor) ? ".ini" : "");
    if (editor->dialog == DIALOG_EXPORT) choose_format(dialogs, dialogs->format);
}

static void take_file(Dialogs *dialogs, Editor *editor, const char *path) {
    editor->dialog = DIALOG_NONE;
    if (dialogs->shown == DIALOG_OPEN) editor_open(editor, path);
    if (dialogs->shown == DIALOG_COMPARE) editor_compare_with(editor, editor->pending_pane, path);
    if (dialogs->shown == DIALOG_IMAGE) editor_use_image(editor, path);
    if (dialogs->shown == DIALOG_SAVE_AS) editor_save_as(editor, path);
    if (dialogs->shown == DIALOG_EXPORT) editor_export(editor, path);
}

/* Goes into the folder that is selected or typed, or takes the file. */
static void accept_name(Dialogs *dialogs, Editor *editor) {
    bool typed = dialogs->selected < 0;
    const char *name = typed ? dialogs->name : dialogs->folder.entries[dialogs->selected].name;
    char path[FILE_PATH_SIZE];
    dialogs->take_focus = true;
    if (!name[0] || !folder_join(&dialogs->folder, name, path, &dialogs->error)) return;
    if (file_is_folder(path)) {
        enter_folder(dialogs, path);
        if (typed) dialogs->name[0] = '\0';
    } else if (!is_for_writing(dialogs->shown) && file_stamp(path) == 0) {
        error_input(&dialogs->error, "There is no %s", path_name(path));
    } else {
        if (dialogs->shown == DIALOG_EXPORT && export_kind(path) == EXPORT_KINDS)
            text_append(path, sizeof path, "%s", export_formats[FORMATS[dialogs->format]].extension);
        take_file(dialogs, editor, path);
    }
}

static void answer(Dialogs *dialogs, Editor *editor, Answer given) {
    const DialogKind *kind = &KINDS[editor->dialog];
    if (!kind->buttons[given]) return;
    if (kind->lists && given == ANSWER_YES)
        accept_name(dialogs, editor);
    else
        editor_answer(editor, given);
}

void dialogs_press(Dialogs *dialogs, Editor *editor, int key) {
    if (key == GLFW_KEY_ENTER) answer(dialogs, editor, ANSWER_YES);
    if (key == GLFW_KEY_D) answer(dialogs, editor, ANSWER_NO);
    if (key == GLFW_KEY_ESCAPE) answer(dialogs, editor, ANSWER_CANCEL);
}

/* ---- How they look ---- */

/* True when an entry is double-clicked. */
static bool entry_list(Dialogs *dialogs, UiRect well) {
    ui_fill(well, ROUNDING, COLOUR_WELL);
    well = rect_inset(well, 2, 2);
    UiRect column = rect_inset(well, 2, 0);
    cut_right(&column, 2 * GAP);
    /* Each folder has its own scroll position. */
    column.y = ui_begin_scroll(dialogs->folder.path, well) + 2;
    bool opened = false;
    for (int i = 0; i < dialogs->folder.count; i++) {
        const FolderEntry *entry = &dialogs->folder.entries[i];
        UiRect row = cut_top(&column, ROW_HEIGHT - 2);
        if (!ui_is_visible(row)) continue;
        UiTouch touch = widget_item(entry->name, row, i == dialogs->selected);
        if (touch.held) dialogs->selected = i;
        if (touch.held && !entry->is_folder) snprintf(dialogs->name, sizeof dialogs->name, "%s", entry->name);
        opened |= touch.double_clicked;
        paint_icon(cut_left(&row, BUTTON_HEIGHT), entry->is_folder ? ICON_FOLDER : ICON_NONE, COLOUR_FAINT);
        paint_text(row, UI_BODY, ALIGN_LEFT, COLOUR_TEXT, entry->name);
    }
    ui_end_scroll(column.y);
    return opened;
}

/* The end of a long path says more than its start. */
static const char *path_tail(const char *path, double width) {
    while (paint_text_width(UI_SMALL, path) > width && path[0] && strchr(path + 1, '/'))
        path = strchr(path + 1, '/');
    return path;
}

/* The buttons and the name's extension follow each other. */
static void format_row(Dialogs *dialogs, UiRect *rect) {
    UiRect about = cut_bottom(rect, CONTROL_HEIGHT), row = cut_bottom(rect, BUTTON_HEIGHT);
    cut_bottom(rect, GAP);
    double width = (row.width + GAP) / FORMAT_COUNT - GAP;
    for (int i = 0; i < FORMAT_COUNT; i++) {
        if (export_kind(dialogs->name) == FORMATS[i]) dialogs->format = i;
        UiRect button = cut_left(&row, width);
        cut_left(&row, GAP);
        if (widget_button(button, export_formats[FORMATS[i]].label,
                          i == dialogs->format ? BUTTON_CHOSEN : BUTTON_PLAIN, NULL))
            choose_format(dialogs, i);
    }
    paint_text(about, UI_SMALL, ALIGN_LEFT, COLOUR_DIM, export_formats[FORMATS[dialogs->format]].about);
}

static void browser(Dialogs *dialogs, Editor *editor, UiRect rect) {
    UiRect line = cut_top(&rect, CONTROL_HEIGHT);
    double error_width = fmin(paint_text_width(UI_SMALL, dialogs->error.text) + GAP, line.width);
    paint_text(cut_right(&line, error_width), UI_SMALL, ALIGN_RIGHT, COLOUR_DANGER, dialogs->error.text);
    paint_text(line, UI_SMALL, ALIGN_LEFT, COLOUR_DIM, path_tail(dialogs->folder.path, line.width));

    UiRect field = cut_bottom(&rect, BUTTON_HEIGHT);
    cut_bottom(&rect, GAP);
    ui_fill(field, ROUNDING, COLOUR_CONTROL);
    bool typing =
        ui_entry("name", field, dialogs->name, sizeof dialogs->name, dialogs->take_focus) == UI_ENTRY_TYPING;
    dialogs->take_focus = false;
    if (typing) dialogs->selected = -1;
    if (!typing) paint_text(rect_inset(field, GAP, 0), UI_BODY, ALIGN_LEFT, COLOUR_TEXT, dialogs->name);
    if (!dialogs->name[0])
        paint_text(rect_inset(field, GAP + 2, 0), UI_BODY, ALIGN_LEFT, COLOUR_FAINT, "A name or a path");
    if (editor->dialog == DIALOG_EXPORT) format_row(dialogs, &rect);
    if (entry_list(dialogs, rect)) accept_name(dialogs, editor);
}

static void buttons(Dialogs *dialogs, Editor *editor, const DialogKind *kind, UiRect row) {
    for (int i = ANSWER_YES; i >= ANSWER_CANCEL; i--) {
        const char *label = kind->buttons[i];
        if (!label) continue;
        UiRect button = cut_right(&row, fmax(BUTTON_WIDTH, paint_text_width(UI_BODY, label) + 2 * PADDING));
        cut_right(&row, GAP);
        if (widget_button(button, label, i == ANSWER_YES ? BUTTON_CHOSEN : BUTTON_PLAIN, NULL))
            answer(dialogs, editor, (Answer)i);
    }
}

/* What a question is about. */
static const char *subject_name(const Editor *editor) {
    if (editor->dialog == DIALOG_OVERWRITE || editor->dialog == DIALOG_EXPORT_OVER)
        return path_name(editor->pending_path);
    const Document *earlier =
        editor->dialog == DIALOG_QUIT_EARLIER ? history_unsaved(&editor->history, NULL) : NULL;
    return earlier ? path_name(earlier->source) : editor_name(editor);
}

void dialogs_build(Dialogs *dialogs, Editor *editor) {
    const DialogKind *kind = &KINDS[editor->dialog];
    bool appearing = dialogs->shown != editor->dialog;
    dialogs->shown = editor->dialog;
    if (editor->dialog == DIALOG_NONE) return;
    if (appearing && kind->lists) start_browser(dialogs, editor);

    UiRect screen = ui_screen();
    double width = fmin(kind->lists ? BROWSER_WIDTH : QUESTION_WIDTH, screen.width - 2 * GAP);
    double height = fmin(BROWSER_HEIGHT, screen.height - 2 * GAP);
    double wrap = fmax(width - 2 * PADDING, 1);
    char text[FILE_PATH_SIZE + 128] = "";
    if (kind->text) {
        snprintf(text, sizeof text, "%s %s", subject_name(editor), kind->text);
        height = TITLE_HEIGHT + ui_measure(UI_BODY, wrap, text).y + BUTTON_HEIGHT + 3 * PADDING;
    }

    ui_begin_layer("dialog", screen, UI_FRONT);
    ui_fill(screen, 0, COLOUR_SCRIM);
    UiRect card = rect_centred(screen, width, height);
    paint_card(card);
    card = rect_inset(card, PADDING, PADDING);
    UiRect title = cut_top(&card, TITLE_HEIGHT);
    paint_text(cut_top(&title, FONT_TITLE), UI_TITLE, ALIGN_LEFT, COLOUR_TEXT, kind->title);
    UiRect row = cut_bottom(&card, BUTTON_HEIGHT);
    cut_bottom(&card, 2 * GAP);
    ui_text(UI_BODY, (UiPoint){card.x, card.y}, wrap, COLOUR_DIM, text);
    if (kind->lists) browser(dialogs, editor, card);
    buttons(dialogs, editor, kind, row);
    ui_end_layer();
}
