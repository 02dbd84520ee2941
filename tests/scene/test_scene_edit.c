/* Saving edits the user's file: what they wrote stays, and the result reads back as exactly the scene. */
#include "support/program.h"

#include "platform/system.h"
#include "scene/key.h"
#include "scene/scene_file.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#define BOM "\xEF\xBB\xBF"
#define PICK(seed, choices) ((choices)[below(seed, sizeof(choices) / sizeof *(choices))])

static Error error;

static void export_in_place_changes_only_what_it_must(void **state) {
    (void)state;
    static const char *const CASES[][3] = {
        {BOM "; mine\r\n[SEA]\r\n\tSteepness:'0,50'  # why\r\nwarp=+.5", "sea.steepness=1.25",
         BOM "; mine\r\n[SEA]\r\n\tSteepness:'1.25'  # why\r\nwarp=+.5"},
        {"[sea]\r  warp=1\r\r# of the sky\r[sky]\r", "sea.steepness=2",
         "[sea]\r  warp=1\r  steepness=2\r\r# of the sky\r[sky]\r"},
        {"[sky] ; later\n[sea]\nwarp = 1", "sky.haze=2", "[sky] ; later\nhaze = 2\n[sea]\nwarp = 1"},
        {"[sea]\r\nwarp = 1", "sky.haze=2", "[sea]\r\nwarp = 1\r\n\r\n[sky]\r\nhaze = 2\r\n"},
        {"Wind.Beaufort = 3 ; fresh\n[sea]\n", "wind.speed=9", "Wind.speed = 9 ; fresh\n[sea]\n"},
        {"wave.07.phase = 3\n[sea]\n", "wave.7.period=9", "wave.07.phase = 3\nwave.07.period = 9\n[sea]\n"},
        {"# calm\n", "wave.2.speed=1", "# calm\n\n[wave.2]\ndirection = 0\n"},
        {"[texture]\nfile = a.png # tile\n", "texture.file=b.png", "[texture]\nfile = b.png # tile\n"},
        {"[texture]\nfile = a.png\n", "texture.file=b #1.png", "[texture]\nfile = \"b #1.png\"\n"},
        {"[texture]\nfile = 'a.png'\n", "texture.file=it's.png", "[texture]\nfile = 'it''s.png'\n"},
        {"[texture]\nfile = # none\n", "texture.file=b.png", "[texture]\nfile = b.png # none\n"},
        {"[water]\ndeep = #ABC\nshallow = #123#c\n", "water.shallow=#102030",
         "[water]\ndeep = #ABC\nshallow = #102030#c\n"},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        scratch_write("my.ini", CASES[i][0]);
        swell("export", "my.ini", "-o", "./my.ini");
        assert_file_holds("my.ini", CASES[i][0]);
        swell("export", "my.ini", "--set", CASES[i][1], "-o", "my.ini");
        assert_file_holds("my.ini", CASES[i][2]);
    }
}

static void a_removed_wave_leaves_only_its_comments(void **state) {
    (void)state;
    scratch_write("my.ini", "[wave.1]\nphase = 1\n\n[wave.2]\nphase = 2\n\n"
                            "# far swell\n[wave.3]\nphase = 3 ; measured\n\n[wave.9]\n");
    Scene scene;
    assert_done(scene_load(&scene, "my.ini", &error), error);
    scene.wave_count = 1;
    assert_done(scene_save_from(&scene, "my.ini", "my.ini", SCENE_KEYS_NEEDED, &error), error);
    assert_file_holds("my.ini", "[wave.1]\nphase = 1\n\n# far swell\n; measured\n\n[wave.9]\n");
}

static void a_whole_file_stays_as_swell_would_write_it(void **state) {
    (void)state;
    Scene scene;
    assert_done(scene_load(&scene, "lesson", &error) && scene_save(&scene, "my.ini", &error), error);
    scene_remove_wave(&scene, 4);
    scene_remove_wave(&scene, 1);
    static const char *const EDITS[][2] = {{"wind.speed", "7.123456789012345"},
                                           {"wave.1.steepness", "0.1"},
                                           {"wave.3.period", "4"},
                                           {"camera.x", "-1234.5"},
                                           {"wave.8.phase", "5"}};
    for (size_t i = 0; i < sizeof EDITS / sizeof *EDITS; i++)
        assert_done(scene_set(&scene, EDITS[i][0], EDITS[i][1], &error), error);
    assert_done(scene_save_from(&scene, "my.ini", "my.ini", SCENE_KEYS_NEEDED, &error), error);
    assert_done(scene_save(&scene, "fresh.ini", &error), error);
    program_shell("diff my.ini fresh.ini >&2");
}

static void an_export_takes_the_comments_along_and_holds_every_setting(void **state) {
    (void)state;
    assert_int_equal(mkdir("out", 0700), 0);
    scratch_write("my.ini", "# mine\n[texture]\nfile = tile.png ; weed\n");
    swell("export", "my.ini", "-o", "out/new.ini");
    const char *text = program_shell("cat out/new.ini");
    assert_contains(text, "# mine\n[texture]\nfile = ../tile.png ; weed\n");
    assert_contains(text, "\nhaze = ");
    assert_contains(swell("export", "my.ini", "-o", "-"), "# mine\n[texture]\nfile = /");
}

static void a_scene_file_that_is_written_over_keeps_its_words(void **state) {
    (void)state;
    scratch_write("old.ini", "# notes\n[sea]\nsteepnes = 2 # oops\nsteepness = 3 # tall\n[sky ;x]\n");
    swell("export", "lesson", "-o", "old.ini");
    const char *text = program_shell("cat old.ini");
    assert_contains(text, "# notes\n[sea]\n# steepnes = 2 # oops\nsteepness = 0.85 # tall\n");
    assert_contains(text, "# [sky ;x]\n");
}

static void a_file_does_not_grow_too_large_to_open(void **state) {
    (void)state;
    enum { LIMIT = 1 << 20 };
    static char text[LIMIT + 1];
    memset(text, '#', LIMIT);
    scratch_write("my.ini", text);
    assert_failure(swell_try("export", "my.ini", "--set", "sea.warp=1", "-o", "my.ini"), 2, "limit is 1 MB");
    assert_file_holds("my.ini", text);
}

/* ---- Untidy files and random edits ---- */

static int below(uint64_t *seed, size_t count) {
    return (int)check_random(seed, 0, (double)count);
}

static Key random_key(uint64_t *seed) {
    bool of_wave = below(seed, 3) == 0;
    const Param *table = of_wave ? wave_params : scene_params;
    size_t count = 0;
    while (table[count].key) count++;
    /* Left to chance, the path would seldom come up. */
    if (below(seed, 20) == 0) return (Key){param_find(scene_params, "texture", "file"), KEY_NOT_A_WAVE};
    return (Key){table + below(seed, count), of_wave ? below(seed, 4) : KEY_NOT_A_WAVE};
}

static void random_value(uint64_t *seed, Key key, char text[PARAM_TEXT_SIZE]) {
    static const char *const PATHS[] = {"", "a.png", "../海/b c.png", "/x/it's.png", "a#1.png", "b ;\".png"};
    static const char *const COLOURS[] = {"#ABC", "#00a1ff", "0 .25 1"};
    if (key.param->type == PARAM_PATH || key.param->type == PARAM_COLOUR) {
        snprintf(text, PARAM_TEXT_SIZE, "%s",
                 key.param->type == PARAM_PATH ? PICK(seed, PATHS) : PICK(seed, COLOURS));
        return;
    }
    static Scene owner; /* large enough for a wave too */
    bool is_number = key.param->type == PARAM_NUMBER || key.param->type == PARAM_INTEGER;
    param_put(key.param, &owner,
              is_number ? check_random(seed, key.param->min, key.param->max) : below(seed, 3));
    param_format(key.param, &owner, text);
}

typedef struct {
    uint64_t *seed;
    FILE *out;
    const char *newline;
    int comments; /* each has its number in it */
} Typist;

static void type_word(Typist *typist, const char *word) {
    bool shouted = below(typist->seed, 4) == 0;
    for (const char *c = word; *c; c++) fputc(shouted ? toupper(*c) : *c, typist->out);
}

static void type_ending(Typist *typist) {
    static const char *const MARKS[] = {" # ", "\t;", "     ; x = [", " # \"'"}, *const GAPS[] = {"", "",
                                                                                                  " \t"};
    do {
        if (below(typist->seed, 3) == 0)
            fprintf(typist->out, "%snote %d.", PICK(typist->seed, MARKS), typist->comments++);
        fprintf(typist->out, "%s%s", PICK(typist->seed, GAPS), typist->newline);
    } while (below(typist->seed, 4) == 0);
}

static void type_setting(Typist *typist, Key key, const char *name) {
    static const char *const INDENTS[] = {"", "", "  ", "\t"}, *const MARKS[] = {" = ", "=", ": ", "\t=  "};
    static const char *const QUOTES[] = {"", "", "\"", "'"};
    char value[PARAM_TEXT_SIZE];
    random_value(typist->seed, key, value);
    const char *quote = strchr(value, ';') ? "'" : PICK(typist->seed, QUOTES);
    fputs(PICK(typist->seed, INDENTS), typist->out);
    type_word(typist, name);
    fprintf(typist->out, "%s%s", PICK(typist->seed, MARKS), quote);
    for (const char *c = value; *c; c++) fprintf(typist->out, "%c%s", *c, *c == *quote ? quote : "");
    fputs(quote, typist->out);
    type_ending(typist);
}

/* Full names come first, and then sections in any order, some twice and some empty. A key that comes up twice
 * makes the file one that cannot be opened. */
static char *type_file(Typist *typist) {
    static const char *const NEWLINES[] = {"\n", "\r\n", "\r"};
    uint64_t *seed = typist->seed;
    MemoryStream memory;
    typist->out = memory_stream_open(&memory);
    typist->newline = PICK(seed, NEWLINES);
    fprintf(typist->out, "%s%s", below(seed, 3) ? "" : BOM, below(seed, 2) ? "" : "FORMAT=1");
    type_ending(typist);
    for (int count = below(seed, 14), full_names = below(seed, 4); count > 0; count--) {
        Key key = random_key(seed);
        char name[KEY_NAME_SIZE];
        key_name(key, name);
        if (full_names-- > 0) {
            type_setting(typist, key, name);
            continue;
        }
        *strrchr(name, '.') = '\0';
        fputs(below(seed, 4) ? "[" : " [ ", typist->out);
        type_word(typist, name);
        fputc(']', typist->out);
        type_ending(typist);
        const char *section = key.param->section;
        for (; key.param->key && strcmp(key.param->section, section) == 0 && below(seed, 3); key.param++)
            if (!(key.param->flags & PARAM_OR_NEXT) || below(seed, 2))
                type_setting(typist, key, key.param->key);
    }
    if (below(seed, 3) == 0) fputs("# not ended", typist->out);
    return memory_stream_close(&memory);
}

static void edit_at_random(uint64_t *seed, Scene *scene) {
    for (int count = below(seed, 8); count > 0; count--) {
        Key key = random_key(seed);
        char name[KEY_NAME_SIZE], value[PARAM_TEXT_SIZE];
        key_name(key, name);
        random_value(seed, key, value);
        assert_done(scene_set(scene, name, value, &error), error);
        if (scene->wave_count && below(seed, 4) == 0)
            scene_remove_wave(scene, below(seed, scene->wave_count));
        if (below(seed, 10) == 0) scene_add_wave(scene);
    }
}

static void expect_the_typists_hand(const Typist *typist, const char *before, const char *after) {
    assert_int_equal(strncmp(before, BOM, strlen(BOM)) == 0, strncmp(after, BOM, strlen(BOM)) == 0);
    for (const char *c = after; (c = strpbrk(c, "\r\n")); c += strlen(typist->newline))
        assert_memory_equal(c, typist->newline, strlen(typist->newline));
    for (int i = 0; i < typist->comments; i++) {
        char comment[32];
        snprintf(comment, sizeof comment, "note %d.", i);
        assert_contains(after, comment);
        after = strstr(after, comment);
    }
}

static void any_edit_of_any_file_reads_back_and_keeps_the_comments_in_order(void **state) {
    (void)state;
    enum { FILES = 1500 };
    static const char FOLDER[] = "/scenes/mine";
    uint64_t seed = 1;
    int readable = 0;
    for (int i = 0; i < FILES; i++) {
        Typist typist = {.seed = &seed};
        char *text = type_file(&typist);
        Scene scene, again;
        scene_default(&scene);
        if (scene_from_text(&scene, text, strlen(text), "typed", FOLDER, &error)) {
            char *same = scene_edit_text(&scene, text, strlen(text), FOLDER, SCENE_KEYS_NEEDED, &error);
            assert_string_equal(same, text);
            free(same);
            readable++;
        }
        edit_at_random(&seed, &scene);
        SceneKeys keys = i % 20 ? SCENE_KEYS_NEEDED : SCENE_KEYS_ALL;
        char *edited = scene_edit_text(&scene, text, strlen(text), FOLDER, keys, &error);
        assert_done(edited && scene_from_text(&again, edited, strlen(edited), "edited", FOLDER, &error),
                    error);
        assert_int_equal(scene_changes(&again, &scene), 0);
        expect_the_typists_hand(&typist, text, edited);
        free(edited);
        free(text);
    }
    assert_between(readable, FILES / 3.0, FILES * 0.95);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(export_in_place_changes_only_what_it_must),
        scratch_test(a_removed_wave_leaves_only_its_comments),
        scratch_test(a_whole_file_stays_as_swell_would_write_it),
        scratch_test(an_export_takes_the_comments_along_and_holds_every_setting),
        scratch_test(a_scene_file_that_is_written_over_keeps_its_words),
        scratch_test(a_file_does_not_grow_too_large_to_open),
        cmocka_unit_test(any_edit_of_any_file_reads_back_and_keeps_the_comments_in_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
