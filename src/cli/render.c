#include "cli/command.h"

#include "capture/picture.h"
#include "cli/headless.h"
#include "cli/report.h"
#include "export/input_guard.h"
#include "platform/path.h"

static bool check_output(const char *path, Error *error) {
    if (!path) return error_input(error, "say which file to write: -o OUT.png");
    return path_has_extension(path, ".png") || file_is_stream(path) ||
           error_input(error, "-o: \"%s\" must end in .png", path);
}

static bool save(HeadlessJob *job, const Args *args, Error *error) {
    Quality quality = args->given & OPT(QUALITY) ? args->quality : QUALITY_ULTRA;
    Frame frame = args_frame(args, &job->scene, &job->sea, quality);
    Panes panes;
    panes_arrange(&panes, &frame, job->source, &job->compare, args->width, args->height);
    report_panes(&panes);
    return picture_save(&job->compositor, &panes, args->output, error);
}

static bool run(const Args *args, const char *const *operands, Error *error) {
    HeadlessJob job = {0};
    bool done = check_output(args->output, error) && headless_job_load(&job, args, operands[0], error) &&
                inputs_guard(operands[0], &job.scene, &job.compare, error) &&
                file_guard_allows(args->output, error) && save(&job, args, error);
    headless_job_destroy(&job);
    return done;
}

const Command command_render = {
    .name = "render",
    .arguments = "SCENE -o OUT.png",
    .summary = "one frame",
    .details =
        "Draws one frame, with no display needed: the same that the viewer shows at that time and quality.",
    .min_operands = 1,
    .max_operands = 1,
    .options = OPT(OUTPUT) | OPT(SET) | OPT(TIME) | OPT(SIZE) | OPT(QUALITY) | OPT(SCALE) | OPT(RES) |
               OPT(COMPARE) | OPT(SHADERS),
    .run = run,
};
