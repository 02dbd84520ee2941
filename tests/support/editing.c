#include "support/editing.h"

#include "scene/coast.h"
#include "scene/scene_file.h"
#include "viewer/bindings.h"
#include "viewer/editor_coast.h"
#include "viewer/editor_files.h"

#include <stdlib.h>

/* Stands in for the renderer: an image is good if its file exists. */
static bool load_image(void *owner, const char *path, Error *error) {
    (void)owner;
    return !path[0] || file_stamp(path) != 0 || error_input(error, "no image at %s", path);
}

typedef struct {
    Editor editor; /* first, so that the tests can take the state for it */
    void *scratch;
} Fixture;

int editing_setup(void **state) {
    Fixture *fixture = *state = calloc(1, sizeof *fixture);
    assert_non_null(fixture);
    assert_int_equal(scratch_enter(&fixture->scratch), 0);
    Editor *editor = &fixture->editor;
    Scene scene;
    Error error;
    scratch_write("sea.ini", ONE_WAVE);
    assert_true(scene_load(&scene, "sea.ini", &error));
    assert_true(editor_start(editor, "sea.ini", &scene, (ImageLoader){load_image, NULL}, &error));
    return 0;
}

int editing_teardown(void **state) {
    Fixture *fixture = *state;
    editor_destroy(&fixture->editor);
    int failed = scratch_leave(&fixture->scratch);
    free(fixture);
    return failed;
}

void press(Editor *editor, int key) {
    bindings_press(editor, key, 0, false);
}

void finish_reading(Editor *editor) {
    do coast_wait();
    while (editor_coast_poll(editor));
    editor_advance(editor, 0);
}

void watch(Editor *editor) {
    for (int polls = 0; polls < 2; polls++) editor_watch(editor);
}
