#include "viewer/panel_keys.h"

#include "viewer/focus.h"

#include <GLFW/glfw3.h>
#include <string.h>

static bool press_in_search(Panel *panel, int key) {
    if (key == GLFW_KEY_ESCAPE) {
        panel_end_search(panel);
        return true;
    }
    if (key != GLFW_KEY_DOWN && key != GLFW_KEY_ENTER && key != GLFW_KEY_TAB) return false;
    ui_stop_typing();
    panel->enter_page = true;
    return true;
}

/* The help and a problem lie on top, so Esc closes those first. */
static bool escape(Panel *panel, const Editor *editor) {
    if (editor->show_help || editor->problem.text[0] || !(panel->searching || focus_is_on())) return false;
    panel_end_search(panel);
    return true;
}

static bool turn_tab(Panel *panel, int key) {
    if (key != GLFW_KEY_PAGE_UP && key != GLFW_KEY_PAGE_DOWN) return false;
    panel_show_tab(panel, (panel->tab + (key == GLFW_KEY_PAGE_UP ? TAB_COUNT - 1 : 1)) % TAB_COUNT);
    return true;
}

bool panel_keys_press(Panel *panel, Editor *editor, int key, int modifiers, bool repeat) {
    focus_note_key();
    if (!editor->show_panel || modifiers & ~GLFW_MOD_SHIFT) return false;
    if (panel->typing_search) return press_in_search(panel, key);
    if (ui_is_typing()) return false;
    bool in_menu = ui_wants_keys();
    if (key == GLFW_KEY_ESCAPE) return !in_menu && !repeat && escape(panel, editor);
    if (!in_menu && !focus_is_on()) return false;
    /* A digit is the start of a value here, and must never change the scene. */
    if (key >= GLFW_KEY_0 && key <= GLFW_KEY_9) return true;
    if (key == GLFW_KEY_ENTER && repeat) return true;
    if (!repeat) editor_commit(editor);
    return (!in_menu && turn_tab(panel, key)) || focus_press(key, modifiers & GLFW_MOD_SHIFT);
}

bool panel_keys_start_typing(unsigned codepoint) {
    bool starts_value = codepoint > 0 && codepoint < 0x80 && strchr("0123456789-.#", (int)codepoint);
    return starts_value && !ui_wants_keys() && focus_is_on_field() && focus_press(GLFW_KEY_ENTER, false);
}
