/* An editor with no window, open on sea.ini in a scratch folder. */
#pragma once

#include "support/scratch.h"
#include "viewer/editor.h"

#define ONE_WAVE "[sea]\npinch = shared\nsteepness = 0.5\n[grid]\nshape = patch\n[wave.1]\nwavelength = 12\n"

/* The test's state is the Editor. */
#define editing_test(name) cmocka_unit_test_setup_teardown(name, editing_setup, editing_teardown)

int editing_setup(void **state);
int editing_teardown(void **state);

void press(Editor *editor, int key);

/* Polls the files for as long as it takes to notice a change. */
void watch(Editor *editor);

/* Waits for any map that is being read, and takes the action that needed it. */
void finish_reading(Editor *editor);
