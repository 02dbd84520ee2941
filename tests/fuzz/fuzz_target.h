/* Fuzz targets: the five kinds of text that users give swell, each with properties that hold for any bytes.
 * The folder of a target's name is its corpus, with the inputs that once broke it. */
#pragma once

#include "platform/error.h"

#include <stddef.h>

typedef struct {
    bool accepted;      /* whether swell took the input */
    const char *broken; /* the property that does not hold, or NULL */
    Error error;        /* what swell last said */
} Verdict;

typedef struct {
    const char *name;
    /* `text` has a NUL after its `size` bytes. */
    void (*check)(const char *text, size_t size, Verdict *verdict);
    bool takes_settings; /* its lines are KEY=VALUE */
} FuzzTarget;

/* A scene file; options, one to a line, where a line with no "-" in front is a --set; a table for probe;
 * an ESRI ASCII grid; and a measured spectrum. */
extern const FuzzTarget target_scene, target_set, target_probe, target_grid, target_spectrum;

/* Notes the first property that does not hold. Returns `holds`. */
static inline bool verdict_require(Verdict *verdict, bool holds, const char *property) {
    if (!holds && !verdict->broken) verdict->broken = property;
    return holds;
}
