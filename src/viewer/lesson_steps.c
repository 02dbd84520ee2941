#include "viewer/lesson_steps.h"

#include "platform/embedded.h"
#include "platform/text.h"
#include "scene/scene_file.h"

#include <ini.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

enum { VALUE_SIZE = 256 };

typedef struct {
    LessonSteps *steps;
    Error *error;
    bool failed;
} Reader;

/* The first line, after those that the step has already, that begins with `start` once it is unindented. */
static bool add_code(LessonStep *step, const char *start, Error *error) {
    const EmbeddedFile *file = embedded_find(step->file);
    if (!file) return error_input(error, "no shader is named '%s'", step->file);
    if (step->line_count == LESSON_MAX_LINES) return error_input(error, "too many lines of code");
    int after = step->line_count > 0 ? step->lines[step->line_count - 1].number : 0;
    const char *line = file->begin;
    for (int number = 1; line < file->end; number++, line += strcspn(line, "\n") + 1) {
        const char *code = line + strspn(line, " ");
        if (number <= after || !text_match(code, start)) continue;
        step->lines[step->line_count++] = (CodeLine){code, (int)strcspn(code, "\r\n"), number};
        return true;
    }
    return error_input(error, "%s has no line after line %d that starts with '%s'", step->file, after, start);
}

static bool set_control(LessonStep *step, const char *name, Error *error) {
    if (!key_find(name, &step->control, error)) return false;
    step->slider = *step->control.param;
    step->slider.flags &= ~PARAM_LOG;
    if (step->slider.type == PARAM_COLOUR || step->slider.type == PARAM_PATH)
        return error_input(error, "%s is not a number, a switch or a choice", name);
    return true;
}

static bool set_number(double *number, const char *text, Error *error) {
    return text_to_number(text, number) || error_input(error, "'%s' is not a number", text);
}

/* Settings as `--set` takes them, separated by spaces. */
static bool set_scene(Scene *scene, const char *settings, Error *error) {
    char name[VALUE_SIZE], value[VALUE_SIZE];
    for (int used; sscanf(settings, " %255[^= ]=%255s%n", name, value, &used) == 2; settings += used)
        if (!scene_set(scene, name, value, error)) return false;
    return !settings[0] || error_input(error, "'%s' is not KEY=VALUE", settings);
}

static bool read_key(LessonStep *step, const char *key, const char *value, Error *error) {
    if (strcmp(key, "scene") == 0) return scene_load(&step->scene, value, error);
    if (strcmp(key, "set") == 0) return set_scene(&step->scene, value, error);
    if (strcmp(key, "code") == 0) return add_code(step, value, error);
    if (strcmp(key, "control") == 0) return set_control(step, value, error);
    if (strcmp(key, "min") == 0) return set_number(&step->slider.slider_min, value, error);
    if (strcmp(key, "max") == 0) return set_number(&step->slider.slider_max, value, error);
    if (strcmp(key, "from") == 0) return set_number(&step->sweep_from, value, error);
    if (strcmp(key, "say") == 0)
        text_append(step->text, sizeof step->text, "%s%s", step->text[0] ? " " : "", value);
    else if (strcmp(key, "label") == 0)
        snprintf(step->label, sizeof step->label, "%s", value);
    else if (strcmp(key, "file") == 0)
        snprintf(step->file, sizeof step->file, LESSON_CODE_FOLDER "%s", value);
    else
        return error_input(error, "unknown key '%s'", key);
    return true;
}

/* A new section is a new step, which starts from the scene of the one before. */
static LessonStep *step_named(LessonSteps *steps, const char *title, Error *error) {
    LessonStep *last = steps->count > 0 ? &steps->list[steps->count - 1] : NULL;
    if (last && strcmp(last->title, title) == 0) return last;
    if (steps->count == LESSON_MAX_STEPS) {
        error_input(error, "too many steps");
        return NULL;
    }
    LessonStep *step = &steps->list[steps->count++];
    snprintf(step->title, sizeof step->title, "%s", title);
    step->sweep_from = NAN;
    scene_default(&step->scene);
    if (last) step->scene = last->scene;
    return step;
}

static int on_key(void *user, const char *section, const char *key, const char *value) {
    Reader *reader = user;
    if (reader->failed) return false;
    LessonStep *step = step_named(reader->steps, section, reader->error);
    reader->failed = !step || !read_key(step, key, value, reader->error);
    return !reader->failed;
}

bool lesson_steps_read(LessonSteps *steps, const char *text, Error *error) {
    Reader reader = {steps, error, false};
    int bad_line = ini_parse_string(text, on_key, &reader);
    if (bad_line != 0 && !reader.failed) error_input(error, "not a [title], key = value or a # comment");
    if (bad_line != 0) return error_prefix(error, LESSON_FILE ":%d", bad_line);
    for (LessonStep *step = steps->list; step < steps->list + steps->count; step++) {
        bool has_control = step->control.param && key_owner(&step->scene, step->control);
        if (!has_control || !step->label[0] || !step->text[0] || step->line_count == 0)
            return error_input(error, LESSON_FILE ": [%s] needs say, code, control and label", step->title);
    }
    return steps->count > 0 || error_input(error, LESSON_FILE " has no steps");
}
