/* What swell asks of a graphics driver, and what it must not leave to a lenient one. glslangValidator, in
 * .ci/run, sees to the shaders' grammar and reserved words. */
#include "support/scratch.h"

#include "platform/context.h"
#include "platform/embedded.h"
#include "platform/text.h"

#include <glad/gl.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Every test that draws checks for GL errors, which proves something only in a strict context. */
static void the_context_is_core_and_forward_compatible(void **state) {
    (void)state;
    Error error;
    Headless *context = headless_create(&error);
    assert_done(context, error);
    GLint flags = 0, profile = 0;
    glGetIntegerv(GL_CONTEXT_FLAGS, &flags);
    glGetIntegerv(GL_CONTEXT_PROFILE_MASK, &profile);
    assert_true(flags & GL_CONTEXT_FLAG_FORWARD_COMPATIBLE_BIT);
    assert_true(profile & GL_CONTEXT_CORE_PROFILE_BIT);
    glLineWidth(2);
    assert_int_equal(glGetError(), GL_INVALID_VALUE);
    headless_destroy(context);
}

static void printf_has_its_point_back_once_there_is_a_context(void **state) {
    (void)state;
    setenv("LOCPATH", SWELL_LOCALE_DIR, 1);
    if (!setlocale(LC_ALL, "de_DE")) skip();
    Error error;
    Headless *context = headless_create(&error);
    assert_done(context, error);
    assert_string_equal(localeconv()->decimal_point, ".");
    headless_destroy(context);
    setlocale(LC_ALL, "C");
}

static bool starts_with_any(const char *text, const char *const *starts) {
    while (*starts && !text_match(text, *starts)) starts++;
    return *starts;
}

/* A call that bounds its result, or a variable that the file sets from one. */
static bool is_bounded(const char *file, const char *value, const char *const *calls) {
    char name[64], declaration[128];
    if (starts_with_any(value, calls)) return true;
    if (sscanf(value, "%63[a-z_]", name) != 1 || value[strlen(name)] != ',') return false;
    snprintf(declaration, sizeof declaration, " %s = ", name);
    const char *set = strstr(file, declaration);
    return set && starts_with_any(set + strlen(declaration), calls);
}

/* GLSL leaves pow of a negative undefined: some drivers give NaN, and others a number. */
static void the_base_of_every_pow_is_plainly_not_negative(void **state) {
    (void)state;
    static const char *const NOT_NEGATIVE[] = {"max(", "abs(", "length(", "saturate(", "clamp(", NULL};
    static const char *const UP_TO_ONE[] = {"saturate(", "clamp(", NULL};
    int found = 0;
    for (const EmbeddedFile *file = embedded_files; file->name; file++) {
        if (!text_match(file->name, "shaders/")) continue;
        for (const char *call = file->begin; (call = strstr(call + 1, "pow(")); found++) {
            const char *base = call + strlen("pow(");
            size_t from_one = text_match(base, "1.0 - ");
            if (!is_bounded(file->begin, base + from_one, from_one ? UP_TO_ONE : NOT_NEGATIVE))
                fail_msg("%s: put max, abs or saturate round the base of %.40s", file->name, call);
        }
    }
    assert_true(found > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_context_is_core_and_forward_compatible),
        cmocka_unit_test(printf_has_its_point_back_once_there_is_a_context),
        cmocka_unit_test(the_base_of_every_pow_is_plainly_not_negative),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
