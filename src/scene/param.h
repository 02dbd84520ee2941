/* The rows of params.def and wave_params.def as tables, and parameters to and from text. */
#pragma once

#include "scene/scene.h"

#include <stddef.h>
#include <stdint.h>

typedef enum { PARAM_NUMBER, PARAM_INTEGER, PARAM_SWITCH, PARAM_CHOICE, PARAM_COLOUR, PARAM_PATH } ParamType;

/* The .def files write these without the prefix. */
enum {
    PARAM_SEA = 1 << 0,     /* a change calls for sea_resolve */
    PARAM_TEXTURE = 1 << 1, /* a change calls for renderer_set_pattern */
    PARAM_VIEW = 1 << 3,    /* saved, but not an edit: never undone or asked about */
    PARAM_TOP = 1 << 4,     /* at the top of the panel's first tab */
    PARAM_LOG = 1 << 5,     /* its slider is logarithmic */
    PARAM_OR_NEXT = 1 << 6, /* it and the next row are alternatives: one of them is PARAM_UNSET */
    PARAM_EDIT = 1 << 7,    /* on every row that is not a PARAM_VIEW */
    PARAM_NO_EASE = 1 << 2, /* a number that the viewer does not ease */
};

/* What a parameter may need in order to have an effect. param_needs.c has the conditions. */
typedef enum {
    // clang-format off
    NEEDS_SURFACE, NEEDS_SHADED, NEEDS_ANY_WAVE, NEEDS_GERSTNER, NEEDS_TABLE, NEEDS_LISTED, NEEDS_WIND_SEA,
    NEEDS_AUTO_HEIGHT, NEEDS_WITHIN_LIMIT, NEEDS_IN_USE, NEEDS_OTHER_WAVES, NEEDS_PATCH, NEEDS_BED, NEEDS_SHORE,
    NEEDS_SWELL, NEEDS_JONSWAP, NEEDS_OWN_SPREAD,
    NEEDS_REFLECTION, NEEDS_DEPTHS, NEEDS_CAUSTICS, NEEDS_RIPPLES, NEEDS_LAYERS, NEEDS_STRENGTH, NEEDS_TEXTURE,
    NEEDS_PATTERN, NEEDS_HEIGHT, NEEDS_CRESTS, NEEDS_GLITTER, NEEDS_GLARE, NEEDS_LARGE_POND, NEEDS_FRESNEL,
    NEEDS_FOAM_ON, NEEDS_AMOUNT, NEEDS_FOAM, NEEDS_FOAM_CAUSE, NEEDS_WHITECAPS, NEEDS_STREAKS, NEEDS_STRONG_WIND, NEEDS_SUN, NEEDS_NIGHT, NEEDS_OPEN_SKY,
    NEEDS_CLOUD, NEEDS_SHIP, NEEDS_SHIP_PATH, NEEDS_SHIP_SPEED, NEEDS_RANDOMNESS, NEEDS_WIND_SHOWS,
    NEEDS_MADE_BED, NEEDS_MAP, NEEDS_IMAGE_MAP, NEEDS_GREY_MAP
    // clang-format on
} ParamNeed;

typedef struct {
    ParamType type;
    const char *section, *key, *unit, *default_text, *words;
    double min, max, slider_min, slider_max;
    unsigned flags;
    uint64_t needs; /* a bit for each ParamNeed */
    const char *label, *help;
    size_t offset, size; /* of its field in the owner: a Scene, or for wave_params a SceneWave */
} Param;

/* A row with no key ends each table. */
extern const Param scene_params[], wave_params[];

enum { PARAM_TEXT_SIZE = FILE_PATH_SIZE };

const Param *param_find(const Param *table, const char *section, const char *key);

/* The row that stands in place of this one, or NULL. */
const Param *param_alternative(const Param *param);

/* The value of a NUMBER, INTEGER, SWITCH or CHOICE. */
double param_get(const Param *param, const void *owner);

/* Clamps to the hard range, and unsets the alternative. A row with a word also takes PARAM_UNSET. */
void param_put(const Param *param, void *owner, double value);

/* The same for a COLOUR too, which has three numbers. */
void param_get_all(const Param *param, const void *owner, double numbers[3]);
void param_put_all(const Param *param, void *owner, const double numbers[3]);

/* Whether it is an angle that goes right round. */
bool param_is_heading(const Param *param);

bool param_is_camera(const Param *param);

/* Sets any parameter from text as people type it. Changes nothing on failure. */
bool param_parse(const Param *param, void *owner, const char *text, Error *error);

/* The shortest text that param_parse reads back as exactly this value. */
void param_format(const Param *param, const void *owner, char text[PARAM_TEXT_SIZE]);

/* Copies the word at `index` of param->words. False past the last one. */
bool param_word(const Param *param, int index, char *word, size_t size);
int param_word_count(const Param *param);

/* What param_parse takes, in words: "0 to 10, or auto". */
void param_describe(const Param *param, char *text, size_t size);

void param_defaults(const Param *table, void *owner);

/* Whether this is the unused one of two alternatives. */
bool param_is_replaced(const Param *param, const void *owner);

/* Whether a number holds PARAM_UNSET. For an angle, -1 is just a number. */
bool param_is_unset(const Param *param, const void *owner);
