#include "export/code.h"

#include "export/letters.h"
#include "export/values.h"
#include "platform/embedded.h"
#include "platform/system.h"

#include <stdlib.h>
#include <string.h>

enum { LINE_SIZE = 256 };

typedef struct {
    const char *from, *glsl, *hlsl, *c; /* NULL leaves it as it is; Godot reads as GLSL does */
} Phrase;

// clang-format off
static const Phrase PHRASES[] = {
    {"real",              "float",     "float",     "double"},
    {"SURFACE_FUNCTION ", "",          "",          "static inline "},
    {"SURFACE_INT",       "int",       "int",       "(int)"},
    {"SURFACE_UINT",      "uint",      "uint",      "(uint32_t)"},
    {"SURFACE_TO_REAL",   "float",     "float",     "(double)"},
    {"uint",              NULL,        NULL,        "uint32_t"},
    {"abs",               NULL,        NULL,        "fabs"},
    {"min",               NULL,        NULL,        "fmin"},
    {"max",               NULL,        NULL,        "fmax"},
    {"\nconst",           NULL,        "\nstatic const", "\nstatic const"},
    {"vec2",              NULL,        "float2",    NULL},
    {"vec3",              NULL,        "float3",    NULL},
    {"vec4",              NULL,        "float4",    NULL},
    {"mix",               NULL,        "lerp",      NULL},
    {"fract",             NULL,        "frac",      NULL},
    /* Unrolled inside the search, a long table would take minutes to compile. */
    {"for",               NULL,        "[loop] for", NULL},
    {"TILE_PARAMETER",    "sampler2D tile", "Texture2D tile, SamplerState repeating", NULL},
    {"TILE_PARAMETERS",   "sampler2D ripples, sampler2D foam, sampler2D pattern",
                          "Texture2D ripples, Texture2D foam, Texture2D pattern, SamplerState repeating", NULL},
    {"TILE_ARGUMENT(tile)",    "tile",    "tile, repeating",    NULL},
    {"TILE_ARGUMENT(foam)",    "foam",    "foam, repeating",    NULL},
    {"TILE_ARGUMENT(ripples)", "ripples", "ripples, repeating", NULL},
    {"TILE_ARGUMENT(pattern)", "pattern", "pattern, repeating", NULL},
    {"textureLod(tile",   NULL,        "tile.SampleLevel(repeating", NULL},
    {"textureGrad(tile",  NULL,        "tile.SampleGrad(repeating",  NULL},
};
// clang-format on

static const char *next_line(const char *text) {
    text += strcspn(text, "\n");
    return text + (*text == '\n');
}

/* ---- Step 1: one text from the templates, the values and the surface's source ---- */

/* Without its opening comment, which is about the file, and without what the export has no use for. */
static void put_surface_source(FILE *out, const char *text, const char *values) {
    bool has_bed = values_find(values, "bed", strlen("bed"));
    for (text = next_line(strstr(text, "*/")); *text; text = next_line(text)) {
        char line[LINE_SIZE], name[LINE_SIZE], number[LINE_SIZE];
        snprintf(line, sizeof line, "%.*s", (int)strcspn(text, "\r\n"), text);
        bool is_for_bed = line[0] == ' ' && (strstr(line, "host_bed(") || strstr(line, "surface_calmed("));
        if (sscanf(line, "#define %255s %255[" DIGITS "]", name, number) == 2)
            fprintf(out, "const int %s = %s;\n", name, number);
        else if (line[0] != '#' && !strstr(line, "host_accumulate(") && (has_bed || !is_for_bed))
            fprintf(out, "%s\n", line);
    }
}

static void put_line(FILE *out, const char *line, const char *values) {
    for (; *line && *line != '\n'; line++) {
        size_t length = *line == '$' ? strspn(line + 1, UPPER "_") : 0;
        const char *value = values_find(values, line + 1, length);
        if (value) {
            fwrite(value, 1, strcspn(value, VALUES_END), out);
            line += length;
        } else if (*line != '\r') {
            fputc(*line, out);
        }
    }
    fputc('\n', out);
}

static void put_file(FILE *out, const char *path, const char *values) { // NOLINT(misc-no-recursion)
    const char *text = embedded_find(path)->begin;
    if (starts_with(path, "shaders/")) {
        put_surface_source(out, text, values);
        return;
    }
    /* A bit for each open @if, innermost lowest, which is set while its lines are left out. */
    for (unsigned hidden = 0; *text; text = next_line(text)) {
        char word[LINE_SIZE];
        if (sscanf(text, "@if %255s", word) == 1)
            hidden = hidden << 1 | !values_find(values, word, strlen(word));
        else if (starts_with(text, "@else"))
            hidden ^= 1;
        else if (starts_with(text, "@end"))
            hidden >>= 1;
        else if (!hidden && sscanf(text, "@include %255s", word) == 1)
            put_file(out, word, values);
        else if (!hidden)
            put_line(out, text, values);
    }
}

/* ---- Step 2: leave out the parts of the surface's source that this sea does not use ---- */

/* The name of the surface's function or struct that this line starts to define, or NULL. */
static const char *defined_name(const char *line) {
    const char *name = NULL;
    if (starts_with(line, "struct ")) name = strchr(line, ' ') + 1;
    if (starts_with(line, "SURFACE_FUNCTION ")) name = strchr(strchr(line, ' ') + 1, ' ') + 1;
    return name && (starts_with(name, "surface_") || starts_with(name, "Surface")) ? name : NULL;
}

/* A template replaces a function by defining it again. */
static bool is_used(const char *name, const char *after) {
    size_t length = strspn(name, WORD);
    for (const char *line = after, *at = after; *at; at++) {
        if (at[-1] == '\n') line = at;
        if (strncmp(at, name, length) == 0 && !is_one_of(at[-1], WORD) && !is_one_of(at[length], WORD))
            return defined_name(line) != at;
    }
    return false;
}

/* From the end, since whatever is used is defined before that. */
static void drop_unused(char *text) {
    for (char *line = text + strlen(text); line > text + 2; line--) {
        const char *name = line[-1] == '\n' ? defined_name(line) : NULL;
        if (!name) continue;
        const char *after = next_line(strstr(line, "\n}") + 1);
        if (is_used(name, after)) continue;
        while (line > text + 2 && !starts_with(line - 2, "\n\n")) line--; /* its comment goes with it */
        memmove(line, after, strlen(after) + 1);
    }
}

/* ---- Step 3: into the language, under the export's name ---- */

/* Returns how much of the text it has dealt with. */
static size_t put_phrase(FILE *out, const char *text, ExportKind kind, const ExportName *name) {
    if (starts_with(text, "SURFACE_HOST")) {
        export_name_put(out, "SeaMoment", strlen("SeaMoment"), name);
        return strlen("SURFACE_HOST");
    }
    if (kind == EXPORT_C && starts_with(text, "struct ")) {
        const char *type = text + strlen("struct ");
        for (int i = 0; i < 2; i++) {
            fputs(i == 0 ? "typedef struct " : " ", out);
            export_name_put(out, type, strspn(type, WORD), name);
        }
        fputs(";\n", out);
    }
    for (const Phrase *phrase = PHRASES; phrase < PHRASES + sizeof PHRASES / sizeof *PHRASES; phrase++) {
        const char *to = kind == EXPORT_C ? phrase->c : kind == EXPORT_HLSL ? phrase->hlsl : phrase->glsl;
        size_t length = strlen(phrase->from);
        if (!to || !starts_with(text, phrase->from)) continue;
        if (is_one_of(text[length - 1], WORD) && is_one_of(text[length], WORD)) continue;
        fputs(to, out);
        return length;
    }
    return 0;
}

static void translate(FILE *out, const char *text, ExportKind kind, const ExportName *name) {
    for (bool in_comment = false; *text;) {
        in_comment = starts_with(text, "/*") || (in_comment && !starts_with(text, "*/"));
        /* What was left out leaves blank lines. */
        size_t length = starts_with(text, "\n\n\n") || starts_with(text, "\n\n    }");
        if (length == 0 && !in_comment) length = put_phrase(out, text, kind, name);
        if (length == 0) {
            length = is_one_of(*text, WORD) ? strspn(text, WORD) : 1;
            /* The textures are listed under the export's name already. */
            if (starts_with(text + length, ".png"))
                fwrite(text, 1, length, out);
            else
                export_name_put(out, text, length, name);
        }
        text += length;
    }
}

char *export_code(ExportKind kind, ExportName name, const char *values) {
    SystemText memory;
    FILE *out = system_text_open(&memory);
    if (out) put_file(out, kind == EXPORT_C ? "assets/export/c.txt" : "assets/export/shader.txt", values);
    char *text = system_text_close(&memory);
    if (!text) return NULL;
    drop_unused(text);
    out = system_text_open(&memory);
    if (out) translate(out, text, kind, &name);
    free(text);
    return system_text_close(&memory);
}
