/* The real viewer, in this process, under random keys, clicks, drags, drops and resizes.
 *
 *     test_window_random [SECONDS [SEED]]
 *
 * With no arguments it makes 120 moves. With SECONDS it also watches the heap. */
#include "platform/path.h"
#include "scene/scene_file.h"
#include "support/in_process.h"
#include "support/scratch.h"
#include "viewer/bindings.h"
#include "viewer/editor_files.h"
#include "viewer/focus.h"
#include "viewer/input.h"
#include "viewer/lesson.h"
#include "viewer/viewer.h"

#include <malloc.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { QUICK_MOVES = 120, WIDTH = 600, HEIGHT = 400, SPELLS = 10 };

static double seconds;
static uint64_t seed = 1;

static Viewer *viewer;
static GLFWwindow *window;
static Input *input;
static char home[FILE_PATH_SIZE];
static int lessons_taken;

/* What the viewer gave GLFW to call. */
static struct {
    GLFWkeyfun key;
    GLFWcharfun character;
    GLFWcursorposfun pointer;
    GLFWmousebuttonfun button;
    GLFWscrollfun wheel;
    GLFWdropfun drop;
} send;

static int below(int count) {
    return (int)check_random(&seed, 0, count);
}

#define ONE_OF(array) ((array)[below(sizeof(array) / sizeof *(array))])

/* After each event: the user does not quit, and the file browser may not write outside the scratch folder. */
static void supervise(void) {
    Editor *editor = input->editor;
    Folder *folder = &input->gui->dialogs.browser.folder;
    editor->wants_quit = false;
    if (!folder->path[0] || strcmp(folder->path, home) == 0) return;
    editor->dialog = DIALOG_NONE;
    folder->path[0] = '\0';
}

static void step(void) {
    supervise();
    glfwPollEvents();
    glfwSetTime(glfwGetTime() + 0.1); /* so that edits settle and a video's frames are due */
    assert_true(viewer_step(viewer));
    assert_int_equal(glGetError(), GL_NO_ERROR);
    const Error *problem = &input->editor->problem;
    if (problem->text[0] && !problem->bad_input) fail_msg("%s", problem->text);
}

static void tap(int key, int modifiers) {
    for (int i = 0, repeats = below(4) == 0 ? 2 : 0; i <= repeats; i++) {
        send.key(window, key, 0, i == 0 ? GLFW_PRESS : GLFW_REPEAT, modifiers);
        supervise();
    }
    if (key < GLFW_KEY_ESCAPE && strchr(",.[]", key)) send.character(window, key);
    send.key(window, key, 0, GLFW_RELEASE, modifiers);
}

static void press_a_shortcut(void) {
    const Binding *table = bindings_active(input->editor);
    int count = 0;
    while (table[count].label) count++;
    const Binding *binding = &table[below(count)];
    int keys = 0;
    while (keys < BINDING_KEYS && binding->keys[keys]) keys++;
    if (keys > 0) tap(binding->keys[below(keys)], binding->modifiers);
}

static void press_an_answer(void) {
    static const int KEYS[] = {GLFW_KEY_ESCAPE, GLFW_KEY_ESCAPE, GLFW_KEY_ENTER, GLFW_KEY_D,
                               GLFW_KEY_BACKSPACE};
    tap(ONE_OF(KEYS), 0);
}

static void work_the_panel(void) {
    static const int KEYS[] = {GLFW_KEY_DOWN,  GLFW_KEY_DOWN,   GLFW_KEY_UP,
                               GLFW_KEY_TAB,   GLFW_KEY_LEFT,   GLFW_KEY_RIGHT,
                               GLFW_KEY_ENTER, GLFW_KEY_DELETE, GLFW_KEY_PAGE_DOWN};
    tap(GLFW_KEY_F6, 0);
    for (int i = 0; i < 6 && focus_is_on(); i++) tap(ONE_OF(KEYS), below(4) == 0 ? GLFW_MOD_SHIFT : 0);
    tap(GLFW_KEY_F6, 0);
}

static void switch_scenes(void) {
    tap(GLFW_KEY_1 + below(scene_builtin_count()), 0);
}

/* Most often over the panel, where there is most to hit. */
static void point_somewhere(void) {
    int width = below(3) ? PANEL_WIDTH : input->gui->width;
    send.pointer(window, below(width + 20) - 10, below(input->gui->height + 20) - 10);
}

static void set_button(int button, int action) {
    send.button(window, button, action, below(8) == 0 ? GLFW_MOD_SHIFT : 0);
    supervise();
}

static void click(void) {
    int button = below(5) ? GLFW_MOUSE_BUTTON_LEFT : below(GLFW_MOUSE_BUTTON_LAST + 1);
    point_somewhere();
    set_button(button, GLFW_PRESS);
    set_button(button, GLFW_RELEASE);
}

/* Keys go on working meanwhile, and some of them fly. */
static void drag(void) {
    int button = below(2) ? GLFW_MOUSE_BUTTON_LEFT : below(3);
    point_somewhere();
    set_button(button, GLFW_PRESS);
    for (int i = 0; i < 2; i++) {
        point_somewhere();
        if (below(4) == 0) press_a_shortcut();
        step();
    }
    set_button(button, GLFW_RELEASE);
}

/* Into the fields' column. None of these can name a file outside the browser's folder. */
static void type_a_value(void) {
    static const char *const TEXTS[] = {"0",    "1",   "7",    "-3",   "0,5",     "256",     "1e9", "-1e9",
                                        "1e-9", "nan", "auto", "%s%n", "#ff8000", "sea.ini", "..",  ""};
    send.pointer(window, PANEL_WIDTH - PADDING - VALUE_WIDTH / 2.0, below(input->gui->height));
    set_button(GLFW_MOUSE_BUTTON_LEFT, GLFW_PRESS);
    set_button(GLFW_MOUSE_BUTTON_LEFT, GLFW_RELEASE);
    for (const char *letter = ONE_OF(TEXTS); *letter; letter++) send.character(window, *letter);
    tap(GLFW_KEY_ENTER, 0);
}

static void scroll(void) {
    point_somewhere();
    send.wheel(window, 0, check_random(&seed, -8, 6));
}

static void open_groups(void) {
    input->editor->show_panel = !input->editor->lesson;
    input->gui->panel.open_groups ^= 1U << below(MAX_GROUPS);
    input->gui->panel.tab = below(TAB_COUNT);
}

static void drop_a_file(void) {
    static const char *paths[] = {"sea.ini", "broken.ini", "missing.png",
                                  SWELL_SOURCE_DIR "/tests/fuzz/grid/plain.asc",
                                  SWELL_SOURCE_DIR "/assets/icon.png"};
    send.drop(window, 1, &ONE_OF(paths));
}

static void resize(void) {
    bool tiny = below(4) == 0;
    glfwSetWindowSize(window, tiny ? 1 + below(40) : WIDTH - below(WIDTH / 2),
                      HEIGHT - below(tiny ? HEIGHT : 100));
}

/* Or the finest grid on the full screen would take up most of the time. */
static void lighten(void) {
    Editor *editor = input->editor;
    if (glfwGetWindowMonitor(window)) desktop_toggle_fullscreen(input->desktop);
    editor->document.scene.grid_resolution = 32;
    editor->quality = QUALITY_LOW;
    editor->auto_quality = below(2);
    editor->recording = false;
}

/* Whatever is done in it, short of leaving, the scene and its history come back the same. */
static void take_a_lesson(void) {
    static void (*const MOVES[])(void) = {press_a_shortcut, switch_scenes, click, drag, scroll, drop_a_file};
    Editor *editor = input->editor;
    if (!editor->lesson) tap(GLFW_KEY_L, 0);
    if (!editor->lesson) return; /* a dialog or a field took the key */
    Scene before = editor->lesson->suspended.document.scene;
    int undo_steps = editor->lesson->suspended.history.done;
    for (int i = below(editor->lesson->steps.count); i > 0; i--) tap(GLFW_KEY_RIGHT, 0);
    step();
    for (int i = 0; i < 4 && editor->lesson; i++) ONE_OF(MOVES)();
    if (!editor->lesson) return;
    lesson_leave(editor);
    assert_int_equal(scene_changes(&before, &editor->document.scene), 0);
    assert_int_equal(editor->history.done, undo_steps);
    lessons_taken++;
}

static void move(void) {
    static void (*const MOVES[])(void) = {press_a_shortcut,
                                          press_a_shortcut,
                                          press_a_shortcut,
                                          press_an_answer,
                                          press_an_answer,
                                          switch_scenes,
                                          click,
                                          click,
                                          click,
                                          drag,
                                          drag,
                                          drag,
                                          type_a_value,
                                          type_a_value,
                                          scroll,
                                          scroll,
                                          open_groups,
                                          work_the_panel,
                                          drop_a_file,
                                          take_a_lesson,
                                          resize,
                                          lighten};
    ONE_OF(MOVES)();
    if (below(2)) step();
}

/* With the renderers taken down, since they make what they need only as they first need it. */
static int count_objects(void) {
    enum { MAX_NAMES = 1 << 18 };
    Error error;
    input->editor->recording = false;
    input->editor->compare.count = 0;
    input->had_event = true;
    step();
    compositor_destroy(&input->viewport->compositor);
    glUseProgram(0);
    int count = 0;
    for (GLuint name = 1; name < MAX_NAMES; name++)
        count += glIsTexture(name) + glIsBuffer(name) + glIsVertexArray(name) + glIsFramebuffer(name) +
                 glIsRenderbuffer(name) + glIsProgram(name) + glIsShader(name) + glIsQuery(name);
    assert_done(compositor_load(&input->viewport->compositor, 0, "", &error), error);
    return count;
}

/* Back at one pane of one scene and size, since a fine grid or a comparison adds to the heap while it lasts.
 */
static double megabytes_after_moving(double until) {
    int moves = 0;
    for (; xvfb_clock() < until; moves++) move();
    Editor *editor = input->editor;
    lesson_leave(editor);
    lighten();
    glfwSetWindowSize(window, WIDTH, HEIGHT);
    input->had_event = true;
    step();
    editor->compare.count = 0;
    for (int i = 0; i < scene_builtin_count(); i++) {
        editor_open(editor, scene_builtin_name(i));
        editor->auto_quality = false;
        input->had_event = true;
        step();
    }
    glFinish();
    struct mallinfo2 heap = mallinfo2();
    double megabytes = (double)(heap.uordblks + heap.hblkhd) / 1e6;
    print_message("%d moves, then %.0f MB of heap\n", moves, megabytes);
    return megabytes;
}

/* In the first half the driver is still compiling shaders and the renderer loading images, which they keep.
 */
static void watch_the_heap(void) {
    double start = xvfb_clock(), early = 0, late = 0;
    for (int i = 0; i < SPELLS; i++) {
        late = megabytes_after_moving(start + seconds * (i + 1) / SPELLS);
        if (i < SPELLS / 2) early = fmax(early, late);
    }
    assert_between(late, 0, 1.25 * early);
}

static void open_viewer(void) {
    Error error;
    scratch_write("broken.ini", "[sea]\nsteepness = much\n");
    assert_done(path_absolute(".", NULL, home, &error), error);
    InProcess app = in_process_open((ViewerOptions){.width = WIDTH, .height = HEIGHT});
    viewer = app.viewer;
    window = app.window;
    input = app.input;
    send.key = glfwSetKeyCallback(window, NULL);
    send.character = glfwSetCharCallback(window, NULL);
    send.pointer = glfwSetCursorPosCallback(window, NULL);
    send.button = glfwSetMouseButtonCallback(window, NULL);
    send.wheel = glfwSetScrollCallback(window, NULL);
    send.drop = glfwSetDropCallback(window, NULL);
}

static void random_input_leaves_no_error_and_no_object_behind(void **state) {
    (void)state;
    open_viewer();
    int objects = count_objects();
    for (int i = 0; i < QUICK_MOVES; i++) move();
    lesson_leave(input->editor);
    assert_true(input->editor->history.count > 0 && lessons_taken > 0);
    if (seconds > 0) watch_the_heap();
    assert_in_range(count_objects(), objects, objects + TIMER_QUERIES);
    Error error;
    assert_done(viewer_close(viewer, &error), error);
}

int main(int count, char **arguments) {
    if (count > 1) seconds = strtod(arguments[1], NULL);
    if (count > 2) seed = strtoull(arguments[2], NULL, 10);
    const struct CMUnitTest tests[] = {cmocka_unit_test(random_input_leaves_no_error_and_no_object_behind)};
    return cmocka_run_group_tests(tests, xvfb_setup, xvfb_teardown);
}
