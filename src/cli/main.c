/* Picks the command, prints help, and turns a failure into a message and an exit status. */
#include "cli/command.h"

#include "export/input_guard.h"
#include "platform/system.h"
#include "platform/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { EXIT_BAD_INPUT = 2, USAGE_SIZE = 128 };

static const Command *const COMMANDS[] = {
    &command_view,   &command_render, &command_record, &command_probe,  &command_info,
    &command_export, &command_bench,  &command_scenes, &command_params, NULL};

/* A first word that names no command is a scene for the viewer. */
static const Command *find_command(const char *word) {
    for (const Command *const *command = COMMANDS; word && *command; command++)
        if (strcmp((*command)->name, word) == 0) return *command;
    return &command_view;
}

static const char *usage(const Command *command, char text[USAGE_SIZE]) {
    snprintf(text, USAGE_SIZE, "swell %s%s%s", command->name, command->name[0] ? " " : "",
             command->arguments);
    return text_trim(text);
}

static void print_help(const Command *command) {
    char text[USAGE_SIZE];
    bool overview = command == &command_view;
    if (overview) {
        puts("swell: Gerstner water, tuned live.\n");
        for (const Command *const *each = COMMANDS; *each; each++)
            printf("  %-32s %s\n", usage(*each, text), (*each)->summary);
    } else {
        printf("Usage: %s\n", usage(command, text));
    }
    printf("\n%s\n\nOptions:\n", command->details);
    args_print_options(command->options | OPT(HELP) | (overview ? OPT(VERSION) : 0));
}

static bool check_usage(const Command *command, const Args *args, const char *const *operands, Error *error) {
    int count = args->operand_count - (int)(operands - args->operands);
    char text[USAGE_SIZE];
    if (command == &command_view && count > command->max_operands)
        return error_input(error, "unknown command \"%s\"; `swell --help` lists them", operands[0]);
    if (count > command->max_operands)
        error_input(error, "\"%s\" is one word too many", operands[command->max_operands]);
    else if (count < command->min_operands)
        error_input(error, "name a scene: a file, or one that `swell scenes` lists");
    else if (args->auto_quality && command != &command_view)
        error_input(error, "--quality: auto is for the viewer; here it takes low, medium, high or ultra");
    else if (args_check_options(args, command->options, error))
        return true;
    text_append(error->text, sizeof error->text, "\nUsage: %s (add --help for more)", usage(command, text));
    return false;
}

/* The shell can point standard output at an input, as in `probe ocean points.csv >> points.csv`. */
static bool check_standard_output(const Command *command, const char *const *operands, Error *error) {
    int mark = file_guard_mark();
    bool allowed = !operands[0] || inputs_guard(operands[0], NULL, NULL, error);
    if (allowed && command == &command_probe)
        allowed =
            file_guard(operands[1] && strcmp(operands[1], "-") != 0 ? operands[1] : "/dev/stdin", error);
    allowed = allowed && file_guard_allows("/dev/stdout", error);
    file_guard_release(mark);
    return allowed;
}

static bool run_command(const Command *command, const Args *args, const char *const *operands, Error *error) {
    bool done = check_usage(command, args, operands, error) &&
                (!args->shader_folder || inputs_guard_shaders(args->shader_folder, error)) &&
                check_standard_output(command, operands, error) && command->run(args, operands, error);
    file_guard_release(0);
    return done;
}

static bool run(Args *args, Error *error) {
    const Command *command = find_command(args->operands[0]);
    args->in_viewer = command == &command_view;
    const char *const *operands = args->operands + (command != &command_view);
    if (args->given & OPT(HELP))
        print_help(command);
    else if (args->given & OPT(VERSION))
        puts("swell " SWELL_VERSION);
    else if (!run_command(command, args, operands, error))
        return false;
    return (fflush(stdout) == 0 && !ferror(stdout)) || file_error(error, "cannot write", "standard output");
}

int main(int argc, char **argv) {
    system_start();
    Args args;
    Error error = {0};
    bool done = args_parse(&args, argc, argv, &error) && run(&args, &error);
    args_destroy(&args);
    if (done) return EXIT_SUCCESS;
    fprintf(stderr, "swell: %s\n", error.text);
    return error.bad_input ? EXIT_BAD_INPUT : EXIT_FAILURE;
}
