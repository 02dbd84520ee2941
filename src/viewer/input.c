#include "viewer/input.h"

#include "viewer/bindings.h"
#include "viewer/editor_files.h"
#include "viewer/editor_panes.h"
#include "viewer/panel_keys.h"

#include <ctype.h>
#include <float.h>
#include <math.h>

/* ImGui takes this many passes to open a popup or a dialog and give a field in it the keyboard. */
enum { SETTLING_PASSES = 4 };

static const double FAST_FLIGHT = 4;
static const double CLICK_SLACK = 4; /* points that the pointer may slip during a click */

/* GLFW's key codes are physical positions, which suits WASD. */
static const struct {
    int key, axis, sign;
} FLIGHT_KEYS[] = {
    {GLFW_KEY_D, 0, 1},  {GLFW_KEY_A, 0, -1}, {GLFW_KEY_E, 1, 1},
    {GLFW_KEY_Q, 1, -1}, {GLFW_KEY_W, 2, 1},  {GLFW_KEY_S, 2, -1},
};
enum { FLIGHT_KEY_COUNT = sizeof FLIGHT_KEYS / sizeof FLIGHT_KEYS[0] };

static Input *note_event(GLFWwindow *window) {
    Input *input = glfwGetWindowUserPointer(window);
    input->had_event = true;
    return input;
}

static void commit_if_finished(Input *input) {
    if (!input->held_key && !ui_is_busy()) editor_commit(input->editor);
}

static void run_gui(Input *input, int passes) {
    for (int i = 0; i < passes; i++) gui_pass(input->gui, input->editor, 0);
    input->moved = false;
}

/* Lets an event take its full effect before the next one. */
static void settle(Input *input) {
    Editor *editor = input->editor;
    run_gui(input, SETTLING_PASSES);
    commit_if_finished(input);
    if (editor->wants_screenshot) viewport_screenshot(input->viewport, editor);
    if (editor->wants_fullscreen) input->toggles_fullscreen = !input->toggles_fullscreen;
    editor->wants_screenshot = editor->wants_fullscreen = false;
}

static void end_drag(Input *input) {
    input->clicking = false;
    input->drag = DRAG_NONE;
    input->flight_held = 0;
}

/* ---- Keyboard ---- */

/* GLFW's codes for these keys are their characters. */
static bool is_shortcut_mark(int code) {
    return code == ',' || code == '.' || code == '[' || code == ']';
}

/* Maps a key for shortcuts: Latin letters by the keyboard layout, digits and other alphabets by position.
 * Punctuation is left to on_character, since some layouts put it behind Shift. */
static int shortcut_key(int key, int scancode) {
    if (key == GLFW_KEY_KP_ENTER) return GLFW_KEY_ENTER;
    if (key >= GLFW_KEY_0 && key <= GLFW_KEY_9) return key;
    if (key >= GLFW_KEY_KP_1 && key <= GLFW_KEY_KP_9) return key - GLFW_KEY_KP_1 + GLFW_KEY_1;
    const char *name = key == GLFW_KEY_UNKNOWN ? NULL : glfwGetKeyName(key, scancode);
    if (!name || key == GLFW_KEY_SPACE) return key;
    int letter = (unsigned char)name[0];
    if (letter >= 0x80) return is_shortcut_mark(key) ? GLFW_KEY_UNKNOWN : key;
    return isalpha(letter) ? 'A' + (letter & 0x1F) - 1 : GLFW_KEY_UNKNOWN;
}

/* Command stands for Ctrl, as macOS users expect. */
static int shortcut_modifiers(int modifiers) {
    int kept = modifiers & (GLFW_MOD_SHIFT | GLFW_MOD_CONTROL | GLFW_MOD_ALT);
    return modifiers & GLFW_MOD_SUPER ? kept | GLFW_MOD_CONTROL : kept;
}

/* True if the key is in use for flying. */
static bool track_flight_key(Input *input, int key, int action) {
    for (int i = 0; i < FLIGHT_KEY_COUNT; i++) {
        if (FLIGHT_KEYS[i].key != key) continue;
        if (action == GLFW_RELEASE) input->flight_held &= ~(1U << i);
        if (action == GLFW_RELEASE || input->drag != DRAG_LOOK) return false;
        input->flight_held |= 1U << i;
        input->flight_tapped |= 1U << i;
        return true;
    }
    return false;
}

/* Press and release at once: the system's key repeat then drives ImGui, and no key can stick. */
static void tap_gui_key(Input *input, int key, int modifiers) {
    ui_feed_modifiers(modifiers);
    ui_feed_key(key, true);
    run_gui(input, 1);
    ui_feed_key(key, false);
    ui_feed_modifiers(0);
}

/* These shortcuts confirm what has been typed or close the menu, and then act. */
static bool works_in_a_field(int key, int modifiers) {
    bool is_tab = key >= GLFW_KEY_1 && key < GLFW_KEY_1 + TAB_COUNT;
    /* Windows reports AltGr, which types characters, as Ctrl and Alt. */
    bool control = (modifiers & ~GLFW_MOD_SHIFT) == GLFW_MOD_CONTROL;
    return key == GLFW_KEY_F6 || (control && (key == GLFW_KEY_S || key == GLFW_KEY_F || is_tab));
}

static void on_key(GLFWwindow *window, int place, int scancode, int action, int modifiers) {
    Input *input = note_event(window);
    Editor *editor = input->editor;
    if (track_flight_key(input, place, action)) return;
    int key = shortcut_key(place, scancode);
    if (action == GLFW_RELEASE) {
        if (key == input->held_key) input->held_key = 0;
        commit_if_finished(input);
        return;
    }

    if (editor->dialog != DIALOG_NONE) {
        tap_gui_key(input, key, modifiers);
        if (action == GLFW_PRESS) dialogs_press(&input->gui->dialogs, editor, key);
    } else if (panel_keys_press(&input->gui->panel, editor, key, shortcut_modifiers(modifiers),
                                action == GLFW_REPEAT)) {
        input->held_key = key;
    } else if (ui_wants_keys() && !works_in_a_field(key, shortcut_modifiers(modifiers))) {
        tap_gui_key(input, key, modifiers);
    } else {
        if (ui_wants_keys()) tap_gui_key(input, ui_is_typing() ? GLFW_KEY_ENTER : GLFW_KEY_ESCAPE, 0);
        bool had_lesson = editor->lesson;
        if (bindings_press(editor, key, shortcut_modifiers(modifiers), action == GLFW_REPEAT))
            input->held_key = key;
        /* Entering or leaving the lesson swaps the camera, so end any drag. */
        if (had_lesson != (editor->lesson != NULL)) end_drag(input);
    }
    settle(input);
}

static void on_character(GLFWwindow *window, unsigned codepoint) {
    Input *input = note_event(window);
    if (input->editor->dialog == DIALOG_NONE && panel_keys_start_typing(codepoint))
        run_gui(input, SETTLING_PASSES);
    if (ui_wants_keys()) {
        ui_feed_character(codepoint);
        run_gui(input, 1);
    } else if (input->editor->dialog == DIALOG_NONE && is_shortcut_mark((int)codepoint)) {
        bindings_press(input->editor, (int)codepoint, 0, false);
    }
}

/* ---- Pointer ---- */

/* Screen coordinates may be points. */
static double pixels_per_unit(GLFWwindow *window) {
    int width, pixel_width;
    glfwGetWindowSize(window, &width, NULL);
    glfwGetFramebufferSize(window, &pixel_width, NULL);
    return width > 0 ? (double)pixel_width / width : 1;
}

/* A captured pointer's position has no bounds, so the GUI keeps the place where it will come back. */
static void show_pointer_at(Input *input, double x, double y) {
    if (input->captured) return;
    input->moved = true;
    ui_feed_pointer(x, y);
}

/* Holds the pointer while looking around. A change moves it with no event, so its position is read anew. */
static void update_capture(Input *input) {
    GLFWwindow *window = input->desktop->window;
    bool wanted = input->drag == DRAG_LOOK;
    if (wanted == input->captured) return;
    input->captured = wanted;
    if (glfwRawMouseMotionSupported()) glfwSetInputMode(window, GLFW_RAW_MOUSE_MOTION, GLFW_TRUE);
    glfwSetInputMode(window, GLFW_CURSOR, wanted ? GLFW_CURSOR_DISABLED : GLFW_CURSOR_NORMAL);
    glfwGetCursorPos(window, &input->x, &input->y);
    input->x *= pixels_per_unit(window);
    input->y *= pixels_per_unit(window);
    show_pointer_at(input, input->x, input->y);
}

static void on_pointer(GLFWwindow *window, double x, double y) {
    Input *input = note_event(window);
    x *= pixels_per_unit(window);
    y *= pixels_per_unit(window);
    show_pointer_at(input, x, y);
    if (input->clicking && hypot(x - input->x, y - input->y) < CLICK_SLACK * input->gui->scale) return;
    input->clicking = false;

    double right = (x - input->x) / input->gui->height;
    double down = (y - input->y) / input->gui->height;
    input->x = x;
    input->y = y;

    Scene *scene = &input->editor->document.scene;
    if (input->drag == DRAG_ORBIT)
        navigate_orbit(scene, navigate_follow_pivot(scene, input->pivot, input->pivot_time), right, down);
    if (input->drag == DRAG_PAN) navigate_pan(scene, right, down);
    if (input->drag == DRAG_LOOK) navigate_look(scene, right, down);
}

static void on_enter(GLFWwindow *window, int entered) {
    Input *input = note_event(window);
    if (!entered && !input->buttons) ui_feed_pointer(-FLT_MAX, -FLT_MAX);
}

static Drag drag_for(int button, int modifiers) {
    if (button == GLFW_MOUSE_BUTTON_LEFT) return modifiers & GLFW_MOD_SHIFT ? DRAG_PAN : DRAG_ORBIT;
    if (button == GLFW_MOUSE_BUTTON_MIDDLE) return DRAG_PAN;
    return button == GLFW_MOUSE_BUTTON_RIGHT ? DRAG_LOOK : DRAG_NONE;
}

static void fly(Input *input, double seconds) {
    GLFWwindow *window = input->desktop->window;
    double movement[3] = {0};
    for (int i = 0; i < FLIGHT_KEY_COUNT; i++) {
        if ((input->flight_held | input->flight_tapped) >> i & 1)
            movement[FLIGHT_KEYS[i].axis] += FLIGHT_KEYS[i].sign;
    }
    bool fast = glfwGetKey(window, GLFW_KEY_LEFT_SHIFT) || glfwGetKey(window, GLFW_KEY_RIGHT_SHIFT);
    navigate_fly(&input->editor->document.scene, movement, seconds * (fast ? FAST_FLIGHT : 1));
    input->flight_tapped = 0;
}

static void on_button(GLFWwindow *window, int button, int action, int modifiers) {
    Input *input = note_event(window);
    bool down = action == GLFW_PRESS;
    if (input->moved) run_gui(input, 1);
    if (down && input->drag == DRAG_NONE && !ui_wants_pointer()) {
        input->drag = drag_for(button, modifiers);
        input->drag_button = button;
        input->pivot = navigate_pivot(&input->editor->document.scene);
        input->pivot_time = input->editor->document.scene.view_time;
        input->clicking = input->drag == DRAG_ORBIT && !input->captured;
    } else if (!down && button == input->drag_button) {
        const Viewport *viewport = input->viewport;
        if (input->clicking)
            editor_click(input->editor, viewport->width - viewport->left, viewport->height,
                         input->x - viewport->left, input->y);
        end_drag(input);
    }
    input->buttons = down ? input->buttons | 1U << button : input->buttons & ~(1U << button);
    ui_feed_button(button, down);
    settle(input);
}

static void on_wheel(GLFWwindow *window, double sideways, double notches) {
    (void)sideways;
    Input *input = note_event(window);
    if (input->moved) run_gui(input, 1);
    if (ui_wants_pointer()) {
        ui_feed_wheel(notches);
        run_gui(input, 2); /* the second lays out at the new place */
    } else {
        navigate_zoom(&input->editor->document.scene, notches);
    }
}

/* ---- The window ---- */

static void on_drop(GLFWwindow *window, int count, const char **paths) {
    Editor *editor = note_event(window)->editor;
    editor_answer(editor, ANSWER_CANCEL);
    for (int i = 0; i < count; i++) editor_drop(editor, paths[i]);
}

static void on_close(GLFWwindow *window) {
    Input *input = note_event(window);
    Editor *editor = input->editor;
    glfwSetWindowShouldClose(window, GLFW_FALSE);
    editor_quit(editor);
    /* The dialog must be seen, even if the close came from the task bar. */
    if (!editor->wants_quit) desktop_ask_for_attention(input->desktop);
}

static void on_refresh(GLFWwindow *window) {
    Input *input = note_event(window);
    input->refresh(input->viewer);
}

static void on_scale(GLFWwindow *window, float x, float y) {
    (void)x, (void)y;
    note_event(window);
}

static void on_resize(GLFWwindow *window, int width, int height) {
    (void)width, (void)height;
    note_event(window);
}

void input_attach(Input *input) {
    GLFWwindow *window = input->desktop->window;
    glfwSetWindowUserPointer(window, input);
    glfwSetKeyCallback(window, on_key);
    glfwSetCharCallback(window, on_character);
    glfwSetCursorPosCallback(window, on_pointer);
    glfwSetCursorEnterCallback(window, on_enter);
    glfwSetMouseButtonCallback(window, on_button);
    glfwSetScrollCallback(window, on_wheel);
    glfwSetDropCallback(window, on_drop);
    glfwSetWindowCloseCallback(window, on_close);
    glfwSetWindowRefreshCallback(window, on_refresh);
    glfwSetFramebufferSizeCallback(window, on_resize);
    glfwSetWindowContentScaleCallback(window, on_scale);
}

bool input_is_flying(const Input *input) {
    return (input->flight_held | input->flight_tapped) != 0;
}

void input_advance(Input *input, double seconds) {
    update_capture(input);
    if (input_is_flying(input)) fly(input, fmin(seconds, EDITOR_MAX_STEP));
    commit_if_finished(input);
}
