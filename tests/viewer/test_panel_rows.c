/* Every row of the panel, moved in the built-in scenes: it changes the picture, or it is dimmed and says
 * why. */
#include "support/scratch.h"

#include "scene/param_needs.h"
#include "scene/scene_file.h"
#include "support/param_sweep.h"
#include "support/seas.h"
#include "support/snapshot.h"

#include <stdio.h>
#include <string.h>

/* Some rows act only now and then, as lightning and splashes do. */
static const double MOMENTS[] = {3, 0, 11.9};
enum { MOMENT_COUNT = sizeof MOMENTS / sizeof *MOMENTS, VISIBLE_STEPS = 1, VISIBLE_PIXELS = 4 };

typedef struct {
    const char *scene, *settings;
    const char *sections; /* whose rows are tried, or NULL for all */
} Setup;

/* Besides the built-in scenes as they open. */
static const Setup OTHER_SETUPS[] = {
    {"lesson", "view.wireframe=only", NULL},
    {"ocean", "swell.height=3", "swell"},
    {"lagoon", "bed.shape=map bed.size=300 bed.file=" SWELL_SOURCE_DIR "/assets/icon.png", "bed"}};

/* These scenes try only the rows of what sets them apart. Any other tries them all. */
static const Setup PARTLY[] = {{"fold", "", "sea wave grid view foam"},
                               {"storm", "", "ship life weather sky sun camera wind foam"},
                               {"sunset", "", "sun moon sky picture foam weather"},
                               {"moonlight", "", "sun moon sky picture"},
                               {"fantasy", "", "sea water texture foam picture"},
                               {"gale", "", "sky foam weather"},
                               {"pond", "", "bed water foam shading weather life"},
                               {"lagoon", "", "bed water foam shading weather wave"},
                               {"surf", "", "bed foam weather"},
                               {"squall", "", "picture"}};

static Setup built_in_setup(const char *scene) {
    for (size_t i = 0; i < sizeof PARTLY / sizeof *PARTLY; i++)
        if (strcmp(PARTLY[i].scene, scene) == 0) return PARTLY[i];
    return (Setup){scene, "", NULL};
}

/* Whether each row has changed some picture plainly. */
enum { MAX_ROWS = 256, PLAIN_STEPS = 2, PLAIN_PIXELS = 10 };
static bool has_shown[2][MAX_ROWS];

static bool moves_picture(const Scene *scene, Key key, const Snapshot plain[MOMENT_COUNT], int moments,
                          bool *shown) {
    bool moves = false;
    char value[PARAM_TEXT_SIZE], present[PARAM_TEXT_SIZE];
    param_format(key.param, key.wave == KEY_NOT_A_WAVE ? (const void *)scene : scene->waves, present);
    for (int moment = 0; moment < moments; moment++)
        for (int i = 0; sweep_value(key.param, i, false, value); i++) {
            if (strcmp(value, present) == 0) continue; /* that is the plain picture */
            Scene tried = *scene;
            tried.view_time = MOMENTS[moment];
            Snapshot changed = sweep_render(tried, key, value);
            moves |= snapshot_changed_pixels(&plain[moment], &changed, VISIBLE_STEPS) >= VISIBLE_PIXELS;
            *shown |= snapshot_changed_pixels(&plain[moment], &changed, PLAIN_STEPS) >= PLAIN_PIXELS;
            if (moves && *shown) return true;
        }
    return moves;
}

/* Returns how many rows say the wrong thing. */
static int check_rows(Setup setup, const Param *table, const Scene *scene,
                      const Snapshot plain[MOMENT_COUNT]) {
    const void *owner = table == scene_params ? (const void *)scene : scene->waves;
    Sea sea = sea_of(scene);
    int wrong = 0;
    for (const Param *param = table; param->key; param++) {
        if (setup.sections && !strstr(setup.sections, param->section)) continue;
        Key key = {param, table == scene_params ? KEY_NOT_A_WAVE : scene->waves[0].number};
        const char *awaited = param_unmet_need(param, owner, scene, &sea);
        bool moves = moves_picture(scene, key, plain, awaited ? 1 : MOMENT_COUNT,
                                   &has_shown[table == wave_params][param - table]);
        if (moves == !awaited) continue;
        print_error("%s %s: %s.%s %s%s\n", setup.scene, setup.settings, param->section, param->key,
                    awaited ? "changes the picture, but is said to need " : "does nothing, and is not dimmed",
                    awaited ? awaited : "");
        wrong++;
    }
    return wrong;
}

static int check_setup(Setup setup) {
    Scene scene = scene_with(setup.scene, "grid.resolution=32");
    scene_apply(&scene, setup.settings);
    Snapshot plain[MOMENT_COUNT];
    for (int moment = 0; moment < MOMENT_COUNT; moment++) {
        scene.view_time = MOMENTS[moment];
        plain[moment] = sweep_render(scene, (Key){0}, NULL);
    }
    return check_rows(setup, scene_params, &scene, plain) +
           (scene.wave_count > 0 ? check_rows(setup, wave_params, &scene, plain) : 0);
}

static void each_row_changes_the_picture_or_is_dimmed(void **state) {
    (void)state;
    int wrong = 0;
    for (int i = 0; i < scene_builtin_count(); i++)
        wrong += check_setup(built_in_setup(scene_builtin_name(i)));
    for (size_t i = 0; i < sizeof OTHER_SETUPS / sizeof *OTHER_SETUPS; i++)
        wrong += check_setup(OTHER_SETUPS[i]);
    assert_int_equal(wrong, 0);

    const Param *const tables[] = {scene_params, wave_params};
    for (int i = 0; i < 2; i++)
        for (const Param *param = tables[i]; param->key; param++)
            if (!has_shown[i][param - tables[i]])
                fail_msg("%s.%s changes no picture: add a setup for it", param->section, param->key);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(each_row_changes_the_picture_or_is_dimmed)};
    return cmocka_run_group_tests(tests, snapshot_start, snapshot_stop);
}
