/* The name that every identifier of an export starts with, so that several seas can share a program. */
#pragma once

#include <stdio.h>

/* Lower-case letters, digits and single underscores. */
typedef struct {
    char text[64];
} ExportName;

/* The file's name, as far as that makes a safe identifier. */
ExportName export_name(const char *path);

/* Prints a word of code. One that starts with `sea_` takes the name in place of that, and one of the
 * surface's source takes it in front. */
void export_name_put(FILE *out, const char *word, size_t length, const ExportName *name);
