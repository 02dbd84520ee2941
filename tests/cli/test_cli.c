/* The command line, and the commands that need no OpenGL. */
#include "support/program.h"

#include "scene/key.h"
#include "scene/scene_file.h"
#include "waves/swell.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static void every_command_has_help(void **state) {
    (void)state;
    static const char *const COMMANDS[] = {"render", "probe", "info", "export", "bench", "scenes", "params"};
    for (size_t i = 0; i < sizeof COMMANDS / sizeof *COMMANDS; i++) {
        assert_contains(swell("--help"), COMMANDS[i]);
        const char *help = swell(COMMANDS[i], "--help");
        assert_contains(help, "Usage: swell ");
        assert_contains(help, COMMANDS[i]);
    }
    assert_contains(swell("probe", "-h"), "--rest");
    assert_int_equal(strncmp(swell("--version"), "swell ", strlen("swell ")), 0);
}

static void bad_usage_is_status_2_with_a_cause(void **state) {
    (void)state;
    static const struct {
        const char *cause, *arguments[8];
    } CASES[] = {
        {"unknown command \"rendr\"", {"rendr", "ocean"}},
        {"built-in scenes are", {"leson"}},
        {"name a scene", {"info"}},
        {"\"fold\" is one word too many", {"info", "lesson", "fold"}},
        {"did you mean --json?", {"info", "lesson", "--jsn"}},
        {"unknown option -x", {"info", "lesson", "-x"}},
        {"--json takes no value", {"info", "lesson", "--json=1"}},
        {"--time needs a value", {"info", "lesson", "--time"}},
        {"--gpu does not apply", {"info", "lesson", "--gpu"}},
        {"KEY=VALUE", {"info", "lesson", "--set", "sea.steepness"}},
        {"--set: unknown key \"sea.%n\"", {"info", "lesson", "--set", "sea.%n=1"}},
        {"--time: view.time: \"soon\" is not a number", {"info", "lesson", "--time", "soon"}},
        {"--res: grid.resolution: \"1\" is out of range", {"info", "lesson", "--res", "1"}},
        {"low, medium, high", {"info", "lesson", "--quality", "best"}},
        {"auto is for the viewer", {"info", "lesson", "--quality", "auto"}},
        {"from 0.1 to 4", {"render", "lesson", "-o", "a.png", "--scale", "4.5"}},
        {"from 0.1 to 4", {"bench", "--scale", "0"}},
        {"--scale: \"150%\"", {"lesson", "--scale", "150%"}},
        {"--scale does not apply", {"info", "lesson", "--scale", "2"}},
        {"-o OUT.png", {"render", "lesson"}},
        {"must end in .png", {"render", "lesson", "-o", "scene.ini"}},
        {"must end in .ini", {"export", "lesson", "-o", "scene.txt"}},
        {"missing/scene.ini", {"export", "lesson", "-o", "missing/scene.ini"}},
        {"from 1 to 8192", {"render", "lesson", "-o", "a.png", "--size", "99999x10"}},
        {"WxH", {"render", "lesson", "-o", "a.png", "--size", "640"}},
        {"WxH", {"render", "lesson", "-o", "a.png", "--size", "0x480"}},
        {"--frames: \"0\"", {"bench", "--frames", "0"}},
        {"missing.csv", {"probe", "lesson", "missing.csv"}},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        Outcome outcome = program_run(&(Launch){.arguments = CASES[i].arguments});
        assert_failure(outcome, 2, CASES[i].cause);
        assert_string_equal(outcome.out, "");
    }
    assert_int_equal(scratch_count(), 0);
}

static void scenes_and_params_list_everything(void **state) {
    (void)state;
    const char *text = swell("scenes");
    for (int i = 0; scene_builtin_name(i); i++) assert_contains(text, scene_builtin_name(i));
    text = swell("params");
    assert_contains(text, "wave.N.direction = 0  (deg: -360 to 360)");
    for (const Param *param = scene_params; param->key; param++) {
        char name[KEY_NAME_SIZE];
        key_name((Key){param, KEY_NOT_A_WAVE}, name);
        assert_contains(text, name);
    }
}

static void the_parameter_reference_is_current(void **state) {
    (void)state;
    char *page = scratch_read(SWELL_SOURCE_DIR "/docs/parameters.md");
    bool current = strcmp(swell("params", "--markdown"), page) == 0;
    free(page);
    if (!current) fail_msg("%s", "docs/parameters.md is out of date: run cmake --build build --target docs");
}

static void info_gives_the_table_in_full_precision(void **state) {
    (void)state;
    cJSON *json = cJSON_Parse(swell("info", "--json", "--set", "wave.1.phase=45", "lesson"));
    const cJSON *waves = cJSON_GetObjectItem(json, "waves"), *first = cJSON_GetArrayItem(waves, 0);
    double k = SWELL_TAU / 22;
    assert_int_equal(cJSON_GetArraySize(waves), 5);
    assert_near(number_in(first, "direction"), 20, 1e-12);
    assert_near(number_in(first, "wavelength"), 22, 1e-12);
    assert_near(number_in(first, "amplitude"), 0.5, 1e-14);
    assert_near(number_in(first, "horizontal_amplitude"), 0.85 / (k * 5), 1e-14);
    assert_near(number_in(first, "omega"), sqrt(9.81 * k), 1e-14);
    assert_near(number_in(first, "phase"), 45, 1e-12);
    assert_near(number_in(json, "fold_steepness"), 1.542, 0.001);
    assert_near(number_in(json, "significant_height"), 1.826, 0.001);
    cJSON_Delete(json);

    json = cJSON_Parse(swell("info", "lesson", "--json", "--set", "sea.model=sine"));
    assert_true(cJSON_IsNull(cJSON_GetObjectItem(json, "fold_steepness")));
    cJSON_Delete(json);
}

static void info_tells_of_folds_and_coarse_grids(void **state) {
    (void)state;
    const char *text = swell("info", "lesson", "--res", "160");
    assert_contains(text, "4, moderate");
    assert_contains(text, "1.542");
    assert_contains(text, " 0.00%");
    assert_null(strstr(text, "Notice"));
    assert_contains(swell("info", "lesson", "--res", "40"), "2.1 points per shortest wave");

    /* One wave at steepness 2 is folded where sin(theta) > 1/2: for a third of its length. */
    cJSON *json = cJSON_Parse(swell("info", "fold", "--json", "--set", "sea.steepness=2", "--set",
                                    "grid.size=48", "--set", "wave.1.wavelength=12"));
    assert_near(number_in(json, "folded_share"), 1.0 / 3, 0.02);
    cJSON_Delete(json);
}

static void export_applies_the_options_in_order(void **state) {
    (void)state;
    swell("export", "lesson", "--set", "grid.resolution=10", "--res=20", "--time", "-2.5", "--set",
          "wave.2.period=3", "-o", "my scene.INI");
    Scene scene;
    Error error;
    assert_done(scene_load(&scene, "my scene.INI", &error), error);
    assert_int_equal(scene.grid_resolution, 20);
    assert_near(scene.view_time, -2.5, 0);
    assert_near(scene.waves[1].period, 3, 0);

    char *text = scratch_read("my scene.INI");
    assert_contains(text, " # m\n");
    assert_string_equal(swell("export", "my scene.INI", "-o", "-"), text);
    free(text);
}

static void standard_output_is_never_replaced(void **state) {
    (void)state;
    scratch_write("log", "earlier\n");
    program_succeed(&(Launch){ARGUMENTS("export", "fold", "-o", "/dev/stdout"), .output_path = "log"});
    char *text = scratch_read("log");
    assert_contains(text, "earlier\n# A scene");
    free(text);
}

static void a_full_disk_is_status_1_and_loses_nothing(void **state) {
    (void)state;
    scratch_write("scene.ini", "old");
    Launch limited = {ARGUMENTS("export", "lesson", "-o", "scene.ini"), .largest_file = 500};
    assert_failure(program_run(&limited), 1, "cannot write scene.ini");
    assert_file_holds("scene.ini", "old");
    assert_int_equal(scratch_count(), 1);

    struct stat device;
    if (stat("/dev/full", &device) != 0) skip();
    Launch info = {ARGUMENTS("info", "lesson"), .output_path = "/dev/full"};
    assert_failure(program_run(&info), 1, "No space left");
    assert_failure(swell_try("export", "lesson", "-o", "/dev/full"), 1, "No space left");
    assert_true(stat("/dev/full", &device) == 0 && S_ISCHR(device.st_mode));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(every_command_has_help),
        scratch_test(bad_usage_is_status_2_with_a_cause),
        scratch_test(scenes_and_params_list_everything),
        scratch_test(the_parameter_reference_is_current),
        scratch_test(info_gives_the_table_in_full_precision),
        scratch_test(info_tells_of_folds_and_coarse_grids),
        scratch_test(export_applies_the_options_in_order),
        scratch_test(standard_output_is_never_replaced),
        scratch_test(a_full_disk_is_status_1_and_loses_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
