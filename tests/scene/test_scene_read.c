/* Scene files as people type them: what reads as a clean file does, and what is refused. */
#include "support/scratch.h"

#include "platform/text.h"
#include "scene/param.h"
#include "scene/scene_file.h"

#include <stdlib.h>
#include <string.h>

enum { MEGABYTE = 1 << 20 };

static Error error;

static Scene load(const char *text) {
    Scene scene;
    scratch_write("scene.ini", text);
    if (!scene_load(&scene, "scene.ini", &error)) fail_msg("%s\nin:\n%.500s", error.text, text);
    return scene;
}

/* Expects "scene.ini" to be refused, with the scene left as it was. */
static void expect_refusal(const char *place, const char *cause) {
    Scene scene, before;
    assert_done(scene_load(&before, "lesson", &error), error);
    scene = before;
    if (scene_load(&scene, "scene.ini", &error)) fail_msg("no error for: %s", cause);
    assert_contains(error.text, place);
    assert_contains(error.text, cause);
    assert_true(error.bad_input);
    assert_int_equal(scene_changes(&scene, &before), 0);
}

static void an_empty_file_is_the_default_scene(void **state) {
    (void)state;
    Scene scene = load(""), initial;
    scene_default(&initial);
    assert_int_equal(scene_changes(&scene, &initial), 0);
    assert_int_equal(scene.wave_count, 0);
    assert_near(scene.wind_beaufort, 0, 0);
    assert_near(scene.wind_speed, PARAM_UNSET, 0);
    assert_near(scene.sea_steepness, 1, 0);
}

static void untidy_files_read_as_the_clean_one(void **state) {
    (void)state;
    static const char *const FILES[] = {
        "format = 1\n[sea]\nsteepness = 0.5\nmodel = sine\n",
        "\xEF\xBB\xBF[sea]\nsteepness = 0.5\nmodel = sine\n",
        "format = 1\r\n[sea]\r\nsteepness = 0.5\r\nmodel = sine\r\n",
        "[sea]\rsteepness = 0.5\rmodel = sine\r",
        "[sea]\nsteepness=0.5\nmodel=sine",
        "\n\n[sea]\n\n \t\nsteepness = 0.5\n\nmodel = sine\n\n",
        "  [ sea ]\n    steepness = 0.5\n\t\tmodel\t=\tsine  \n",
        "# one = 1\n; two\n[sea] # three\n  # [four]\nsteepness = 0.5\nmodel = sine\n",
        "format = 1 # now\n[sea]\nsteepness = 0.5 # don't = 2\nmodel = sine ; \"round\n",
        "[sea]\nsteepness = 0.5#sharp\nmodel = sine;round\n",
        "FORMAT = 1\n[SEA]\nSteepness = 0.5\nMODEL = Sine\n",
        "format = \"1\"\n[sea]\nsteepness = \"0.5\" # sharp\nmodel = 'sine'\n",
        "[sea]\nsteepness = +0.5\nmodel: sine\n",
        "[sea]\nsteepness = .5\n[sun]\n[sea]\nmodel = sine\n",
        "sea.steepness = 5e-1\nsea.model = sine\n",
        "[sea]\n\u00A0 steepness\u00A0=\u00A00.5\u00A0\nmodel = sine\n",
        "[sea]\nsteepness = 0,5\nmodel = sine\n",
    };
    Scene clean;
    scene_default(&clean);
    clean.sea_steepness = 0.5;
    clean.sea_model = MODEL_SINE;
    for (size_t i = 0; i < sizeof FILES / sizeof *FILES; i++) {
        Scene scene = load(FILES[i]);
        if (scene_changes(&scene, &clean)) fail_msg("misread:\n%s", FILES[i]);
    }
}

static void long_comments_and_padding_are_harmless(void **state) {
    (void)state;
    static char text[1 << 16];
    text_append(text, sizeof text,
                "# %9000s = 1\n[sea] ; %9000s\nsteepness%500s=%500s # %9000s\n%900s = sine\n", "warp", "note",
                "", "0.5", "note", "model");
    Scene scene = load(text);
    assert_near(scene.sea_steepness, 0.5, 0);
    assert_int_equal(scene.sea_model, MODEL_SINE);
}

static void switches_take_the_usual_words(void **state) {
    (void)state;
    static const char *const WORDS[] = {"false", "true", "No", "Yes", "OFF", "ON", "0", "1"};
    for (size_t i = 0; i < sizeof WORDS / sizeof *WORDS; i++) {
        char text[64] = "[texture]\ndual = ";
        text_append(text, sizeof text, "%s", WORDS[i]);
        assert_int_equal(load(text).texture_dual, i % 2);
    }
}

static void colours_are_not_comments(void **state) {
    (void)state;
    static const char *const FILES[] = {"water.deep = #0066CC", "water.deep=#0066cc # blue",
                                        "water.deep = #06c;blue", "water.deep = \"#0066cc\"",
                                        "water.deep = 0, 0.4, .8"};
    for (size_t i = 0; i < sizeof FILES / sizeof *FILES; i++) {
        Scene scene = load(FILES[i]);
        for (int channel = 0; channel < 3; channel++)
            assert_near(scene.water_deep[channel], 0.4 * channel, 1e-15);
    }
}

static void waves_may_have_gaps_and_come_in_any_order(void **state) {
    (void)state;
    Scene scene = load("[wave.70]\nperiod = 4\n[Wave.02]\nwavelength = 37,752\n[wave.70]\nsteepness = 0.1\n");
    assert_int_equal(scene.wave_count, 2);
    assert_int_equal(scene.waves[0].number, 2);
    assert_near(scene.waves[0].wavelength, 37.752, 0);
    assert_near(scene.waves[0].period, PARAM_UNSET, 0);
    assert_int_equal(scene.waves[1].number, 70);
    assert_near(scene.waves[1].period, 4, 0);
    assert_near(scene.waves[1].speed, PARAM_UNSET, 0);
    assert_near(scene.waves[1].amplitude, PARAM_UNSET, 0);
}

static void paths_need_quotes_only_before_a_comment_mark(void **state) {
    (void)state;
    static const char *const CASES[][2] = {{"texture.file = /a b/c#1;2.png # note", "/a b/c#1;2.png"},
                                           {"texture.file = '/it''s #1.png' ; note", "/it's #1.png"},
                                           {"texture.file = /A=b:C.png", "/A=b:C.png"},
                                           {"texture.file = # none", ""}};
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        Scene scene = load(CASES[i][0]);
        assert_string_equal(scene.texture_file, CASES[i][1]);
    }
}

static void mistakes_name_their_line_and_cause(void **state) {
    (void)state;
    static const char *const CASES[][3] = {
        {"[sea]\nsteepnes = 1\n", ":2:", "unknown key \"sea.steepnes\"; did you mean sea.steepness?"},
        {"[see]\r\n\r\nmodel = sine\r\n", ":3:", "did you mean sea.model?"},
        {"[sea]\nbeaufort = 5\n", ":2:", "did you mean wind.beaufort?"},
        {"steepness = 1\n", ":1:", "did you mean sea.steepness?"},
        {"[wave 3]\namplitude = 1\n", ":2:", "did you mean wave.3.amplitude?"},
        {"[wave]\nwavelenght = 1\n", ":2:", "did you mean wave.1.wavelength?"},
        {"[wave.-1]\nphase = 1\n", ":2:", "unknown key"},
        {"[wave.99999999999999999999]\nphase = 1\n", ":2:", "wave numbers go up to"},
        {"[sea]\nwarp = 1\n[SEA]\nWarp = 1\n", ":4:", "sea.warp is given twice, first on line 2"},
        {"[wave.1]\nphase = 1\n[wave.01]\nphase = 2\n", ":4:", "given twice"},
        {"[wind]\nspeed = 9\nbeaufort = 5\n", ":3:", "wind.beaufort stands in place of wind.speed on line 2"},
        {"[wave.1]\nspeed = 1\nperiod = 5\n", ":3:", "in place of wave.1.speed"},
        {"[sea]\nsteepness = nan\n", ":2:", "sea.steepness: \"nan\" is not a number"},
        {"[sea]\nsteepness = inf\n", ":2:", "is not a number"},
        {"[sea]\nsteepness = 1e999\n", ":2:", "is not a number"},
        {"[sea]\nsteepness = 0x1\n", ":2:", "is not a number"},
        {"[sea]\nsteepness = 1.2.3\n", ":2:", "\"1.2.3\" is not a number"},
        {"[sea]\nsteepness =\n", ":2:", "\"\" is not a number"},
        {"[sea]\nsteepness = %s%n\n", ":2:", "\"%s%n\" is not a number"},
        {"[camera]\npitch = 91\n", ":2:", "camera.pitch: \"91\" is out of range; it takes -90 to 90"},
        {"[sea]\ndepth = -1\n", ":2:", ", or deep"},
        {"[camera]\ny = 3,000\n", ":2:", "\"3,000\" is ambiguous"},
        {"[wind]\nwaves = 2.5\n", ":2:", "is not a whole number"},
        {"[sea]\nmodel = fft\n", ":2:", "it takes gerstner, sine or noise"},
        {"[texture]\ndual = 2\n", ":2:", "it takes on or off"},
        {"[water]\ndeep = #12345\n", ":2:", "is not a colour"},
        {"[water]\ndeep = 0 105 148\n", ":2:", "three numbers from 0 to 1"},
        {"[sea]\nmodel = \"sine\n", ":2:", "no closing quote"},
        {"[sea]\nmodel = \"sine\" wave\n", ":2:", "more than a comment"},
        {"[sea]\nsteepness 1\n", ":2:", "key = value"},
        {"[sea\nsteepness = 1\n", ":1:", "[section]"},
        {"[sea] steepness = 1\n", ":1:", "[section]"},
        {"[sea]\nsteepness ; was = 2\nwarp = x\n", ":2:", "key = value"},
        {"format = 2\n[sea]\nnovelty = 1\n", ":1:", "newer"},
        {"format = one\n", ":1:", "is not a format"},
        {"format = 1\nformat = 1\n", ":2:", "given twice"},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        char place[32] = "scene.ini";
        text_append(place, sizeof place, "%s", CASES[i][1]);
        scratch_write("scene.ini", CASES[i][0]);
        expect_refusal(place, CASES[i][2]);
    }
}

static void other_kinds_of_file_are_refused(void **state) {
    (void)state;
    static const char UTF16[] = "\xFF\xFE[\0s\0e\0a\0]\0\n\0", BINARY[] = "[sea]\n\x89\x1A\0\0";
    scratch_write_bytes("scene.ini", UTF16, sizeof UTF16 - 1);
    expect_refusal("scene.ini:1:", "UTF-16");
    scratch_write_bytes("scene.ini", BINARY, sizeof BINARY - 1);
    expect_refusal("scene.ini:2:", "binary");
}

static void limits_are_named(void **state) {
    (void)state;
    static char text[MEGABYTE + 2];
    for (int i = 1; i <= SCENE_MAX_WAVES; i++) text_append(text, sizeof text, "wave.%d.phase = 1\n", i);
    assert_int_equal(load(text).wave_count, SCENE_MAX_WAVES);
    text_append(text, sizeof text, "wave.500.phase = 1\n");
    scratch_write("scene.ini", text);
    expect_refusal("scene.ini:129:", "128 at most");

    memset(text, '#', MEGABYTE);
    assert_int_equal(load(text).wave_count, 0);
    text[MEGABYTE] = '#';
    scratch_write("scene.ini", text);
    expect_refusal("scene.ini", "1 MB");
}

static void built_in_scenes_load_and_say_what_they_show(void **state) {
    (void)state;
    Scene scene;
    assert_string_equal(scene_builtin_name(0), "ocean");
    for (int i = 0; scene_builtin_name(i); i++) {
        char summary[256];
        assert_done(scene_load(&scene, scene_builtin_name(i), &error), error);
        assert_int_equal(scene_builtin_index(scene_builtin_name(i)), i);
        scene_builtin_summary(i, summary, sizeof summary);
        assert_in_range(summary[0], 'A', 'Z');
    }
    assert_false(scene_load(&scene, "leson", &error));
    assert_contains(error.text, "ocean, lesson, fold");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(an_empty_file_is_the_default_scene),
        scratch_test(untidy_files_read_as_the_clean_one),
        scratch_test(long_comments_and_padding_are_harmless),
        scratch_test(switches_take_the_usual_words),
        scratch_test(colours_are_not_comments),
        scratch_test(waves_may_have_gaps_and_come_in_any_order),
        scratch_test(paths_need_quotes_only_before_a_comment_mark),
        scratch_test(mistakes_name_their_line_and_cause),
        scratch_test(other_kinds_of_file_are_refused),
        scratch_test(limits_are_named),
        scratch_test(built_in_scenes_load_and_say_what_they_show),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
