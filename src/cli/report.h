/* What more than one command prints. */
#pragma once

#include "capture/panes.h"

#include <cJSON.h>
#include <stdio.h>

/* A notice, if the grid has too few points for the shortest wave. */
void report_coarse_grid(FILE *stream, const Frame *frame);

/* That notice, on standard error, for each pane that would show it. */
void report_panes(const Panes *panes);

/* A notice, if the loop is too short for the waves or the scene has something that cannot loop. */
void report_loop(FILE *stream, const Frame *frame);

/* Prints and frees `json`. */
bool report_json(cJSON *json, Error *error);
