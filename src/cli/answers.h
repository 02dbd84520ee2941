/* The table that `probe` prints: one row for each input point. */
#pragma once

#include "cli/lines.h"
#include "cli/points.h"
#include "water/gpu_probe.h"

#include <stdio.h>

typedef struct {
    const SwellSea *surface;
    bool from_rest; /* the points are rest positions on the flat grid */
    GpuProbe *gpu;  /* NULL to answer on the CPU */
    FILE *out;
} Answers;

/* Reads `lines` to their end, or to a bad row. The rows before that one are still answered. */
bool answers_print(const Answers *answers, Lines *lines, Points *points, Error *error);
