/* Measured spectra, from the text to the waves. */
#include "fuzz/fuzz_target.h"

#include "fuzz/text_reader.h"
#include "scene/spectrum_file.h"

#include <math.h>
#include <string.h>

static void check_spectrum(const char *text, size_t size, Verdict *verdict) {
    static SpectrumColumns columns;
    LineReader reader;
    text_reader_open(&reader, "buoy.csv", text, size);
    SwellSeaDef def = swell_sea_default();
    verdict->accepted = spectrum_read(&def.wind, &columns, &reader, &verdict->error);
    if (!verdict->accepted) {
        verdict_require(verdict,
                        verdict->error.bad_input &&
                            strstr(verdict->error.text, "buoy.csv:") == verdict->error.text,
                        "a refusal is of bad input, and names the file");
        return;
    }
    SwellSea sea;
    if (!verdict_require(verdict, !swell_sea_build(&sea, &def, NULL), "the library takes what was read"))
        return;
    double variance = 0;
    for (int i = 0; i < sea.count; i++) variance += pow(sea.waves[i].amplitude, 2) / 2;
    verdict_require(verdict, fabs(4 * sqrt(variance) - def.wind.height) < 1e-9, "the waves have its height");
}

const FuzzTarget target_spectrum = {"spectrum", check_spectrum, .takes_settings = false};
