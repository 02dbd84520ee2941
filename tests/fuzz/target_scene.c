/* Scene files and --set, which both come to a scene. */
#include "fuzz/fuzz_target.h"

#include "cli/args.h"
#include "scene/keyed_sea.h"
#include "scene/scene_file.h"
#include "scene/scene_text.h"
#include "scene/timeline.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_WORDS = 256 };

static const char FOLDER[] = "/scenes/mine";

/* Shaders get these as floats. */
static bool fit_floats(const double *values, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (!(fabs(values[i]) <= FLT_MAX)) return false;
    return true;
}

static bool wave_fits(const SwellWave *wave) {
    return fit_floats((double[]){wave->direction, wave->wavenumber, wave->omega}, 3);
}

static void check_sea(const Scene *scene, Verdict *verdict) {
    Sea sea;
    sea_resolve(&sea, scene, &(Error){0});
    /* Where the library refuses a sea, it leaves a level plane with no length for the noise. */
    verdict_require(verdict, sea.surface.noise_length > 0, "the library takes every scene");
    verdict_require(verdict,
                    fit_floats((double[]){sea.height, sea.shortest, sea.longest, sea.loop_speed_error}, 4) &&
                        sea.fold_steepness > 0,
                    "the sea's figures are finite");
    verdict_require(verdict, fit_floats((const double *)&sea.shading, sizeof sea.shading / sizeof(double)),
                    "the sea's look is finite");
    for (const SeaLayer *layer = sea.layers; layer < sea.layers + LAYER_COUNT; layer++)
        verdict_require(verdict, wave_fits(&layer->u) && wave_fits(&layer->v) && wave_fits(&layer->phase),
                        "the textures scroll at finite rates");

    SwellPoint point = swell_carry(&sea.surface, scene->camera_x, scene->camera_z, scene->view_time);
    verdict_require(verdict,
                    fit_floats(point.position, 3) && fit_floats(point.normal, 3) &&
                        fit_floats(point.velocity, 3) && isfinite(point.jacobian),
                    "the surface under the camera is finite");
}

static void check_scene(const Scene *scene, Verdict *verdict) {
    verdict->accepted = true;
    check_sea(scene, verdict);
    Scene again;
    char *saved = scene_to_text(scene, FOLDER, &verdict->error);
    if (!saved && strstr(verdict->error.text, "control character")) return; /* a stated limit of paths */
    verdict_require(verdict,
                    saved &&
                        scene_from_text(&again, saved, strlen(saved), "saved", FOLDER, &verdict->error) &&
                        !scene_changes(scene, &again),
                    "a scene saves, and reads back equal");
    free(saved);
}

static void check_refusal(const char *start, Verdict *verdict) {
    verdict_require(verdict, verdict->error.bad_input, "a refusal is of bad input");
    verdict_require(verdict,
                    strncmp(verdict->error.text, start, strlen(start)) == 0 &&
                        strlen(verdict->error.text) > strlen(start),
                    "a refusal says where and why");
}

/* Reading a built-in scene takes longer than most inputs do. */
static const Scene *builtin(size_t pick) {
    enum { CALLS_PER_SWEEP = 2000 }; /* the inputs' keys would pile up */
    static Scene *scenes;
    static unsigned calls;
    int count = scene_builtin_count();
    if (!scenes) scenes = calloc(count, sizeof *scenes);
    if (calls++ % CALLS_PER_SWEEP == 0) {
        timeline_forget_all();
        for (int i = 0; i < count; i++) scene_load(&scenes[i], scene_builtin_name(i), &(Error){0});
    }
    return &scenes[pick % count];
}

static void check_edit(const Scene *scene, const char *text, size_t size, bool is_its_own, Verdict *verdict) {
    if (!scene_text_is_editable(text, size)) return;
    Error error;
    Scene again;
    char *edited = scene_edit_text(scene, text, size, FOLDER, SCENE_KEYS_NEEDED, &error);
    verdict_require(verdict,
                    edited && scene_from_text(&again, edited, strlen(edited), "edited", FOLDER, &error) &&
                        !scene_changes(scene, &again),
                    "any scene can be saved into the file, and reads back equal");
    /* A file that has most keys is given the rest. */
    verdict_require(verdict, !edited || !is_its_own || strlen(edited) > size || strcmp(edited, text) == 0,
                    "saving with no change takes nothing from the file");
    free(edited);
}

static void check_file(const char *text, size_t size, Verdict *verdict) {
    const Scene *start = builtin(size);
    Scene scene = *start;
    check_edit(&scene, text, size, false, verdict);
    if (scene_from_text(&scene, text, size, "mine.ini", FOLDER, &verdict->error)) {
        check_scene(&scene, verdict);
        check_edit(&scene, text, size, true, verdict);
        return;
    }
    check_refusal("mine.ini:", verdict);
    verdict_require(verdict, !scene_changes(&scene, start), "a refused file changes nothing");
}

static void check_args(const Args *args, const Scene *start, Verdict *verdict) {
    Scene scene = *start;
    for (const Setting *setting = args->settings; setting < args->settings + args->setting_count; setting++) {
        Scene before = scene;
        if (!scene_set(&scene, setting->key, setting->value, &verdict->error))
            verdict_require(verdict, !scene_changes(&scene, &before), "a refused setting changes nothing");
    }
    scene = *start;
    if (args_apply(args, &scene, &verdict->error))
        check_scene(&scene, verdict);
    else
        check_refusal("--", verdict);
}

static void check_options(const char *text, size_t size, Verdict *verdict) {
    char program[] = "swell", set[] = "--set", *copy = strdup(text), *rest = NULL;
    char *words[MAX_WORDS + 2] = {program};
    int count = 1;
    for (char *line = strtok_r(copy, "\n", &rest); line && count < MAX_WORDS;
         line = strtok_r(NULL, "\n", &rest)) {
        if (line[0] != '-') words[count++] = set;
        words[count++] = line;
    }
    Args args;
    if (args_parse(&args, count, words, &verdict->error))
        check_args(&args, builtin(size), verdict);
    else
        check_refusal("", verdict);
    args_destroy(&args);
    free(copy);
}

const FuzzTarget target_scene = {"scene", check_file, .takes_settings = true};
const FuzzTarget target_set = {"set", check_options, .takes_settings = true};
