#include "viewer/gui.h"

#include "platform/embedded.h"
#include "viewer/overlays.h"

#include <glad/gl.h>
#include <math.h>

void gui_fit(Gui *gui, int width, int height, double scale) {
    gui->width = width;
    gui->height = height;
    if (scale == gui->scale) return;

    /* The font atlas is for one scale, and only a new context rebuilds it in every version of ImGui. */
    gui->scale = scale;
    const EmbeddedFile *font = embedded_find(LABEL_FONT);
    ui_destroy();
    ui_create(&(UiTheme){
        .font = font->begin,
        .font_size = font->end - font->begin,
        .font_heights = {[UI_SMALL] = FONT_SMALL, [UI_BODY] = FONT_BODY, [UI_TITLE] = FONT_TITLE},
        .scale = scale,
        .text = COLOUR_TEXT,
        .selection = COLOUR_CHOSEN,
        .scrollbar = COLOUR_HOVER,
    });
}

void gui_destroy(Gui *gui) {
    dialogs_destroy(&gui->dialogs);
    ui_destroy();
}

void gui_pass(Gui *gui, Editor *editor, double seconds) {
    ui_begin_pass(gui->width, gui->height, seconds);
    editor->scrubbing = false;
    panel_build(&gui->panel, editor);
    overlays_build(editor);
    dialogs_build(&gui->dialogs, editor);
    ui_end_pass();
}

static float channel(UiColour colour, int index) {
    return (float)(colour >> (24 - 8 * index) & 0xFF) / 255;
}

void gui_draw(const Gui *gui, const Editor *editor) {
    /* A software renderer clears many times faster than it blends. */
    if (editor->show_panel) {
        glEnable(GL_SCISSOR_TEST);
        glScissor(0, 0, (int)lround(PANEL_WIDTH * gui->scale), gui->height);
        glClearBufferfv(
            GL_COLOR, 0,
            (float[]){channel(COLOUR_PANEL, 0), channel(COLOUR_PANEL, 1), channel(COLOUR_PANEL, 2), 1});
        glDisable(GL_SCISSOR_TEST);
    }
    ui_draw();
}

int gui_picture_left(const Gui *gui, const Editor *editor) {
    return (int)lround(panel_inset(editor, gui->width / gui->scale) * gui->scale);
}
