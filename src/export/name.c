#include "export/name.h"

#include "export/letters.h"
#include "export/textures.h"
#include "platform/path.h"
#include "platform/text.h"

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
    for (size_t i = 0; i < sizeof TAKEN / sizeof *TAKEN; i++) usable &= !starts_with(words, TAKEN[i]);
    ExportName name;
    snprintf(name.text, sizeof name.text, "%s%s", usable ? "" : "sea_", words);
    /* Names that differ only in what was left out must still differ. */
    if (lossy)
        text_append(name.text, sizeof name.text, "%04" PRIx32 "_", export_checksum(file, length) >> 16);
    name.text[strlen(name.text) - 1] = '\0';
    return name;
}

/* One spelling of the name for each kind of identifier: my_sea, MySea and MY_SEA. */
static void put_prefix(FILE *out, const ExportName *name, const char *like) {
    bool starts_upper = is_one_of(like[0], UPPER), all_upper = is_one_of(like[1], UPPER);
    for (const char *at = name->text; *at; at++) {
        bool upper = all_upper || (starts_upper && (at == name->text || at[-1] == '_'));
        if (*at == '_' && starts_upper && !all_upper) continue;
        fputc(upper && is_one_of(*at, LOWER) ? *at - 'a' + 'A' : *at, out);
    }
    if (all_upper || !starts_upper) fputc('_', out);
}

void export_name_put(FILE *out, const char *word, size_t length, const ExportName *name) {
    static const char *const REPLACED[] = {"sea_", "Sea", "SEA_"};
    static const char *const PREFIXED[] = {"surface_", "Surface", "SURFACE_", "host_"};
    size_t skipped = 0;
    bool prefixed = false;
    for (size_t i = 0; i < sizeof REPLACED / sizeof *REPLACED; i++)
        if (starts_with(word, REPLACED[i])) skipped = strlen(REPLACED[i]);
    for (size_t i = 0; i < sizeof PREFIXED / sizeof *PREFIXED; i++)
        prefixed |= starts_with(word, PREFIXED[i]);
    if (skipped || prefixed) put_prefix(out, name, word);
    fwrite(word + skipped, 1, length - skipped, out);
}
