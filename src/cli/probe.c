#include "cli/command.h"

#include "cli/answers.h"
#include "platform/context.h"

static bool print_from_gpu(Answers answers, Lines *lines, Points *points, Error *error) {
    Headless *context = headless_create(error);
    answers.gpu = context ? gpu_probe_create(error) : NULL;
    bool done = answers.gpu && answers_print(&answers, lines, points, error);
    if (answers.gpu) gpu_probe_destroy(answers.gpu);
    headless_destroy(context);
    return done;
}

static bool run(const Request *request, const char *const *words, Error *error) {
    Scene scene;
    Sea sea;
    Lines lines;
    if (!request_scene(request, words[0], &scene, error) || !lines_open(&lines, words[1], error))
        return false;
    sea_resolve(&sea, &scene);
    Points points = points_start(lines.name, request->given & WITH(TIME) ? &scene.view_time : NULL);
    Answers answers = {.surface = &sea.surface, .from_rest = request->given & WITH(REST), .out = stdout};
    bool done = request->given & WITH(GPU) ? print_from_gpu(answers, &lines, &points, error)
                                           : answers_print(&answers, &lines, &points, error);
    lines_close(&lines);
    return done;
}

const Command command_probe = {
    .name = "probe",
    .arguments = "SCENE [POINTS.csv]",
    .summary = "the surface at given points",
    .details = "Reads rows of x,z,t (metres and seconds, each within 1e9) from the file or standard input, "
               "and prints\n"
               "x,z,t,y,nx,ny,nz,vx,vy,vz,jacobian for each: the surface straight above or below (x, z), the "
               "top one\n"
               "on a fold. A header may name the columns in any order, and their units. With --time, rows "
               "have no t.\n"
               "--quality and --res are taken, and never change the answers.",
    .least_words = 1,
    .most_words = 2,
    .options = WITH(SET) | WITH(TIME) | WITH(QUALITY) | WITH(RES) | WITH(REST) | WITH(GPU),
    .run = run,
};
