/* Every row of the parameter tables, drawn at its extremes, which must do no harm. */
#include "support/scratch.h"

#include "support/param_sweep.h"
#include "support/seas.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *scene, *settings;
} Stage;

/* The glitter is off where specks are looked for, since sparks are white specks by design. */
static const Stage HARSH_STAGES[] = {
    {"ocean", "grid.resolution=48"},
    {"sunset", "grid.resolution=48 sea.steepness=5 camera.pitch=-90 sun.elevation=40 shading.specular=off"}};

static char under_test[KEY_NAME_SIZE + PARAM_TEXT_SIZE];

/* A wave's rows are tried on wave 1. */
static void for_every_key(void (*check)(Key key)) {
    for (const Param *param = scene_params; param->key; param++) check((Key){param, KEY_NOT_A_WAVE});
    for (const Param *param = wave_params; param->key; param++) check((Key){param, 1});
    under_test[0] = '\0';
}

static int name_the_culprit(void **state) {
    (void)state;
    if (under_test[0]) print_error("the last setting drawn was %s\n", under_test);
    return 0;
}

/* Pixels at `level` in every channel, whose neighbours are all more than `gap` from it. */
static int count_specks(const Snapshot *shot, int level, int gap) {
    enum { AT = 2 };
    int specks = 0;
    for (int y = 1; y < SNAPSHOT_HEIGHT - 1; y++)
        for (int x = 1; x < SNAPSHOT_WIDTH - 1; x++) {
            bool speck = true;
            for (int c = 0; c < SNAPSHOT_CHANNELS; c++) speck &= abs(shot->pixels[y][x][c] - level) <= AT;
            for (int i = 0; speck && i < 9; i++)
                speck = i == 4 || abs(shot->pixels[y + i / 3 - 1][x + i % 3 - 1][BLUE] - level) > gap;
            specks += speck;
        }
    return specks;
}

/* Lines, plain numbers and sparks may be any colour, and a black tint turns the sparks black. */
static bool specks_are_asked_for(const Param *param) {
    return strcmp(param->section, "view") == 0 || param->offset == offsetof(Scene, shading_specular) ||
           param->offset == offsetof(Scene, picture_highlights);
}

static void assert_extremes_are_clean(Key key) {
    char value[PARAM_TEXT_SIZE];
    for (size_t s = 0; s < sizeof HARSH_STAGES / sizeof *HARSH_STAGES; s++) {
        Scene scene = scene_with(HARSH_STAGES[s].scene, HARSH_STAGES[s].settings);
        /* The finest grid has millions of vertices in a wide view. */
        if (key.param->offset == offsetof(Scene, grid_resolution)) scene.camera_fov = 2;
        for (int i = 0; sweep_value(key.param, i, true, value); i++) {
            snprintf(under_test, sizeof under_test, "%s.%s=%s", key.param->section, key.param->key, value);
            Snapshot shot = sweep_render(scene, key, value);
            if (specks_are_asked_for(key.param)) continue;
            assert_int_equal(count_specks(&shot, 0, 30), 0);
            if (!scene.shading_specular) assert_int_equal(count_specks(&shot, 255, 100), 0);
        }
    }
}

static void extremes_give_no_nan_specks_or_errors(void **state) {
    (void)state;
    for_every_key(assert_extremes_are_clean);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(extremes_give_no_nan_specks_or_errors, name_the_culprit),
    };
    return cmocka_run_group_tests(tests, snapshot_start, snapshot_stop);
}
