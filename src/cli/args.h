/* The parsed command line. */
#pragma once

#include "scene/compare.h"
#include "scenery/world/frame.h"

typedef enum {
    OPTION_OUTPUT,
    OPTION_SECONDS,
    OPTION_FPS,
    OPTION_SET,
    OPTION_TIME,
    OPTION_SIZE,
    OPTION_QUALITY,
    OPTION_SCALE,
    OPTION_RES,
    OPTION_COMPARE,
    OPTION_FULLSCREEN,
    OPTION_REDUCED_MOTION,
    OPTION_SHADERS,
    OPTION_REST,
    OPTION_GPU,
    OPTION_FRAMES,
    OPTION_QUERIES,
    OPTION_JSON,
    OPTION_MARKDOWN,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_COUNT
} Option;

/* A set of options is a bit for each: OPT(SET) | OPT(TIME). */
#define OPT(name) (1U << OPTION_##name)

enum { MAX_FRAMES = 100000 };

/* A --set, or an option that is short for one. */
typedef struct {
    const char *option, *key, *value;
    int pane; /* 0 for the main scene, 1 after the first --compare, and so on */
} Setting;

typedef struct {
    unsigned given;
    const char **operands; /* ends with a NULL */
    int operand_count;
    Setting *settings;
    int setting_count;
    const char *compared[MAX_COMPARED];
    int compared_count;
    const char *output, *shader_folder;
    int width, height, frames;
    double seconds, fps;
    double scale; /* 0 unless given */
    Quality quality;
    bool auto_quality;
    bool in_viewer; /* where a map may wait for its file */
} Args;

/* The result points into argv. Destroy it even if this fails. */
bool args_parse(Args *args, int argc, char **argv, Error *error);
void args_destroy(Args *args);

bool args_check_options(const Args *args, unsigned allowed, Error *error);

/* Applies the --set, --res and --time that are for the main scene. */
bool args_apply(const Args *args, Scene *scene, Error *error);

/* Opens a scene, applies them, and reads its map. */
bool args_load_scene(const Args *args, const char *source, Scene *scene, Error *error);

/* Opens the scenes of --compare, each with the --set and --res that follow it. */
bool args_load_compare(const Args *args, Compare *compare, Error *error);

/* A frame at this quality, with any --scale. */
Frame args_frame(const Args *args, const Scene *scene, const Sea *sea, Quality quality);

void args_print_options(unsigned options);
