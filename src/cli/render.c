#include "cli/command.h"

#include "cli/report.h"
#include "cli/stage.h"
#include "output/picture.h"

static bool run(const Request *request, const char *const *words, Error *error) {
    Stage stage = {0};
    bool done = request_check_output(request, ".png", error) && stage_load(&stage, request, words[0], error);
    if (done) {
        Frame frame = frame_default(&stage.scene, &stage.sea, request->quality);
        /* An endless grid hands the waves that it cannot hold to the ripple textures, by design. */
        if (stage.scene.grid_shape == GRID_PATCH) report_coarse_grid(stderr, &frame);
        done = picture_save(stage.renderer, &frame, request->width, request->height, request->output, error);
    }
    stage_destroy(&stage);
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
    .options = WITH(OUTPUT) | WITH(SET) | WITH(TIME) | WITH(SIZE) | WITH(QUALITY) | WITH(RES) | WITH(SHADERS),
    .run = run,
};
