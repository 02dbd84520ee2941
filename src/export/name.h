/* The name that every identifier of an export starts with, so that several seas can share a program. */
#pragma once

#include "export/tokens.h"

#include <stdio.h>

/* Lower-case letters, digits and single underscores. */
typedef struct {
    char text[64];
} ExportName;

/* The file's name, as far as that makes a safe identifier. */
ExportName export_name(const char *path);

/* The length of the sea_, Sea or SEA_ that marks a word as the glue's own, or 0. */
size_t export_name_mark(const char *word);

/* Prints an identifier with the name in front, in place of any such mark: my_sea_, MySea or MY_SEA_. */
void export_name_put(FILE *out, Token word, const ExportName *name);
