/* The commands. Each has a file of its own, and main.c picks one. */
#pragma once

#include "cli/request.h"

typedef struct {
    const char *name;      /* empty for the viewer */
    const char *arguments; /* as the help shows them */
    const char *summary, *details;
    int least_words, most_words;
    unsigned options;
    /* `operands` ends with a NULL. */
    bool (*run)(const Request *request, const char *const *words, Error *error);
} Command;

extern const Command command_view, command_render, command_record, command_probe, command_info,
    command_export, command_bench, command_scenes, command_params;
