#include "viewer/dialogs.h"

#include "platform/path.h"
#include "viewer/editor_files.h"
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
    const char *text; /* of a question: follows the scene's or the file's name. NULL for a browser. */
    const char *buttons[ANSWER_YES + 1]; /* by Answer */
    int no_key;
} DialogKind;

// clang-format off
static const DialogKind KINDS[] = {
    [DIALOG_QUIT]      = {"Save before quitting?", "has unsaved edits.", .buttons = {"Cancel", "Discard (D)", "Save"}, GLFW_KEY_D},
    [DIALOG_QUIT_EARLIER] = {"Quit and lose earlier work?", "is not saved as you left it. Only undo holds it now.", .buttons = {"Cancel", "Discard (D)", "Go back to it"}, GLFW_KEY_D},
    [DIALOG_CHANGED]   = {"Load the new version?", "has changed on disk, and you have unsaved edits. If you load it, Ctrl+Z brings them back.", .buttons = {"Keep mine", NULL, "Load"}},
    [DIALOG_OVERWRITE] = {"Replace the file?", "is on disk, and the settings that it holds would be lost.", .buttons = {"Cancel", NULL, "Replace"}},
    [DIALOG_EXPORT_OVER] = {"Replace the file?", "is on disk, and the export would take its place.", .buttons = {"Cancel", NULL, "Replace"}},
    [DIALOG_DROPPED_IMAGE] = {"Texture or bed?", "can colour the water, or give the bed its heights.", .buttons = {"Cancel", "Bed (B)", "Texture"}, GLFW_KEY_B},
    [DIALOG_OPEN]      = {"Open a scene", NULL, .buttons = {"Cancel", NULL, "Open"}},
    [DIALOG_SAVE_AS]   = {"Save the scene as", NULL, .buttons = {"Cancel", NULL, "Save"}},
    [DIALOG_EXPORT]    = {"Export the sea", NULL, .buttons = {"Cancel", NULL, "Export"}},
    [DIALOG_IMAGE]     = {"Choose a texture", NULL, .buttons = {"Cancel", NULL, "Use"}},
    [DIALOG_COAST]     = {"Choose a height map", NULL, .buttons = {"Cancel", NULL, "Use"}},
    [DIALOG_SPECTRUM]  = {"Choose a measured spectrum", NULL, .buttons = {"Cancel", NULL, "Use"}},
    [DIALOG_COMPARE]   = {"Compare with a scene", NULL, .buttons = {"Cancel", NULL, "Compare"}},
};
// clang-format on

void dialogs_destroy(Dialogs *dialogs) {
    browser_destroy(&dialogs->browser);
}

static void answer(Dialogs *dialogs, Editor *editor, Answer given) {
    const DialogKind *kind = &KINDS[editor->dialog];
    if (!kind->buttons[given]) return;
    if (!kind->text && given == ANSWER_YES)
        browser_accept(&dialogs->browser, editor);
    else
        editor_answer(editor, given);
}

void dialogs_press(Dialogs *dialogs, Editor *editor, int key) {
    if (key == GLFW_KEY_ENTER) answer(dialogs, editor, ANSWER_YES);
    if (key == KINDS[editor->dialog].no_key) answer(dialogs, editor, ANSWER_NO);
    if (key == GLFW_KEY_ESCAPE) answer(dialogs, editor, ANSWER_CANCEL);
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

static const char *subject_name(const Editor *editor) {
    bool is_open = editor->dialog == DIALOG_QUIT || editor->dialog == DIALOG_CHANGED;
    return is_open ? editor_name(editor) : path_name(editor->pending_path);
}

static const char *question_text(const Editor *editor) {
    const Document *document = &editor->document;
    if (editor->dialog == DIALOG_QUIT && !document_has_edits(document)) return "is not on disk any more.";
    if (editor->dialog == DIALOG_OVERWRITE && strcmp(editor->pending_path, document->source) == 0)
        return "has changes on disk that this scene lacks, and they would be lost.";
    return KINDS[editor->dialog].text;
}

void dialogs_build(Dialogs *dialogs, Editor *editor) {
    const DialogKind *kind = &KINDS[editor->dialog];
    bool appearing = dialogs->shown != editor->dialog;
    dialogs->shown = editor->dialog;
    if (editor->dialog == DIALOG_NONE) return;
    if (appearing && !kind->text) browser_start(&dialogs->browser, editor);

    UiRect screen = ui_screen();
    double width = fmin(kind->text ? QUESTION_WIDTH : BROWSER_WIDTH, screen.width - 2 * GAP);
    double height = fmin(BROWSER_HEIGHT, screen.height - 2 * GAP);
    double wrap = fmax(width - 2 * PADDING, 1);
    char text[FILE_PATH_SIZE + 128] = "";
    if (kind->text) {
        snprintf(text, sizeof text, "%s %s", subject_name(editor), question_text(editor));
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
    if (!kind->text) browser_build(&dialogs->browser, editor, card);
    buttons(dialogs, editor, kind, row);
    ui_end_layer();
}
