#include "cli/args.h"

#include "platform/text.h"
#include "scene/key.h"

#include <getopt.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { DEFAULT_WIDTH = 1280, DEFAULT_HEIGHT = 720, MAX_SIDE = 8192, LABEL_SIZE = 64 };

static const double SECONDS_RANGE[2] = {0.001, 86400}, FPS_RANGE[2] = {0.1, 1000}, SCALE_RANGE[2] = {0.1, 4};

/* getopt_long's return codes, clear of every letter. */
enum { CODE_OPERAND = 1, CODE_FIRST_OPTION = 256 };

static const struct {
    const char *name, *value, *help;
    char letter;
} OPTIONS[OPTION_COUNT] = {
    [OPTION_OUTPUT] = {"output", "FILE", "the file to write; - for standard output, except in record", 'o'},
    [OPTION_SECONDS] = {"seconds", "S", "how long (default: one sea.loop, or else 10)", 0},
    [OPTION_FPS] = {"fps", "N", "frames a second (default 30; for a GIF 25)", 0},
    [OPTION_SET] = {"set", "KEY=VALUE", "change a setting of the scene; may be repeated", 0},
    [OPTION_TIME] = {"time", "T", "the moment, in seconds", 0},
    [OPTION_SIZE] = {"size", "WxH", "in pixels (default 1280x720)", 0},
    [OPTION_QUALITY] =
        {"quality", "LEVEL",
         "low, medium, high or ultra (default: ultra in render, auto in the viewer, else high)", 0},
    [OPTION_SCALE] = {"scale", "F",
                      "pixels drawn across, as a share of the size: 0.1 to 4 (default: the quality's own)",
                      0},
    [OPTION_RES] = {"res", "N", "short for --set grid.resolution=N", 0},
    [OPTION_COMPARE] = {"compare", "SCENE",
                        "show it alongside, with the --set and --res that follow; up to twice", 0},
    [OPTION_FULLSCREEN] = {"fullscreen", NULL, "start on the whole screen", 0},
    [OPTION_REDUCED_MOTION] = {"reduced-motion", NULL, "no orbiting camera and no lightning", 0},
    [OPTION_SHADERS] = {"shaders", "DIR",
                        "read the shaders from this folder; the viewer reloads them on change", 0},
    [OPTION_REST] = {"rest", NULL,
                     "take (x, z) as a point of the flat grid, and say where the waves carry it", 0},
    [OPTION_GPU] = {"gpu", NULL, "--rest, computed by the vertex shader", 0},
    [OPTION_FRAMES] = {"frames", "N",
                       "frames to time for each row (default: 3 to 200, about a second's worth)", 0},
    [OPTION_QUERIES] = {"queries", NULL, "time height queries on the CPU, in place of frames", 0},
    [OPTION_JSON] = {"json", NULL, "print JSON", 0},
    [OPTION_MARKDOWN] = {"markdown", NULL, "print the reference page", 0},
    [OPTION_HELP] = {"help", NULL, "print this help", 'h'},
    [OPTION_VERSION] = {"version", NULL, "print the version", 0},
};

static bool read_count(const char *text, int most, int *count) {
    double value = 0;
    if (!text_to_number(text, &value) || strchr(text, ',') || value < 1 || value > most ||
        value != round(value))
        return false;
    *count = (int)value;
    return true;
}

static bool read_number(Option option, const char *text, const double range[2], double *value, Error *error) {
    return (text_to_number(text, value) && !text_may_be_thousands(text) && *value >= range[0] &&
            *value <= range[1]) ||
           error_input(error, "--%s: \"%s\" will not do; it takes a number from %g to %g",
                       OPTIONS[option].name, text, range[0], range[1]);
}

static bool read_size(Args *args, const char *text, Error *error) {
    char width[LABEL_SIZE];
    size_t cross = strcspn(text, "xX");
    snprintf(width, sizeof width, "%.*s", (int)cross, text);
    if (text[cross] && read_count(width, MAX_SIDE, &args->width) &&
        read_count(text + cross + 1, MAX_SIDE, &args->height))
        return true;
    return error_input(error,
                       "--size: \"%s\" is not a size; it takes WxH, such as 1920x1080, each from 1 to %d",
                       text, MAX_SIDE);
}

static bool read_quality(Args *args, const char *text, Error *error) {
    args->auto_quality = strcasecmp(text, "auto") == 0;
    for (Quality quality = QUALITY_LOW; quality <= QUALITY_ULTRA; quality++) {
        args->quality = quality;
        if (strcasecmp(text, quality_name(quality)) == 0) return true;
    }
    return args->auto_quality || error_input(error,
                                             "--quality: \"%s\" is not a quality; it takes low, medium, "
                                             "high, ultra or, in the viewer, auto",
                                             text);
}

static bool add_setting(Args *args, Option option, const char *key, const char *value) {
    /* There is one clock, so the time is the main scene's wherever it is given. */
    Key known;
    Error unknown;
    bool is_time = key_find(key, &known, &unknown) && known.param == param_find(scene_params, "view", "time");
    args->settings[args->setting_count++] =
        (Setting){OPTIONS[option].name, key, value, is_time ? 0 : args->compared_count};
    return true;
}

static bool add_compared(Args *args, const char *source, Error *error) {
    if (args->compared_count == MAX_COMPARED)
        return error_input(error, "--compare: \"%s\" is one scene too many; there are %d panes at most",
                           source, 1 + MAX_COMPARED);
    args->compared[args->compared_count++] = source;
    return true;
}

static bool read_setting(Args *args, char *text, Error *error) {
    char *equals = strchr(text, '=');
    if (!equals)
        return error_input(error, "--set: \"%s\" has no value; it takes KEY=VALUE, such as sea.steepness=1.2",
                           text);
    *equals = '\0';
    return add_setting(args, OPTION_SET, text, equals + 1);
}

static bool read_option(Args *args, Option option, char *value, Error *error) {
    args->given |= 1U << option;
    switch (option) {
    case OPTION_SET: return read_setting(args, value, error);
    case OPTION_TIME: return add_setting(args, option, "view.time", value);
    case OPTION_RES: return add_setting(args, option, "grid.resolution", value);
    case OPTION_COMPARE: return add_compared(args, value, error);
    case OPTION_SECONDS: return read_number(option, value, SECONDS_RANGE, &args->seconds, error);
    case OPTION_FPS: return read_number(option, value, FPS_RANGE, &args->fps, error);
    case OPTION_SCALE: return read_number(option, value, SCALE_RANGE, &args->scale, error);
    case OPTION_SIZE: return read_size(args, value, error);
    case OPTION_QUALITY: return read_quality(args, value, error);
    case OPTION_FRAMES:
        return read_count(value, MAX_FRAMES, &args->frames) ||
               error_input(error, "--frames: \"%s\" is not a count; it takes 1 to %d", value, MAX_FRAMES);
    case OPTION_OUTPUT: args->output = strcmp(value, "-") == 0 ? "/dev/stdout" : value; return true;
    case OPTION_SHADERS: args->shader_folder = value; return true;
    default: return true;
    }
}

/* OPTION_COUNT for an unknown code. */
static Option option_of(int code) {
    Option option = 0;
    while (option < OPTION_COUNT && code != CODE_FIRST_OPTION + (int)option &&
           (!code || code != OPTIONS[option].letter))
        option++;
    return option;
}

static bool refuse_option(const char *typed, Error *error) {
    Option option = option_of(optopt);
    if (option < OPTION_COUNT && OPTIONS[option].value)
        return error_input(error, "--%s needs a value: --%s %s", OPTIONS[option].name, OPTIONS[option].name,
                           OPTIONS[option].value);
    if (option < OPTION_COUNT) return error_input(error, "--%s takes no value", OPTIONS[option].name);
    if (optopt) return error_input(error, "unknown option -%c; `swell --help` lists them", optopt);

    char name[LABEL_SIZE];
    typed += strspn(typed, "-");
    snprintf(name, sizeof name, "%.*s", (int)strcspn(typed, "="), typed);
    const char *nearest = OPTIONS[0].name;
    for (int i = 1; i < OPTION_COUNT; i++)
        if (text_edit_distance(name, OPTIONS[i].name) < text_edit_distance(name, nearest))
            nearest = OPTIONS[i].name;
    return error_input(error, "unknown option --%s; did you mean --%s?", name, nearest);
}

bool args_parse(Args *args, int argc, char **argv, Error *error) {
    *args = (Args){.operands = calloc(argc + 1, sizeof *args->operands),
                   .settings = calloc(argc + 1, sizeof *args->settings),
                   .width = DEFAULT_WIDTH,
                   .height = DEFAULT_HEIGHT,
                   .quality = QUALITY_HIGH};
    if (!args->operands || !args->settings) return error_system(error, "out of memory");

    /* "-" returns operands in order among the options, and ":" silences getopt's messages. */
    char letters[LABEL_SIZE] = "-:";
    struct option names[OPTION_COUNT + 1] = {0};
    for (int i = 0; i < OPTION_COUNT; i++) {
        names[i] = (struct option){OPTIONS[i].name, OPTIONS[i].value ? required_argument : no_argument, NULL,
                                   CODE_FIRST_OPTION + i};
        if (OPTIONS[i].letter)
            text_append(letters, sizeof letters, "%c%s", OPTIONS[i].letter, OPTIONS[i].value ? ":" : "");
    }
    optind = 0; /* resets getopt */
    for (int code; (code = getopt_long(argc, argv, letters, names, NULL)) != -1;) {
        if (code == CODE_OPERAND)
            args->operands[args->operand_count++] = optarg;
        else if (option_of(code) == OPTION_COUNT)
            return refuse_option(argv[optind - 1], error);
        else if (!read_option(args, option_of(code), optarg, error))
            return false;
    }
    while (optind < argc) args->operands[args->operand_count++] = argv[optind++];
    return true;
}

void args_destroy(Args *args) {
    free(args->operands);
    free(args->settings);
}

bool args_check_options(const Args *args, unsigned allowed, Error *error) {
    for (int i = 0; i < OPTION_COUNT; i++)
        if (args->given & ~allowed & (1U << i))
            return error_input(error, "--%s does not apply here", OPTIONS[i].name);
    return true;
}

Frame args_frame(const Args *args, const Scene *scene, const Sea *sea, Quality quality) {
    Frame frame = frame_default(scene, sea, quality);
    frame_fix_scale(&frame, args->scale);
    return frame;
}

void args_print_options(unsigned options) {
    for (int i = 0; i < OPTION_COUNT; i++) {
        if (!(options & (1U << i))) continue;
        char label[LABEL_SIZE] = "";
        if (OPTIONS[i].letter) text_append(label, sizeof label, "-%c, ", OPTIONS[i].letter);
        text_append(label, sizeof label, "--%s %s", OPTIONS[i].name,
                    OPTIONS[i].value ? OPTIONS[i].value : "");
        printf("  %-19s %s\n", label, OPTIONS[i].help);
    }
}
