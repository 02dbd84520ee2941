/* Scene files that release 0.1.0 saved, in tests/format1, open whole. Never edit them or save them anew.
 * Between them they hold every key of that release, at both ends of its range and with each of its words. */
#include "support/scratch.h"

#include "platform/text.h"
#include "scene/key.h"
#include "scene/scene_file.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define FOLDER SWELL_SOURCE_DIR "/tests/format1/"

enum { KEYS_IN_A_FILE = 100 };

/* `rest` is the value, and then its unit in a comment. */
static void expect_setting(const Scene *scene, const char *name, char *rest) {
    Key key;
    Error error;
    assert_done(key_find(name, &key, &error), error);
    if (key.param->type == PARAM_PATH) return;
    char *unit = strstr(rest, " # "), value[PARAM_TEXT_SIZE];
    assert_string_equal(key.param->unit, unit ? unit + strlen(" # ") : "");
    if (unit) *unit = '\0';
    param_format(key.param, key_owner(scene, key), value);
    assert_string_equal(value, text_trim(rest));
}

static Scene expect_whole(const char *path) {
    Scene scene;
    Error error;
    assert_done(scene_load(&scene, path, &error), error);
    char *text = scratch_read(path), section[32] = "", key[32], rest[256];
    int keys = 0;
    for (char *line = strtok(text, "\n"); line; line = strtok(NULL, "\n")) {
        if (sscanf(line, "[%31[^]]", section) == 1 || !section[0]) continue;
        assert_int_equal(sscanf(line, "%31s = %255[^\n]", key, rest), 2);
        char name[KEY_NAME_SIZE] = "";
        text_append(name, sizeof name, "%s.%s", section, key);
        expect_setting(&scene, name, rest);
        keys++;
    }
    free(text);
    assert_true(keys > KEYS_IN_A_FILE);
    assert_near(scene.sea_loop, 0, 0); /* what came later is off */
    return scene;
}

static void every_key_keeps_its_value_and_unit(void **state) {
    (void)state;
    static const char *const FILES[][2] = {{FOLDER "least.ini", ""},
                                           {FOLDER "most.ini", "/tests/海 é/my \"#1\"; tile.png"},
                                           {FOLDER "digits.ini", "/tests/format1/tile.png"},
                                           {FOLDER "typed.ini", "/tests/format1/tiles/sea.jpg"},
                                           {FOLDER "storm.ini", ""}};
    for (size_t i = 0; i < sizeof FILES / sizeof *FILES; i++) {
        Scene scene = expect_whole(FILES[i][0]);
        assert_contains(scene.texture_file, FILES[i][1]);
        assert_int_equal(scene.texture_file[0] == '\0', FILES[i][1][0] == '\0');
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_key_keeps_its_value_and_unit)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
