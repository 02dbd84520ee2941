/* The table that `probe` prints: one row for each input point. */
#pragma once

#include "cli/probe_input.h"
#include "csv/line_reader.h"
#include "scene/scene_sea.h"
#include "water/gpu_probe.h"

#include <stdio.h>

typedef struct {
    Scene *scene;
    Sea *sea;       /* the scene's; with keys, both follow the rows' times */
    bool from_rest; /* the points are rest positions on the flat grid */
    GpuProbe *gpu;  /* NULL to answer on the CPU */
    FILE *out;
} ProbeOutput;

/* Reads to the end, or to a bad row. The rows before that one are still printed. */
bool probe_output_print(const ProbeOutput *output, LineReader *reader, ProbeInput *input, Error *error);
