#include "viewer/lesson.h"

#include "platform/embedded.h"
#include "scene/scene_file.h"
#include "viewer/emergency_save.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const double CAMERA_SECONDS = 1.4;
/* The control waits for most of the camera's move, so that its effect is seen from the right place. */
static const double SWEEP_DELAY = 0.8, SWEEP_SECONDS = 2.5;
/* The steps' cameras are framed for this fraction of the height under the card, and this aspect ratio. */
static const double DEFAULT_COVERED = 0.31, MIN_ASPECT = 1.5;
enum { NOTCHES = 20 };

static const char *const CAMERA_KEYS[LESSON_CAMERA_VALUES] = {"x", "y", "z", "yaw", "pitch", "fov"};

static const Param *camera_param(int index) {
    return param_find(scene_params, "camera", CAMERA_KEYS[index]);
}

const LessonStep *lesson_step(const Editor *editor) {
    return &editor->lesson->steps.list[editor->lesson->index];
}

/* ---- Easing ---- */

static void tween_write(Tween *tween, const Param *param, void *owner, double progress) {
    double t = fmin(fmax(progress, 0), 1);
    double value = t < 1 ? tween->from + t * t * (3 - 2 * t) * (tween->to - tween->from) : tween->to;
    param_put(param, owner, param->type == PARAM_NUMBER ? value : round(value));
    tween->written = param_get(param, owner);
}

/* The step's scene, with its subject centred above the card and a patch zoomed to fit there. That centre is
 * at y = `covered` in normalised device coordinates. */
static Scene framed_scene(const Editor *editor) {
    Scene scene = lesson_step(editor)->scene;
    double covered = fmin(fmax(editor->lesson->covered, DEFAULT_COVERED), 0.6);
    double zoom = fmax((1 - DEFAULT_COVERED) / (1 - covered), MIN_ASPECT / editor->aspect);
    if (scene.grid_shape != GRID_PATCH) zoom = 1;
    double half = tan(scene.camera_fov * SWELL_DEGREE / 2);
    scene.camera_fov += 2 * (atan(zoom * half) - atan(half)) / SWELL_DEGREE;
    scene.camera_pitch += (atan(DEFAULT_COVERED * half) - atan(covered * zoom * half)) / SWELL_DEGREE;
    return scene;
}

static void move_camera(Editor *editor) {
    Lesson *lesson = editor->lesson;
    Scene *scene = &editor->document.scene, framed = framed_scene(editor);
    double progress = editor->reduced_motion ? 1 : lesson->seconds / CAMERA_SECONDS;
    for (int i = 0; i < LESSON_CAMERA_VALUES; i++) {
        lesson->camera[i].to = param_get(camera_param(i), &framed);
        tween_write(&lesson->camera[i], camera_param(i), scene, progress);
    }
    lesson->easing_camera = progress < 1;
}

void lesson_advance(Editor *editor, double seconds) {
    Lesson *lesson = editor->lesson;
    Scene *scene = &editor->document.scene;
    lesson->seconds += seconds;

    for (int i = 0; i < LESSON_CAMERA_VALUES; i++)
        lesson->holds_camera &= param_get(camera_param(i), scene) == lesson->camera[i].written;
    lesson->easing_camera = false;
    if (lesson->holds_camera) move_camera(editor);

    const Param *param = lesson_step(editor)->control.param;
    void *owner = key_owner(scene, lesson_step(editor)->control);
    double sweep = (lesson->seconds - SWEEP_DELAY) / SWEEP_SECONDS;
    lesson->easing_control &= param_get(param, owner) == lesson->control.written;
    if (lesson->easing_control) tween_write(&lesson->control, param, owner, sweep);
    lesson->easing_control &= sweep < 1;
}

/* ---- Steps ---- */

void lesson_go_to(Editor *editor, int index) {
    Lesson *lesson = editor->lesson;
    if (index < 0 || index >= lesson->steps.count) return;
    const LessonStep *step = &lesson->steps.list[index];
    Scene *scene = &editor->document.scene, before = *scene;
    *scene = step->scene;
    scene->view_time = before.view_time;
    lesson->index = index;
    lesson->seconds = editor->toast_seconds = 0;

    lesson->holds_camera = true;
    before.camera_yaw = scene->camera_yaw + remainder(before.camera_yaw - scene->camera_yaw, 360);
    for (int i = 0; i < LESSON_CAMERA_VALUES; i++)
        lesson->camera[i].from = param_get(camera_param(i), &before);
    move_camera(editor);

    lesson->easing_control = !isnan(step->sweep_from);
    void *owner = key_owner(scene, step->control);
    lesson->control = (Tween){.from = step->sweep_from, .to = param_get(step->control.param, owner)};
    if (lesson->easing_control) tween_write(&lesson->control, step->control.param, owner, 0);
}

void lesson_nudge(Editor *editor, int up) {
    const LessonStep *step = lesson_step(editor);
    const Param *param = step->control.param, *slider = &step->slider;
    void *owner = key_owner(&editor->document.scene, step->control);
    double low = slider->slider_min, high = slider->slider_max;
    if (param->type == PARAM_SWITCH) high = 1;
    if (param->type == PARAM_CHOICE) high = param_word_count(param) - 1;

    double notch = param->type == PARAM_NUMBER ? (high - low) / NOTCHES : ceil((high - low) / NOTCHES);
    double value = notch * (round(param_get(param, owner) / notch) + (up ? 1 : -1));
    param_put(param, owner, fmin(fmax(value, low), high));
}

/* ---- Entering and leaving ---- */

void lesson_start(Editor *editor) {
    Lesson *lesson = checked_calloc(1, sizeof *lesson, &editor->problem);
    if (!lesson || !lesson_steps_read(&lesson->steps, embedded_find(LESSON_FILE)->begin, &editor->problem)) {
        free(lesson);
        return;
    }
    lesson->suspended = *editor;
    emergency_save_arm(&lesson->suspended.document, &lesson->suspended.history);

    editor->lesson = lesson;
    editor->history = (History){0};
    editor->compare.count = 0;
    editor->paused = editor->show_panel = editor->show_help = false;
    editor->grid_seconds = 0;
    editor_clear_problem(editor);
    /* Under a built-in name, it has no file to watch. */
    editor_replace(editor, scene_builtin_name(0), &lesson->steps.list[0].scene);
    lesson_go_to(editor, 0);
}

/* State that mirrors the window, the renderer or the recorder is not rolled back. */
static void keep_live_state(Editor *suspended, const Editor *editor) {
    suspended->version = editor->version + 1;
    suspended->aspect = editor->aspect;
    suspended->recording = editor->recording;
    suspended->recorded_seconds = editor->recorded_seconds;
    memcpy(suspended->image, editor->image, sizeof suspended->image);
    if (editor->problem.text[0] && !editor->problem.bad_input) suspended->problem = editor->problem;
    pending_actions_reset(&suspended->pending_actions, 0);
}

void lesson_leave(Editor *editor) {
    Lesson *lesson = editor->lesson;
    if (!lesson) return;
    keep_live_state(&lesson->suspended, editor);
    *editor = lesson->suspended;
    emergency_save_arm(&editor->document, &editor->history);
    free(lesson);
    editor_toast(editor, "Back at %s", editor_name(editor));
}

void lesson_refuse(Editor *editor) {
    editor_toast(editor, "Not during the lesson. L goes back to %s", editor_name(editor));
}
