/* Makes exported code from the templates in assets/export and the surface's source in shaders/.
 *
 * Templates are GLSL, apart from c.txt. `$NAME` stands for a value. `@if name`, `@else` and `@end` keep lines
 * by whether there is a value of that name. `@include PATH` brings in a built-in file. Names
 * that start with `sea_` take the export's own name in its place, and those of the surface's source take it
 * in front. */
#pragma once

#include "output/export.h"

/* Lower-case letters, digits and single underscores. */
typedef struct {
    char text[64];
} ExportName;

/* What the names in the code start with: the file's name, as far as that makes a safe identifier. */
ExportName export_name(const char *path);

/* `values` is from export_values. For the caller to free; NULL if memory ran out. */
char *export_code(ExportKind kind, ExportName name, const char *values);
