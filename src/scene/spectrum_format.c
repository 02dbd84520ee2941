#include "scene/spectrum_format.h"

#include "waves/swell.h"

enum { RADIANS_A_SECOND = 1, BEARINGS = 2 };

static const CsvUnit FREQUENCIES[] = {
    {"hz hertz 1/s s/1 cps", NULL, 1, 1},
    [RADIANS_A_SECOND] = {"rad/s rad/sec rad/s/1", "omega ω", 1, SWELL_TAU},
    {"mhz m/hz", NULL, 1, 1000},
    {0},
};

static const CsvUnit DENSITIES[] = {
    {"m2/hz m2hz m2/s m2s m2·s m/2/hz m/2/s m/m/hz m2/hz/1 m2/per/hz", "m2/hz", 1, 1},
    {"cm2/hz cm2/s", NULL, 1, 1e4},
    {"ft2/hz ft2/s", NULL, 3048.0 * 3048, 1e8},
    {"m2s/rad m2/s/rad m2·s/rad m2/rad/s m2/s/rad/1", NULL, SWELL_TAU, 1},
    {0},
};

/* A buoy's way of giving a direction is one more unit. */
static const CsvUnit DIRECTIONS[] = {
    {"deg degree degrees ° to towards to/deg to/degrees to/° deg/to", NULL, 1, 1},
    {"rad radians", NULL, 180, SWELL_PI},
    [BEARINGS] = {"from degt deg/t °t deg/true degrees/true",
                  "from from/deg from/degrees from/° from/deg/t from/deg/true from/degrees/true deg/from "
                  "degrees/from mwd mwd/deg mwd/deg/t alpha1 alpha1/deg alpha1/deg/t dmean dmean/deg",
                  1, 1},
    {0},
};

static const CsvUnit ANGLES[] = {
    {"deg degree degrees °", NULL, 1, 1},
    {"rad radians", NULL, 180, SWELL_PI},
    {0},
};

static const char GAPS[] = "mm nan na n/a #n/a null - --";

const CsvFormat spectrum_format = {
    .columns = {[SPECTRUM_FREQUENCY] = {.name = "frequency",
                                        .synonyms = "frequencies freq f",
                                        .suspects = "period wavelength",
                                        .fillers = "wave band centre center angular",
                                        .units = FREQUENCIES},
                [SPECTRUM_DENSITY] = {.name = "density",
                                      .synonyms = "densities dens energy psd s e",
                                      .suspects = "spectrum spec amplitude power variance",
                                      .fillers = "wave spectral variance power energy density f",
                                      .units = DENSITIES,
                                      .gaps = GAPS},
                [SPECTRUM_DIRECTION] = {.name = "direction",
                                        .synonyms = "directions dir heading theta",
                                        .suspects = "bearing azimuth angle from mwd alpha1 dmean mdir",
                                        .fillers = "wave mean coming going",
                                        .units = DIRECTIONS,
                                        .gaps = GAPS,
                                        .optional = true},
                [SPECTRUM_SPREAD] = {.name = "spread",
                                     .synonyms = "spreading spr sigma",
                                     .fillers = "wave directional",
                                     .units = ANGLES,
                                     .gaps = GAPS,
                                     .optional = true}},
    .count = SPECTRUM_COLUMNS,
    .row = "frequency,density",
    .needs = "columns frequency and density",
};

bool spectrum_has_bearings(const CsvHeader *header) {
    return header->unit[SPECTRUM_DIRECTION] == &DIRECTIONS[BEARINGS];
}

bool spectrum_is_ambiguous(const CsvHeader *header) {
    return header->unit[SPECTRUM_FREQUENCY] == &FREQUENCIES[RADIANS_A_SECOND] &&
           !header->unit[SPECTRUM_DENSITY];
}
