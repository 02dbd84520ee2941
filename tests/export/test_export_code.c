/* The translator: layout does not matter, and the viewer's shaders are what is exported. */
#include "export/code.h"
#include "support/program.h"
#include "support/seas.h"

#include <stdlib.h>

enum { MOST_FILES = 64 };

static uint64_t seed;
static const char *edited_from, *edited_to;
static EmbeddedFile copies[MOST_FILES];
static int copy_count;

static const EmbeddedFile *keep(const char *text) {
    assert_true(copy_count < MOST_FILES);
    copies[copy_count] = (EmbeddedFile){.begin = text};
    return &copies[copy_count++];
}

/* Replaces every gap between tokens, and opens one round every bracket and separator. A preprocessor line
 * has to stay a line. This shares no code with the translator's own lexer. */
static const EmbeddedFile *find_mangled(const char *path) {
    static const char *const GAPS[] = {" ",      "\t ", "\n", "\n\n", "\r\n", " /* } ; surface_hash( */ ",
                                       " // {\n"};
    const char *text = embedded_find(path)->begin;
    char *copy = malloc(64 * strlen(text)), *to = copy;
    while (*text) {
        const char *gap = GAPS[(int)check_random(&seed, 0, (int)(sizeof GAPS / sizeof *GAPS))];
        size_t length = strncmp(text, "/*", 2) == 0 ? (size_t)(strstr(text, "*/") + 2 - text) : 1;
        if (*text == '#') {
            length = strcspn(text, "\n");
            to += sprintf(to, "\n  # %.*s\n", (int)length - 1, text + 1);
        } else if (strchr(" \n", *text)) {
            length = strspn(text, " \n");
            to += sprintf(to, "%s", gap);
        } else {
            gap = strchr("(){},;", *text) ? gap : "";
            to += sprintf(to, "%s%.*s%s", gap, (int)length, text, gap);
        }
        text += length;
    }
    return keep(copy);
}

static const EmbeddedFile *find_edited(const char *path) {
    const char *text = embedded_find(path)->begin, *at = strstr(text, edited_from);
    if (!at || !text_match(path, "shaders/")) return embedded_find(path);
    char *copy = malloc(strlen(text) + strlen(edited_to) + 1);
    sprintf(copy, "%.*s%s%s", (int)(at - text), text, edited_to, at + strlen(edited_from));
    return keep(copy);
}

/* Between them, these take every branch of the glue. */
static char *code_of(int which, ExportKind kind, ExportSources *find) {
    Scene scene = which == 0 ? scene_with("ocean", "sea.warp=1 bed.shape=island sea.steepness=3")
                             : scene_with(NULL, "foam.source=height");
    Sea sea = sea_of(&scene);
    Frame frame = frame_default(&scene, &sea, QUALITY_HIGH);
    char *code = export_code(&frame, kind, export_name("north.x"), "", find);
    assert_non_null(code);
    while (copy_count > 0) free((char *)copies[--copy_count].begin);
    return code;
}

static void layout_does_not_change_the_tokens(void **state) {
    (void)state;
    for (int run = 0; run < 4; run++) {
        for (ExportKind kind = EXPORT_GLSL; kind <= EXPORT_C; kind++) {
            seed = 1 + run;
            char *plain = code_of(run % 2, kind, embedded_find),
                 *mangled = code_of(run % 2, kind, find_mangled);
            assert_true(strlen(mangled) > strlen(plain) + 10000);
            Token a = token_code(plain), b = token_code(mangled);
            for (; a.kind != TOKEN_END || b.kind != TOKEN_END; a = token_code(a.end), b = token_code(b.end))
                if (a.length != b.length || strncmp(a.text, b.text, a.length) != 0)
                    fail_msg("%.200s\nbecame\n%.200s", a.text, b.text);
            free(plain);
            free(mangled);
        }
    }
}

static void an_edit_to_the_viewers_shading_reaches_the_export(void **state) {
    (void)state;
    const char *const functions[] = {"ripples_of",       "whitecap_foam", "foam_of",       "body_radiance",
                                     "subsurface",       "fresnel",       "facet_of",      "reflected_ray",
                                     "glitter_radiance", "fog_radiance",  "in_scattering", "sqrt_aces"};
    for (size_t i = 0; i < sizeof functions / sizeof *functions; i++) {
        char from[64], to[64], expected[64];
        /* Its first mention after a space is its definition. */
        snprintf(from, sizeof from, " %s(", functions[i]);
        snprintf(to, sizeof to, " %s(/* edited */", functions[i]);
        snprintf(expected, sizeof expected, " north_%s(/* edited */", functions[i]);
        edited_from = from;
        edited_to = to;
        char *code = code_of(0, EXPORT_HLSL, find_edited);
        assert_contains(code, expected);
        free(code);
    }
}

static void only_what_is_reached_comes_along_with_its_comment(void **state) {
    (void)state;
    char *breaking = code_of(0, EXPORT_GLSL, embedded_find),
         *by_height = code_of(1, EXPORT_GLSL, embedded_find);
    assert_contains(breaking, "Dupuy and Bruneton");
    assert_contains(breaking, "Roughness of the Sea Surface");
    assert_true(!strstr(breaking, "crest_density") && !strstr(breaking, "For stylised water"));
    assert_contains(by_height, "For stylised water");
    assert_contains(breaking, "An ageing raft");
    assert_true(!strstr(by_height, "An ageing raft") && !strstr(by_height, "Whitecap {"));
    free(breaking);
    free(by_height);
}

/* glslang takes some HLSL that Microsoft's compilers do not, and Godot has no overloading. */
static void names_are_the_exports_own_and_hlsl_is_strict(void **state) {
    (void)state;
    for (int which = 0; which < 2; which++) {
        char *code = code_of(which, EXPORT_HLSL, embedded_find);
        scratch_write("north.hlsl", code);
        assert_contains(code, "#ifdef UNITY_VERSION\n");
        free(code);
        const char *faults = program_shell(
            "cc -x c -E -P -w north.hlsl > bare; grep -oE '^\\w+ \\w+\\(' bare | cut -d' ' -f2 | sort > "
            "functions\n"
            "test $(wc -l < functions) -gt 50 || echo too few; uniq -d functions; grep -v ^north_ functions\n"
            "grep -owE '[A-Z][A-Z_0-9]+' bare | grep -v ^NORTH_; grep ^struct bare | grep -v ' North'\n"
            "grep -E 'North\\w+\\(|float[234]\\([^,()]*\\)' bare; true");
        assert_string_equal(faults, "");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(layout_does_not_change_the_tokens),
                                       cmocka_unit_test(an_edit_to_the_viewers_shading_reaches_the_export),
                                       cmocka_unit_test(only_what_is_reached_comes_along_with_its_comment),
                                       scratch_test(names_are_the_exports_own_and_hlsl_is_strict)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
