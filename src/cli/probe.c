#include "cli/command.h"

#include "cli/probe_output.h"
#include "platform/context.h"
#include "scene/keyed_sea.h"

static bool print_from_gpu(ProbeOutput output, LineReader *reader, ProbeInput *input, Error *error) {
    Headless *context = headless_create(error);
    output.gpu = context ? gpu_probe_create(error) : NULL;
    bool done = output.gpu && probe_output_print(&output, reader, input, error);
    if (output.gpu) gpu_probe_destroy(output.gpu);
    headless_destroy(context);
    return done;
}

static bool run(const Args *args, const char *const *operands, Error *error) {
    Scene scene;
    Sea sea;
    LineReader reader;
    if (!args_load_scene(args, operands[0], &scene, error) || !sea_resolve(&sea, &scene, error) ||
        !line_reader_open(&reader, operands[1], error))
        return false;
    ProbeInput input = probe_input_start(reader.name, args->given & OPT(TIME) ? &scene.view_time : NULL);
    ProbeOutput output = {.scene = &scene, .sea = &sea, .from_rest = args->given & OPT(REST), .out = stdout};
    bool done = args->given & OPT(GPU) ? print_from_gpu(output, &reader, &input, error)
                                       : probe_output_print(&output, &reader, &input, error);
    line_reader_close(&reader);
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
    .min_operands = 1,
    .max_operands = 2,
    .options = OPT(SET) | OPT(TIME) | OPT(QUALITY) | OPT(RES) | OPT(REST) | OPT(GPU),
    .run = run,
};
