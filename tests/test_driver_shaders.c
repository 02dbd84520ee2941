/* Reads every shader as the compiler gets it, for what strict compilers refuse and glslangValidator does not.
 */
#include "support/scratch.h"

#include "platform/text.h"
#include "render/shaders.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define LETTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz_0123456789"

enum { MOST_MACROS = 256 };

/* OpenGL 3.3 promises 60 components between the stages. Drivers that do not pack them have 31 vectors. */
enum { MOST_COMPONENTS = 60, MOST_VECTORS = 31 };

/* Each points into the source, at the macro's name. */
typedef struct {
    const char *names[MOST_MACROS];
    int count;
} Macros;

static char *source_of(int program, const char *name) {
    Shaders shaders;
    Error error;
    shaders_init(&shaders, NULL);
    char *source = program_source(&shaders.library, name, programs_table[program].defines, &error);
    assert_done(source, error);
    for (char *comment = source; comment && (comment = strstr(comment, "/*"));)
        memset(comment, ' ', strstr(comment, "*/") + 2 - comment);
    return source;
}

static const char *next_line(const char *line) {
    line += strcspn(line, "\n");
    return line + (*line == '\n');
}

static bool same_word(const char *a, const char *b) {
    size_t length = strspn(a, LETTERS);
    return length == strspn(b, LETTERS) && memcmp(a, b, length) == 0;
}

static const char *find_macro(const Macros *macros, const char *word) {
    for (int i = 0; i < macros->count; i++)
        if (same_word(macros->names[i], word)) return macros->names[i];
    return NULL;
}

/* The first name in the rest of a line, or in what that expands to, that is not a macro or `parameter`. */
static const char *first_undefined(const Macros *macros, const char *text, const char *parameter) {
    for (; *text && *text != '\n'; text += *text && !strchr(LETTERS, *text) ? 1 : strspn(text, LETTERS)) {
        if (!isalpha(*text) || same_word(text, parameter)) continue;
        if (same_word(text, "defined")) {
            text += strlen("defined");
            text += strspn(text, " (");
            continue;
        }
        const char *macro = find_macro(macros, text);
        if (!macro) return text;
        const char *body = macro + strspn(macro, LETTERS);
        const char *inner = first_undefined(macros, body, *body == '(' ? body + 1 : "");
        if (inner) return inner;
    }
    return NULL;
}

/* Returns how many conditions it has read. A macro that is itself defined under one does not count. */
static int check_conditions(int program, const char *name) {
    if (!name) return 0;
    char *source = source_of(program, name);
    Macros macros = {0};
    int depth = 0, conditions = 0;
    for (const char *line = source; *line; line = next_line(line)) {
        line += strspn(line, " ");
        size_t define = text_match(line, "#define "),
               test = text_match(line, "#if ") + text_match(line, "#elif ");
        depth += (text_match(line, "#if") > 0) - (text_match(line, "#endif") > 0);
        assert_true(macros.count < MOST_MACROS);
        if (define && depth == 0) macros.names[macros.count++] = line + define;
        const char *undefined = test ? first_undefined(&macros, line + test, "") : NULL;
        if (undefined)
            fail_msg("program %d, %s: an #if names %.*s, which is not defined", program, name,
                     (int)strspn(undefined, LETTERS), undefined);
        conditions += test > 0;
    }
    free(source);
    return conditions;
}

/* C takes an unknown name there for 0. GLSL makes it an error, even behind `defined(NAME) &&`. */
static void no_condition_names_an_undefined_macro(void **state) {
    (void)state;
    int conditions = 0;
    for (int i = 0; i < PROGRAM_COUNT; i++)
        conditions +=
            check_conditions(i, programs_table[i].vertex) + check_conditions(i, programs_table[i].fragment);
    assert_true(conditions > PROGRAM_COUNT);
}

typedef struct {
    int components, vectors;
} Varyings;

/* Of a declaration such as "flat out vec3 a, b[3];". */
static void count_declared(Varyings *varyings, const char *line) {
    int width = 1, count = 0;
    for (; *line != ';' && *line != '\n'; line++) {
        if (text_match(line, " vec") && isdigit(line[4])) width = line[4] - '0';
        if (*line == '[') count += (int)strtol(line + 1, NULL, 10) - 1;
        count += *line == ',';
    }
    count += *line == ';';
    varyings->components += width * count;
    varyings->vectors += count;
}

static void varyings_fit_the_least_driver(void **state) {
    (void)state;
    for (int i = 0; i < PROGRAM_COUNT; i++) {
        char *source = source_of(i, programs_table[i].vertex);
        Varyings varyings = {0};
        bool in_block = false;
        for (const char *line = source; *line; line = next_line(line)) {
            in_block = in_block ? *line != '}' : text_match(line, "VARYING ") > 0;
            if (in_block || text_match(line, "out ") || text_match(line, "flat out "))
                count_declared(&varyings, line);
        }
        free(source);
        assert_in_range(varyings.components, i != PROGRAM_SHIP_SHADOW, MOST_COMPONENTS);
        assert_in_range(varyings.vectors, 0, MOST_VECTORS);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_condition_names_an_undefined_macro),
        cmocka_unit_test(varyings_fit_the_least_driver),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
