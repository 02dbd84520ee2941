/* The commands. Each has a file of its own, and main.c picks one. */
#pragma once

#include "cli/args.h"

typedef struct {
    const char *name;      /* empty for the viewer */
    const char *arguments; /* as the help shows them */
    const char *summary, *details;
    int min_operands, max_operands;
    unsigned options;
    /* `operands` ends with a NULL. */
    bool (*run)(const Args *args, const char *const *operands, Error *error);
} Command;

extern const Command command_view, command_render, command_record, command_probe, command_info,
    command_export, command_bench, command_scenes, command_params;
