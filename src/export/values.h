/* The named values that fill an export's templates, each written as code in the export's language. They are
 * printed one after another into a single string, where values_find looks them up. */
#pragma once

#include "export/export.h"

#include <stdio.h>

/* Each value runs up to the next of these. */
#define VALUES_END "\f"

/* To a turn of a clock. No more, since some versions of Godot pass on only six digits of a number. */
enum { VALUES_TICKS = 1 << 19 };

/* The last two arguments of values_vector, from a list. */
#define VALUES_NUMBERS(...) (const double[]){__VA_ARGS__}, sizeof(double[]){__VA_ARGS__} / sizeof(double)

typedef struct {
    FILE *out;
    ExportKind kind;
} Values;

/* The start of the value whose name is these `length` letters, or NULL. */
const char *values_find(const char *values, const char *name, size_t length);

/* Starts a value of any text, and returns the stream to print that to. */
FILE *values_start(Values v, const char *name);

/* For a template's @if: the name is there only if `on`. */
void values_flag(Values v, const char *name, bool on);
#define values_integer(v, name, value) fprintf(values_start(v, name), "%d", value)
void values_vector(Values v, const char *name, const double *numbers, size_t count);
#define values_number(v, name, value) values_vector(v, name, VALUES_NUMBERS(value))

/* With the digits that the language's type needs, and never as an integer. */
void values_put_number(Values v, double value);

/* ---- A value that declares a whole table, of `count` vectors; in C, of rows of `width` ---- */

void values_start_table(Values v, const char *name, int count, int width);
void values_start_row(Values v, int index);
void values_put_vector(Values v, const double *numbers, size_t count);

/* As sea_turns in shader.txt reads it. */
void values_put_clock(Values v, double start_turns, double turns_a_second);

/* A whole row: in a shader, two vectors. */
void values_put_wave(Values v, int index, SwellWave wave);
void values_end_table(Values v);

/* Largest first, as tables have them. Unlike qsort, it orders ties alike everywhere. */
void export_sort_waves(SwellSea *sea);

/* ---- Those who write them, each in a file of its name ---- */

void export_surface(Values v, const Sea *sea);          /* waves, noise and bed, for every language */
void export_bed(Values v, const SwellSea *sea);         /* for bed.txt, given the largest waves first */
void export_sheets(Values v, const SwellSea *sea);      /* bounds for sheets.txt, if the sea can fold */
void export_shading(Values v, const Frame *frame);      /* for textures.txt, material.txt and light.txt */
void export_whitecaps(Values v, const WaterInputs *in); /* for whitecaps.txt, if the sea has any */
