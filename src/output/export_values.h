/* What a scene puts into the templates of an export: its tables, colours and light, as code. */
#pragma once

#include "output/export.h"

/* Each value runs up to the next of these. */
#define EXPORT_VALUE_END "\f"

/* All the values, in one string for the caller to free; NULL if memory ran out. `textures` lists those. */
char *export_values(const Frame *frame, ExportKind kind, const char *textures);

/* The start of the value whose name is these `length` letters, or NULL. */
const char *export_value(const char *values, const char *name, size_t length);
