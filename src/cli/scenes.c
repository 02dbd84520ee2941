#include "cli/command.h"

#include "scene/scene_file.h"

#include <stdio.h>

enum { SUMMARY_SIZE = 256 };

static bool run(const Args *args, const char *const *operands, Error *error) {
    (void)args, (void)operands, (void)error;
    for (int i = 0; scene_builtin_name(i); i++) {
        char summary[SUMMARY_SIZE];
        scene_builtin_summary(i, summary, sizeof summary);
        printf("%-10s %s\n", scene_builtin_name(i), summary);
    }
    return true;
}

const Command command_scenes = {
    .name = "scenes",
    .arguments = "",
    .summary = "the built-in scenes",
    .details =
        "Lists the built-in scenes, in the order of the viewer's keys 1 to 9. The first is the default.",
    .run = run,
};
