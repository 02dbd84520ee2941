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

static bool save(HeadlessJob *job, const Request *request, Error *error) {
    Frame frame = frame_default(&job->scene, &job->sea, request->quality);
    Panes panes;
    panes_arrange(&panes, &frame, job->source, &job->compare, request->width, request->height);
    report_panes(&panes);
    return picture_save(&job->compositor, &panes, request->output, error);
}

static bool run(const Request *request, const char *const *words, Error *error) {
    HeadlessJob job = {0};
    bool done = check_output(request->output, error) && headless_job_load(&job, request, words[0], error) &&
                inputs_guard(words[0], &job.scene, &job.compare, error) &&
                file_guard_allows(request->output, error) && save(&job, request, error);
    headless_job_destroy(&job);
    return done;
}

const Command command_render = {
    .name = "render",
    .arguments = "SCENE -o OUT.png",
    .summary = "one frame",
    .details =
        "Draws one frame, with no display needed: the same that the viewer shows at that time and quality.",
    .least_words = 1,
    .most_words = 1,
    .options = WITH(OUTPUT) | WITH(SET) | WITH(TIME) | WITH(SIZE) | WITH(QUALITY) | WITH(RES) |
               WITH(COMPARE) | WITH(SHADERS),
    .run = run,
};
