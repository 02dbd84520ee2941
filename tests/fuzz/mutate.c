#include "fuzz/mutate.h"

#include "platform/text.h"
#include "scene/key.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { PIECE_SIZE = 256, LONGEST_CUT = 12, FEW_WAVES = 4 };

static const char *const WORDS[] = {"\n",         "\r\n",
                                    "\r",         "\t",
                                    " ",          "=",
                                    ":",          "[",
                                    "]",          "#",
                                    ";",          "\"",
                                    "'",          ",",
                                    ".",          "|",
                                    "-",          "/",
                                    "../",        "\xEF\xBB\xBF",
                                    "\xC2\xA0",   "\xE2\x88\x92",
                                    "0",          "-0",
                                    "1",          "1e9",
                                    "-1e9",       "1e-320",
                                    "1e999",      "nan",
                                    "1,000",      "0,5",
                                    "on",         "auto",
                                    "#069",       "%n",
                                    "海",         "format = 1\n",
                                    "[wave.1]\n", "x",
                                    "z",          "t",
                                    "time",       "sep=",
                                    "--time=",    "--res=",
                                    "--size=",    "--compare="};

static size_t pick(unsigned short seed[3], size_t count) {
    return (size_t)(erand48(seed) * (double)count);
}

static const Param *pick_row(const Param *table, unsigned short seed[3]) {
    size_t count = 0;
    while (table[count].key) count++;
    return &table[pick(seed, count)];
}

/* Faults lie at the ends of a range, and next to zero. */
static double pick_number(const Param *param, unsigned short seed[3]) {
    const double values[] = {param->min,
                             param->max,
                             param->slider_min,
                             param->slider_max,
                             nextafter(param->min, INFINITY),
                             param->max * pow(10, -(double)pick(seed, 12)),
                             pow(10, -(double)pick(seed, 324))};
    return values[pick(seed, sizeof values / sizeof *values)];
}

static void make_setting(char piece[PIECE_SIZE], unsigned short seed[3]) {
    bool of_wave = pick(seed, 3) == 0;
    const Param *param = pick_row(of_wave ? wave_params : scene_params, seed);
    key_name((Key){param, of_wave ? (int)pick(seed, FEW_WAVES) : KEY_NOT_A_WAVE}, piece);
    char value[PIECE_SIZE / 2];
    bool numeric = param->type == PARAM_NUMBER || param->type == PARAM_INTEGER;
    if (param_word(param, (int)pick(seed, FEW_WAVES), value, sizeof value))
        text_append(piece, PIECE_SIZE, "=%s\n", value);
    else if (numeric)
        text_append(piece, PIECE_SIZE, "=%s\n", text_from_number(pick_number(param, seed)).text);
    else
        text_append(piece, PIECE_SIZE, "=%s\n", param->type == PARAM_SWITCH ? "on" : param->default_text);
}

size_t mutate(const FuzzTarget *target, char *text, size_t size, size_t room, unsigned short seed[3]) {
    char piece[PIECE_SIZE] = "";
    size_t at = pick(seed, size + 1), cut = 0;
    switch (pick(seed, target->takes_settings ? 8 : 4)) {
    case 0: cut = pick(seed, LONGEST_CUT); break;
    case 1: piece[0] = (char)pick(seed, 256); break;
    case 2: cut = pick(seed, 3); /* fall through */
    case 3: text_append(piece, sizeof piece, "%s", WORDS[pick(seed, sizeof WORDS / sizeof *WORDS)]); break;
    default:
        at = 0; /* above any section, where a file takes full names */
        make_setting(piece, seed);
    }
    size_t length = strlen(piece);
    if (cut > size - at) cut = size - at;
    if (size - cut + length > room) return size;
    memmove(text + at + length, text + at + cut, size - at - cut);
    for (size_t i = 0; i < length; i++) text[at + i] = piece[i];
    return size - cut + length;
}
