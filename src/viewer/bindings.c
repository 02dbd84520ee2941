#include "viewer/bindings.h"

#include "scene/camera_path.h"
#include "scene/param.h"
#include "scene/scene_file.h"
#include "viewer/editor_files.h"
#include "viewer/editor_keys.h"
#include "viewer/editor_panes.h"
#include "viewer/lesson.h"
#include "viewer/navigate.h"

#include <math.h>

static const double STEEPNESS_STOPS[] = {0.3, 0.85, 1.0, 1.3, 1.8};
static const double STEEPNESS_STEP = 0.05;
static const double TIME_STEP = 1.0 / 30;
static const double GRID_SECONDS = 1.2;
static const double VISIBLE_STRENGTH = 0.7; /* a strength at which the pattern is easy to see */
static const double GOLDEN_ANGLE = 137.5;
static const double NEXT_WAVE_SIZE = 0.7;

/* Up to this count a key adds one wave. Beyond it one would not show, so the count doubles. */
enum { FEW_WAVES = 8 };

/* ---- The water ---- */

/* Steps a CHOICE to its next word. */
static void cycle(Editor *editor, const char *section, const char *key) {
    const Param *param = param_find(scene_params, section, key);
    int next = ((int)param_get(param, &editor->document.scene) + 1) % param_word_count(param);
    char word[64];
    param_word(param, next, word, sizeof word);
    param_put(param, &editor->document.scene, next);
    editor_toast(editor, "%s: %s", param->label, word);
}

/* Only Gerstner waves have a steepness, so this also selects that model. */
static void set_steepness(Editor *editor, double steepness) {
    Scene *scene = &editor->document.scene;
    const char *model = scene->sea_model == MODEL_GERSTNER ? "" : ", with Gerstner waves";
    scene->sea_model = MODEL_GERSTNER;
    scene_put(scene, &scene->sea_steepness, steepness);
    bool folds = scene->sea_steepness > editor_sea(editor)->fold_steepness * (1 + 1e-9);
    editor_toast(editor, "Steepness %.2f%s%s", scene->sea_steepness, model, folds ? ": can fold" : "");
}

static void next_steepness(Editor *editor) {
    enum { COUNT = sizeof STEEPNESS_STOPS / sizeof STEEPNESS_STOPS[0] };
    int stop = 0;
    while (stop < COUNT && STEEPNESS_STOPS[stop] <= editor->document.scene.sea_steepness) stop++;
    set_steepness(editor, STEEPNESS_STOPS[stop % COUNT]);
}

static void nudge_steepness(Editor *editor, int up) {
    double steepness = editor->document.scene.sea_steepness + (up ? STEEPNESS_STEP : -STEEPNESS_STEP);
    /* Rounded, or the sum would be saved as 0.9000000000000001. */
    set_steepness(editor, round(steepness * 1e6) / 1e6);
}

/* A smaller copy of the last wave, on a heading that is far from all before it. */
static void add_smaller_wave(Scene *scene) {
    SceneWave *wave = scene_add_wave(scene);
    if (!wave || scene->wave_count == 1) return;
    const SceneWave *last = wave - 1;
    wave->direction = remainder(last->direction + GOLDEN_ANGLE, 360);
    param_put(param_find(wave_params, "wave", "wavelength"), wave, last->wavelength * NEXT_WAVE_SIZE);
    if (last->amplitude > 0) wave->amplitude = last->amplitude * NEXT_WAVE_SIZE;
}

static int next_wave_count(int count, bool more) {
    if (more ? count < FEW_WAVES : count <= FEW_WAVES) return more ? count + 1 : count - (count > 0);
    int stop = FEW_WAVES;
    while (more ? stop <= count : 2 * stop < count) stop *= 2;
    return stop;
}

static void change_waves(Editor *editor, int more) {
    Scene *scene = &editor->document.scene;
    if (scene->sea_model == MODEL_NOISE) scene->sea_model = MODEL_GERSTNER;
    const Sea *sea = editor_sea(editor);
    int wanted = next_wave_count(sea->surface.count, more);
    if (more && sea->surface.count == sea->available) {
        const Param *wind_waves = param_find(scene_params, "wind", "waves");
        if (sea->wind.height > 0 && sea->wind.count < wind_waves->max)
            param_put(wind_waves, scene, next_wave_count(sea->wind.count, true));
        else
            add_smaller_wave(scene);
        scene->sea_waves = PARAM_UNSET;
    } else {
        scene->sea_waves = wanted < sea->available ? wanted : PARAM_UNSET;
    }
    sea = editor_sea(editor);
    editor_toast(editor, "Waves: %d of %d", sea->surface.count, sea->available);
}

static void change_grid(Editor *editor, int finer) {
    const Param *param = param_find(scene_params, "grid", "resolution");
    double cells = frame_resolution(&editor->frame);
    /* A few presses too many would stall the machine, so keys stop where the slider does. */
    double wanted = finer ? fmin(2 * cells, fmax(cells, param->slider_max)) : ceil(cells / 2);
    param_put(param, &editor->document.scene, wanted);
    editor->grid_seconds = GRID_SECONDS;
    editor_toast(editor, "Grid: %d cells a side", frame_resolution(&editor->frame));
}

static void toggle_layers(Editor *editor) {
    Scene *scene = &editor->document.scene;
    bool pattern = scene->shading_texture && editor_sea(editor)->shading.pattern_strength > 0;
    bool ripples = scene->shading_detail && scene->water_ripples > 0;
    /* With neither on the water there would be nothing to see. */
    if (!pattern && !ripples) {
        scene->shading_texture = true;
        if (editor->sea.shading.pattern_strength == 0) scene->texture_strength = VISIBLE_STRENGTH;
    }
    scene->texture_dual = !scene->texture_dual;
    editor_toast(editor, "%s", scene->texture_dual ? "Two texture layers" : "One texture layer");
}

static void next_model(Editor *editor) {
    cycle(editor, "sea", "model");
}

/* ---- The view ---- */

static void next_wireframe(Editor *editor) {
    editor->grid_seconds = 0;
    cycle(editor, "view", "wireframe");
}

static void next_show(Editor *editor) {
    cycle(editor, "view", "show");
}

static void next_preset(Editor *editor) {
    static const char *const names[PRESET_COUNT] = {"Free", "Side", "Top"};
    Scene *scene = &editor->document.scene;
    if (editor->preset == PRESET_FREE) editor->free_view = *scene;
    editor->preset = (editor->preset + 1) % PRESET_COUNT;
    scene->camera_orbit = editor->free_view.camera_orbit = 0;
    camera_path_set_time(&editor->free_view, scene->view_time);
    navigate_copy_camera(scene, &editor->free_view);
    if (editor->preset == PRESET_SIDE) navigate_side_view(scene, editor_sea(editor), editor->aspect);
    if (editor->preset == PRESET_TOP) navigate_top_view(scene, editor_sea(editor), editor->aspect);
    editor_toast(editor, "%s view", names[editor->preset]);
}

static void toggle_pause(Editor *editor) {
    editor->paused = !editor->paused;
    editor_toast(editor, "%s", editor->paused ? "Paused" : "Playing");
}

static void step_time(Editor *editor, int forward) {
    Scene *scene = &editor->document.scene;
    editor->paused = true;
    camera_path_set_time(scene, scene->view_time + (forward ? TIME_STEP : -TIME_STEP));
    editor_toast(editor, "Time %.2f s", scene->view_time);
}

/* ---- Scenes and the window ---- */

static void open_builtin(Editor *editor, int index) {
    editor_open(editor, scene_builtin_name(index));
}

static void open_or_save(Editor *editor, int save) {
    if (save)
        editor_save(editor);
    else
        editor->dialog = DIALOG_OPEN;
}

static void save_as(Editor *editor) {
    editor->dialog = DIALOG_SAVE_AS;
}

static void export_as(Editor *editor) {
    editor->dialog = DIALOG_EXPORT;
}

static void toggle_panel(Editor *editor) {
    editor->show_panel = !editor->show_panel;
    editor_toast(editor, "%s", editor->show_panel ? "Panel shown" : "Panel hidden: Tab brings it back");
}

static void find_parameter(Editor *editor) {
    editor->panel_request = PANEL_SEARCH;
}

static void focus_panel(Editor *editor) {
    editor->panel_request = PANEL_FOCUS;
}

static void recent_files(Editor *editor) {
    editor->panel_request = PANEL_RECENT;
}

static void show_tab(Editor *editor, int tab) {
    editor->panel_request = PANEL_FIRST_TAB + tab;
}

static void toggle_help(Editor *editor) {
    editor->show_help = !editor->show_help;
}

static void screenshot(Editor *editor) {
    editor->wants_screenshot = true;
}

static void toggle_recording(Editor *editor) {
    editor->recording = !editor->recording;
}

static void fullscreen(Editor *editor) {
    editor->wants_fullscreen = true;
}

static void escape(Editor *editor) {
    if (editor->show_help)
        editor->show_help = false;
    else if (editor->problem.text[0])
        editor_clear_problem(editor);
    else if (editor->lesson)
        lesson_leave(editor);
    else
        editor_quit(editor);
}

/* ---- The lesson ---- */

static void change_step(Editor *editor, int forward) {
    int wanted = editor->lesson->index + (forward ? 1 : -1);
    if (wanted == editor->lesson->steps.count)
        editor_toast(editor, "That was the last step. L goes back to %s", editor_name(editor));
    lesson_go_to(editor, wanted);
}

static void replay_step(Editor *editor) {
    lesson_go_to(editor, editor->lesson->index);
}

enum { CTRL = GLFW_MOD_CONTROL, CTRL_SHIFT = GLFW_MOD_CONTROL | GLFW_MOD_SHIFT };

// clang-format off
const Binding bindings[] = {
    {"Water",  "L",            "A guided lesson in how it is drawn", {GLFW_KEY_L}, .run = lesson_start},
    {NULL,     "S",            "Next steepness: 0.3, 0.85, 1.0, 1.3, 1.8", {GLFW_KEY_S}, .run = next_steepness},
    {NULL,     "Down Up",      "Steepness by 0.05",            {GLFW_KEY_DOWN, GLFW_KEY_UP}, .repeats = true, .run_nth = nudge_steepness},
    {NULL,     "Left Right",   "Fewer or more waves",          {GLFW_KEY_LEFT, GLFW_KEY_RIGHT}, .run_nth = change_waves},
    {NULL,     "PgDn PgUp",    "Coarser or finer grid",        {GLFW_KEY_PAGE_DOWN, GLFW_KEY_PAGE_UP}, .run_nth = change_grid},
    {NULL,     "T",            "One texture layer or two",     {GLFW_KEY_T}, .run = toggle_layers},
    {NULL,     "M",            "Model: Gerstner, sine, noise", {GLFW_KEY_M}, .run = next_model},
    {NULL,     "B",            "Drop a barrel",                {GLFW_KEY_B}, .run = editor_drop_barrel},
    {NULL,     "Left_click",   "Ripples; with a ship, fire its crossbow", .run = NULL},

    {"View",   "W",            "Wireframe: off, overlay, only", {GLFW_KEY_W}, .run = next_wireframe},
    {NULL,     "N",            "Show normals, height, folds, foam", {GLFW_KEY_N}, .run = next_show},
    {NULL,     "V",            "Free, side or top view",       {GLFW_KEY_V}, .run = next_preset},
    {NULL,     "C",            "Compare with a pinned copy",   {GLFW_KEY_C}, .run = editor_toggle_compare},
    {NULL,     "Space",        "Pause or play",                {GLFW_KEY_SPACE}, .run = toggle_pause},
    {NULL,     ", .",          "One step back or forward",     {GLFW_KEY_COMMA, GLFW_KEY_PERIOD}, .repeats = true, .run_nth = step_time},

    {"Time",   "K",            "Add a key of what has changed", {GLFW_KEY_K}, .run = editor_add_key},
    {NULL,     "[ ]",          "Go to the key before or after", {GLFW_KEY_LEFT_BRACKET, GLFW_KEY_RIGHT_BRACKET}, .repeats = true, .run_nth = editor_step_key},
    {NULL,     "Del",          "Delete the key at this time",  {GLFW_KEY_DELETE}, .run = editor_delete_key},

    {"Camera", "Left_drag",    "Orbit", .run = NULL},
    {NULL,     "Middle_drag",  "Pan; or Shift and left drag", .run = NULL},
    {NULL,     "Wheel",        "Zoom", .run = NULL},
    {NULL,     "Right_drag",   "Look; WASD, Q, E fly; Shift is fast", .run = NULL},

    {"Scenes", "1_to_9",       "Built-in scenes",              {'1', '2', '3', '4', '5', '6', '7', '8', '9'}, .run_nth = open_builtin},
    {NULL,     "Ctrl+O Ctrl+S", "Open; save",                  {GLFW_KEY_O, GLFW_KEY_S}, CTRL, .run_nth = open_or_save},
    {NULL,     "Ctrl+R",       "Recent files",                 {GLFW_KEY_R}, CTRL, .run = recent_files},
    {NULL,     "Ctrl+Shift+S", "Save as",                      {GLFW_KEY_S}, CTRL_SHIFT, .run = save_as},
    {NULL,     "Ctrl+E",       "Export a shader, C or JSON",   {GLFW_KEY_E}, CTRL, .run = export_as},
    {NULL,     "Ctrl+Z",       "Undo",                         {GLFW_KEY_Z}, CTRL, .repeats = true, .run = editor_undo},
    {NULL,     "Ctrl+Shift+Z", "Redo",                         {GLFW_KEY_Z}, CTRL_SHIFT, .repeats = true, .run = editor_redo},
    {NULL,     "R",            "Reset the scene",              {GLFW_KEY_R}, .run = editor_reset},
    {NULL,     "Drop_a_file",  "Use a scene, image, map or spectrum", .run = NULL},

    {"Panel",  "Tab",          "Show or hide it",              {GLFW_KEY_TAB}, .run = toggle_panel},
    {NULL,     "Ctrl+F",       "Find a parameter",             {GLFW_KEY_F}, CTRL, .run = find_parameter},
    {NULL,     "Ctrl+1_to_6",  "Its tabs",                     {'1', '2', '3', '4', '5', '6'}, CTRL, .run_nth = show_tab},
    {NULL,     "F6",           "Work it with the arrows and Enter", {GLFW_KEY_F6}, .run = focus_panel},

    {"Window", "H F1",         "This help",                    {GLFW_KEY_H, GLFW_KEY_F1}, .run = toggle_help},
    {NULL,     "P",            "Screenshot",                   {GLFW_KEY_P}, .run = screenshot},
    {NULL,     "F9",           "Start or stop a video",        {GLFW_KEY_F9}, .run = toggle_recording},
    {NULL,     "F11",          "Full screen",                  {GLFW_KEY_F11}, .run = fullscreen},
    {NULL,     "Esc",          "Close a message, or quit",     {GLFW_KEY_ESCAPE}, .run = escape},
    {0},
};

/* Nothing that opens, saves or undoes belongs here. */
static const Binding lesson_bindings[] = {
    {"Lesson", "Left Right",   "Step back or on",              {GLFW_KEY_LEFT, GLFW_KEY_RIGHT}, .run_nth = change_step},
    {NULL,     "Down Up",      "Move the step's control",      {GLFW_KEY_DOWN, GLFW_KEY_UP}, .repeats = true, .run_nth = lesson_nudge},
    {NULL,     "R",            "Play the step again",          {GLFW_KEY_R}, .run = replay_step},
    {NULL,     "L",            "Back to your scene",           {GLFW_KEY_L}, .run = lesson_leave},
    {NULL,     "Esc",          "Close a message, or leave",    {GLFW_KEY_ESCAPE}, .run = escape},

    {"Water",  "S",            "Next steepness",               {GLFW_KEY_S}, .run = next_steepness},
    {NULL,     "W",            "Wireframe: off, overlay, only", {GLFW_KEY_W}, .run = next_wireframe},
    {NULL,     "N",            "Show normals, height, folds, foam", {GLFW_KEY_N}, .run = next_show},

    {"View",   "Left_drag",    "Orbit", .run = NULL},
    {NULL,     "Wheel",        "Zoom", .run = NULL},
    {NULL,     "Space",        "Pause or play",                {GLFW_KEY_SPACE}, .run = toggle_pause},
    {NULL,     ", .",          "A moment back or forward",     {GLFW_KEY_COMMA, GLFW_KEY_PERIOD}, .repeats = true, .run_nth = step_time},

    {"Window", "H F1",         "This help",                    {GLFW_KEY_H, GLFW_KEY_F1}, .run = toggle_help},
    {NULL,     "P",            "Screenshot",                   {GLFW_KEY_P}, .run = screenshot},
    {NULL,     "F9",           "Start or stop a video",        {GLFW_KEY_F9}, .run = toggle_recording},
    {NULL,     "F11",          "Full screen",                  {GLFW_KEY_F11}, .run = fullscreen},
    {0},
};
// clang-format on

const Binding *bindings_active(const Editor *editor) {
    return editor->lesson ? lesson_bindings : bindings;
}

static const Binding *find(const Binding *table, int key, int modifiers, int *which_key) {
    for (const Binding *binding = table; binding->label; binding++)
        for (*which_key = 0; *which_key < BINDING_KEYS && binding->keys[*which_key]; ++*which_key)
            if (binding->keys[*which_key] == key && binding->modifiers == modifiers) return binding;
    return NULL;
}

bool bindings_press(Editor *editor, int key, int modifiers, bool repeat) {
    /* Shift alone makes no difference: some layouts need it for digits and the full stop. */
    if (modifiers == GLFW_MOD_SHIFT) modifiers = 0;
    int which_key;
    const Binding *binding = find(bindings_active(editor), key, modifiers, &which_key);
    if (!binding && find(bindings, key, modifiers, &which_key)) lesson_refuse(editor);
    if (!binding || (repeat && !binding->repeats)) return false;
    /* All the repeats of a held key make one undo step. */
    if (!repeat) editor_commit(editor);
    if (binding->run) binding->run(editor);
    if (binding->run_nth) binding->run_nth(editor, which_key);
    return binding->repeats;
}
