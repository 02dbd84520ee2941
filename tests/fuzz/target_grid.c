/* ESRI ASCII grids, through the parser and the mending of their heights. */
#include "fuzz/fuzz_target.h"

#include "scene/height_ascii.h"
#include "waves/swell.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static bool read_grid(HeightGrid *grid, const char *text, size_t size, Error *error) {
    FILE *stream = fmemopen((void *)text, size, "rb");
    if (!stream) abort();
    bool read = height_ascii_read(grid, stream, "bay.asc", error);
    fclose(stream);
    return read;
}

static void check_mending(HeightGrid *grid, const HeightGrid *raw, Verdict *verdict) {
    verdict->accepted = height_grid_mend(grid, "bay.asc", &verdict->error);
    for (size_t i = 0; verdict->accepted && i < height_grid_cells(grid); i++) {
        float before = raw->heights[i], after = grid->heights[i];
        verdict_require(verdict, fabsf(after) < 2 * MAX_MAP_WIDTH, "every height is a modest number");
        verdict_require(verdict, isnan(before) || before == 0 || fabsf(after - before) <= 0.501 * grid->step,
                        "a height moves by half a step at most");
    }
    verdict_require(verdict,
                    grid->columns <= SWELL_MAX_MAP_SIDE && grid->rows <= SWELL_MAX_MAP_SIDE &&
                        grid->cell_x > 0 && grid->cell_z > 0 &&
                        fmax(grid->columns * grid->cell_x, grid->rows * grid->cell_z) < MAX_MAP_WIDTH + 1,
                    "a grid is within the limits");
}

static void check_grid(const char *text, size_t size, Verdict *verdict) {
    if (size == 0) return; /* fmemopen may refuse it */
    char *windows = malloc(2 * size), *to = windows;
    for (size_t i = 0; i < size; i++) {
        if (text[i] == '\n' && (i == 0 || text[i - 1] != '\r')) *to++ = '\r';
        *to++ = text[i];
    }
    HeightGrid grid, raw;
    Error other = {0};
    bool read = read_grid(&grid, text, size, &verdict->error),
         again = read_grid(&raw, windows, to - windows, &other);
    bool same = read == again && strcmp(other.text, verdict->error.text) == 0;
    if (same && read)
        same = grid.columns == raw.columns && grid.rows == raw.rows &&
               memcmp((const void *)grid.heights, (const void *)raw.heights,
                      height_grid_cells(&grid) * sizeof(float)) == 0;
    if (verdict_require(verdict, same, "line endings make no difference") && read)
        check_mending(&grid, &raw, verdict);
    verdict_require(verdict,
                    verdict->accepted || (verdict->error.bad_input &&
                                          strstr(verdict->error.text, "bay.asc:") == verdict->error.text),
                    "a refusal is of bad input, and names the file");
    free(grid.heights);
    free(raw.heights);
    free(windows);
}

const FuzzTarget target_grid = {"grid", check_grid, .takes_settings = false};
