/* Tables of points, through all of probe but the opening of its files. */
#include "fuzz/fuzz_target.h"

#include "cli/probe_output.h"
#include "fuzz/text_reader.h"
#include "platform/system.h"
#include "scene/keyed_sea.h"
#include "scene/scene_file.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { NORMAL_COLUMN = 4, COLUMNS = 11, MAX_SCENES = 16 };

/* Other targets drop the keys that were stored, so a scene that has them is read anew. */
static ProbeOutput builtin_output(size_t pick) {
    static Scene scenes[MAX_SCENES];
    static Sea seas[MAX_SCENES];
    int index = (int)(pick % scene_builtin_count());
    Error unused;
    if ((seas[index].depth == 0 || scenes[index].timeline) &&
        scene_load(&scenes[index], scene_builtin_name(index), &unused))
        sea_resolve(&seas[index], &scenes[index], &unused);
    return (ProbeOutput){.scene = &scenes[index], .sea = &seas[index]};
}

/* Returns the output, for the caller to free. `pick` chooses the scene, --rest and --time. */
static char *probe(const char *text, size_t size, size_t pick, Verdict *verdict) {
    LineReader reader;
    text_reader_open(&reader, "points.csv", text, size);
    MemoryStream out;
    ProbeInput input = probe_input_start(reader.name, pick & 1 ? &(double){2.5} : NULL);
    ProbeOutput output = builtin_output(pick >> 2);
    output.from_rest = pick & 2;
    output.out = memory_stream_open(&out);
    verdict->accepted = probe_output_print(&output, &reader, &input, &verdict->error);
    return memory_stream_close(&out);
}

/* Returns the text after the row, or NULL if it is not one. */
static const char *check_row(const char *text, Verdict *verdict) {
    double row[COLUMNS];
    for (int i = 0; i < COLUMNS; i++) {
        char *end;
        row[i] = strtod(text, &end);
        if (!verdict_require(verdict,
                             end > text && isfinite(row[i]) && *end == (i + 1 < COLUMNS ? ',' : '\n'),
                             "a row is eleven finite numbers"))
            return NULL;
        text = end + 1;
    }
    const double *normal = row + NORMAL_COLUMN;
    verdict_require(verdict, fabs(hypot(normal[0], hypot(normal[1], normal[2])) - 1) < 1e-6,
                    "a normal has unit length");
    return text;
}

static void check_table(const char *text, size_t size, Verdict *verdict) {
    char *out = probe(text, size, size, verdict);
    for (const char *row = strchr(out, '\n') + 1; row && *row;) row = check_row(row, verdict);
    verdict_require(verdict,
                    verdict->accepted || (verdict->error.bad_input &&
                                          strstr(verdict->error.text, "points.csv:") == verdict->error.text),
                    "a refusal is of bad input, and names its line");

    char *windows = malloc(2 * size + 1), *to = windows;
    for (size_t i = 0; i < size; i++) {
        if (text[i] == '\n' && (i == 0 || text[i - 1] != '\r')) *to++ = '\r';
        *to++ = text[i];
    }
    Verdict other = {0};
    char *again = probe(windows, to - windows, size, &other);
    verdict_require(verdict,
                    strcmp(out, again) == 0 && other.accepted == verdict->accepted &&
                        (other.accepted || strcmp(other.error.text, verdict->error.text) == 0),
                    "line endings make no difference");
    free(again);
    free(windows);
    free(out);
}

const FuzzTarget target_probe = {"probe", check_table, .takes_settings = false};
