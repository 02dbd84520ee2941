/* Save then load is exact, for every parameter, any path and any locale. */
#include "support/scratch.h"

#include "platform/text.h"
#include "scene/param.h"
#include "scene/scene_file.h"

#include <locale.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static Error error;

static int random_below(uint64_t *seed, int count) {
    return (int)check_random(seed, 0, count);
}

/* Mostly anywhere in the range, but often at an end, tiny, or the word that stands for no number. */
static double random_number(uint64_t *seed, const Param *param) {
    double value = check_random(seed, param->min, param->max);
    const double special[] = {param->min, param->max, PARAM_UNSET, value * 1e-300, round(value)};
    int pick = random_below(seed, 12);
    return pick < 5 ? special[pick] : value;
}

static void random_path(uint64_t *seed, const Param *param, void *owner) {
    static const char *const PIECES[] = {"a", "B",   " ",  "#", ";",  "\"", "'", "=",
                                         "/", "../", "海", "é", "\\", "%n", "[", "\t"};
    char path[FILE_PATH_SIZE] = "";
    for (int count = random_below(seed, 2) * random_below(seed, 400); count > 0; count--)
        text_append(path, sizeof path, "%s", PIECES[random_below(seed, sizeof PIECES / sizeof *PIECES)]);
    assert_done(param_parse(param, owner, path, &error), error);
}

static void randomise(uint64_t *seed, const Param *table, void *owner) {
    for (const Param *param = table; param->key; param++) {
        if (param_is_replaced(param, owner) && random_below(seed, 2)) continue;
        double *colour = (double *)((char *)owner + param->offset);
        bool bytes = random_below(seed, 2);
        switch (param->type) {
        case PARAM_NUMBER:
        case PARAM_INTEGER: param_put(param, owner, random_number(seed, param)); break;
        case PARAM_SWITCH: param_put(param, owner, random_below(seed, 2)); break;
        case PARAM_CHOICE: param_put(param, owner, random_below(seed, 8)); break;
        case PARAM_PATH: random_path(seed, param, owner); break;
        case PARAM_COLOUR:
            for (int i = 0; i < 3; i++)
                colour[i] = bytes ? random_below(seed, 256) / 255.0 : check_random(seed, 0, 1);
            break;
        }
    }
}

static void expect_round_trip(const Scene *scene, const char *path) {
    Scene loaded;
    assert_done(scene_save(scene, path, &error) && scene_load(&loaded, path, &error), error);
    assert_string_equal(loaded.texture_file, scene->texture_file);
    assert_int_equal(scene_changes(&loaded, scene), 0);
}

static void round_trip_random_scenes(uint64_t seed, int count) {
    for (int i = 0; i < count; i++) {
        Scene scene;
        scene_default(&scene);
        randomise(&seed, scene_params, &scene);
        int waves = i == 0 ? SCENE_MAX_WAVES : random_below(&seed, 6);
        while (waves-- > 0) randomise(&seed, wave_params, scene_add_wave(&scene));
        if (scene.wave_count == 5) scene_remove_wave(&scene, 2);
        expect_round_trip(&scene, "scene.ini");
    }
}

static void every_parameter_survives_saving(void **state) {
    (void)state;
    round_trip_random_scenes(1, 200);
}

static void numbers_keep_their_point_in_german(void **state) {
    (void)state;
    setenv("LOCPATH", SWELL_LOCALE_DIR, 1);
    if (!setlocale(LC_ALL, "de_DE")) skip();
    assert_string_equal(localeconv()->decimal_point, ",");
    round_trip_random_scenes(2, 10);

    Scene scene;
    assert_done(scene_load(&scene, "lesson", &error) && scene_save(&scene, "lesson.ini", &error), error);
    assert_false(scene_set(&scene, "wave.1.wavelength", "0", &error));
    setlocale(LC_ALL, "C");
    assert_contains(error.text, "0.01 to");
    assert_near(scene.sea_steepness, 0.85, 0);
    char *text = scratch_read("lesson.ini");
    assert_contains(text, "steepness = 0.85\n");
    assert_null(strchr(text, ','));
    free(text);
}

static void a_texture_moves_with_its_scene(void **state) {
    (void)state;
    assert_int_equal(mkdir("海 é", 0700) | mkdir("海 é/scenes", 0700), 0);
    Scene scene;
    scene_default(&scene);
    assert_done(scene_set(&scene, "texture.file", "海 é/my \"#1\"; tile.png", &error), error);
    expect_round_trip(&scene, "海 é/scenes/my scene.ini");
    char *text = scratch_read("海 é/scenes/my scene.ini");
    assert_contains(text, "file = \"../my \"\"#1\"\"; tile.png\"\n");
    free(text);

    /* Through a link too, the path is from where the file really is. */
    assert_int_equal(rename("海 é", "moved") | symlink("moved/scenes/my scene.ini", "link.ini"), 0);
    assert_done(scene_load(&scene, "link.ini", &error), error);
    assert_contains(scene.texture_file, "/moved/my \"#1\"; tile.png");
    expect_round_trip(&scene, "link.ini");
}

static void a_path_that_cannot_be_saved_leaves_the_old_file(void **state) {
    (void)state;
    Scene scene;
    scene_default(&scene);
    scratch_write("scene.ini", "old");
    assert_done(scene_set(&scene, "texture.file", "two\nlines.png", &error), error);
    assert_false(scene_save(&scene, "scene.ini", &error));
    assert_contains(error.text, "texture.file");
    assert_file_holds("scene.ini", "old");
}

/* The comparison that the tests above rest on must itself see every parameter. */
static void every_row_has_a_default_and_counts_as_a_change(void **state) {
    (void)state;
    Scene before;
    scene_default(&before);
    scene_add_wave(&before);
    const Param *const tables[] = {scene_params, wave_params};
    for (int table = 0; table < 2; table++) {
        for (const Param *param = tables[table]; param->key; param++) {
            Scene after = before;
            char *owner = table ? (char *)after.waves : (char *)&after;
            char text[PARAM_TEXT_SIZE];
            if (!param_is_replaced(param, owner)) {
                assert_done(param_parse(param, owner, param->default_text, &error), error);
                param_format(param, owner, text);
                assert_done(param_parse(param, owner, text, &error), error);
            }
            assert_int_equal(scene_changes(&before, &after), 0);
            owner[param->offset] ^= 1;
            assert_int_equal(scene_changes(&before, &after), param->flags);
            scene_copy_view(&after, &before);
            assert_int_equal(scene_changes(&before, &after), param->flags & PARAM_EDIT ? param->flags : 0);
        }
    }
}

static void setting_replaces_the_alternative_or_changes_nothing(void **state) {
    (void)state;
    Scene scene;
    scene_default(&scene);
    assert_done(scene_set(&scene, "wind.speed", "12", &error), error);
    assert_near(scene.wind_beaufort, PARAM_UNSET, 0);
    assert_done(scene_set(&scene, "wind.beaufort", "3", &error), error);
    assert_near(scene.wind_speed, PARAM_UNSET, 0);

    Scene before = scene;
    assert_false(scene_set(&scene, "wind.speed", "-1", &error));
    assert_false(scene_set(&scene, "wave.4.amplitude", "high", &error));
    assert_false(scene_set(&scene, "water.deep", "1 1 2", &error));
    assert_int_equal(scene_changes(&scene, &before), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(every_parameter_survives_saving),
        scratch_test(numbers_keep_their_point_in_german),
        scratch_test(a_texture_moves_with_its_scene),
        scratch_test(a_path_that_cannot_be_saved_leaves_the_old_file),
        cmocka_unit_test(every_row_has_a_default_and_counts_as_a_change),
        cmocka_unit_test(setting_replaces_the_alternative_or_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
