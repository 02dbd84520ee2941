#include "cli/command.h"

#include "platform/text.h"
#include "scene/param.h"

#include <stdio.h>
#include <string.h>

enum { CELL_SIZE = 256 };

static const char MARKDOWN_HEAD[] =
    "# Parameters\n\n"
    "Every key that a [scene file](scene-files.md) or `--set` takes. This page is generated from\n"
    "`src/scene/params.def` and `src/scene/wave_params.def`; after changing them, run\n\n"
    "    cmake --build build --target docs\n";

typedef struct {
    char section[CELL_SIZE], range[CELL_SIZE], initial[CELL_SIZE];
} Cells;

static Cells cells_of(const Param *table, const Param *param) {
    Cells cells = {0};
    text_append(cells.section, CELL_SIZE, "%s%s", param->section, table == wave_params ? ".N" : "");
    param_describe(param, cells.range, CELL_SIZE);
    const Param *alternative = param_alternative(param);
    text_append(cells.initial, CELL_SIZE, "%s", param->default_text[0] ? param->default_text : "none");
    if (alternative) text_append(cells.range, CELL_SIZE, "; not with %s", alternative->key);
    return cells;
}

static void print_table(const Param *table, bool markdown) {
    for (const Param *param = table; param->key; param++) {
        Cells cells = cells_of(table, param);
        if (!markdown) {
            printf("%s.%s = %s  (%s%s%s)\n    %s\n", cells.section, param->key, cells.initial, param->unit,
                   param->unit[0] ? ": " : "", cells.range, param->help);
            continue;
        }
        if (param == table || strcmp(param->section, param[-1].section) != 0)
            printf("\n## %s\n\n| Key | Unit | Default | Range | Meaning |\n| --- | --- | --- | --- | --- |\n",
                   cells.section);
        printf("| `%s.%s` | %s | %s | %s | %s |\n", cells.section, param->key, param->unit, cells.initial,
               cells.range, param->help);
    }
}

static bool run(const Args *args, const char *const *operands, Error *error) {
    (void)operands, (void)error;
    bool markdown = args->given & OPT(MARKDOWN);
    if (markdown) fputs(MARKDOWN_HEAD, stdout);
    print_table(wave_params, markdown);
    print_table(scene_params, markdown);
    return true;
}

const Command command_params = {
    .name = "params",
    .arguments = "",
    .summary = "every parameter, with unit, range and default",
    .details = "Lists every key that a scene file or --set takes: its default, unit, range and meaning.",
    .options = OPT(MARKDOWN),
    .run = run,
};
