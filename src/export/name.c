#include "export/name.h"

#include "export/textures.h"
#include "platform/path.h"

#include <inttypes.h>

enum { LONGEST_NAME = 40 };

ExportName export_name(const char *path) {
    /* GLSL and WebGL reserve the first two; Unity and libswell use the others. */
    static const char *const TAKEN[] = {"gl_", "webgl_", "unity_", "swell_"};
    const char *file = path_name(path);
    size_t length = strrchr(file, '.') - file, used = 0;
    char words[LONGEST_NAME + 2] = "";
    bool lossy = length > LONGEST_NAME;
    for (size_t i = 0; i < length && used < LONGEST_NAME; i++) {
        lossy |= (unsigned char)file[i] > '~';
        if (is_one_of(file[i], LOWER UPPER DIGITS))
            words[used++] = file[i];
        else if (used > 0 && words[used - 1] != '_')
            words[used++] = '_';
    }
    if (used > 0 && words[used - 1] != '_') words[used] = '_';
    text_lower(words);

    bool usable = is_one_of(words[0], LOWER);
    for (size_t i = 0; i < sizeof TAKEN / sizeof *TAKEN; i++) usable &= !text_match(words, TAKEN[i]);
    ExportName name;
    snprintf(name.text, sizeof name.text, "%s%s", usable ? "" : "sea_", words);
    /* Names that differ only in what was left out must still differ. */
    if (lossy)
        text_append(name.text, sizeof name.text, "%04" PRIx32 "_", export_checksum(file, length) >> 16);
    name.text[strlen(name.text) - 1] = '\0';
    return name;
}

size_t export_name_mark(const char *word) {
    bool is_type = text_match(word, "Sea") && is_one_of(word[strlen("Sea")], UPPER);
    return is_type ? strlen("Sea") : text_match(word, "sea_") + text_match(word, "SEA_");
}

void export_name_put(FILE *out, Token word, const ExportName *name) {
    bool starts_upper = is_one_of(*word.text, UPPER), all_upper = token_is_capitals(word);
    for (const char *at = name->text; *at; at++) {
        bool upper = all_upper || (starts_upper && (at == name->text || at[-1] == '_'));
        if (*at == '_' && starts_upper && !all_upper) continue;
        fputc(upper && is_one_of(*at, LOWER) ? *at - 'a' + 'A' : *at, out);
    }
    if (all_upper || !starts_upper) fputc('_', out);
    fwrite(word.text + export_name_mark(word.text), 1, word.length - export_name_mark(word.text), out);
}
