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

/* A set of options is a bit for each: WITH(SET) | WITH(TIME). */
#define WITH(name) (1U << OPTION_##name)

enum { MOST_FRAMES = 100000 };

/* A --set, or an option that is short for one. */
typedef struct {
    const char *option, *key, *value;
    int pane; /* 0 for the main scene, 1 after the first --compare, and so on */
} Setting;

typedef struct {
    unsigned given;
    const char **words; /* all that is not an option, with a NULL after the last */
    int word_count;
    Setting *settings; /* in the order given */
    int setting_count;
    const char *compared[COMPARE_MOST];
    int compared_count;
    const char *output, *shader_folder;
    int width, height, frames;
    double seconds, fps;
    Quality quality;
    bool auto_quality;
} Request;

/* The request points into argv. Destroy it even if this fails. */
bool request_parse(Request *request, int argc, char **argv, Error *error);
void request_destroy(Request *request);

/* Fails on the first option given that is not among `allowed`. */
bool request_check_options(const Request *request, unsigned allowed, Error *error);

/* Applies the --set, --res and --time that are for the main scene. */
bool request_apply(const Request *request, Scene *scene, Error *error);

/* Opens a scene, and applies them. */
bool request_scene(const Request *request, const char *source, Scene *scene, Error *error);

/* Opens the scenes of --compare, each with the --set and --res that follow it. */
bool request_compare(const Request *request, Compare *compare, Error *error);

void request_print_options(unsigned options);

const char *request_quality_name(Quality quality);
