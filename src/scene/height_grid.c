#include "scene/height_grid.h"

#include "platform/system.h"
#include "scene/height_ascii.h"
#include "scene/height_gaps.h"
#include "scene/height_image.h"
#include "scene/height_terraces.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Room for the largest grid, with every digit of its numbers. */
enum { MAX_FILE_MEGABYTES = 512 };

static void measure(HeightGrid *grid) {
    float lowest = INFINITY, highest = -INFINITY;
    size_t missing = 0;
    for (const float *height = grid->heights; height < grid->heights + height_grid_cells(grid); height++) {
        missing += isnan(*height) != 0;
        lowest = *height < lowest ? *height : lowest;
        highest = *height > highest ? *height : highest;
    }
    grid->lowest = lowest;
    grid->highest = highest;
    grid->missing = (double)missing / (double)height_grid_cells(grid);
}

static bool mend(HeightGrid *grid, const char *name, Error *error) {
    measure(grid);
    if (grid->missing == 1) return error_input(error, "%s: every cell is marked as having no data", name);
    HeightCover cover = height_gaps_find(grid);
    if (cover != COVERS_BOTH) measure(grid);
    return (height_terraces_smooth(grid) && height_gaps_fill(grid, cover)) ||
           error_system(error, "%s: out of memory for the map", name);
}

bool height_grid_mend(HeightGrid *grid, const char *name, Error *error) {
    if (mend(grid, name, error)) return true;
    free(grid->heights);
    grid->heights = NULL;
    return false;
}

static bool read_stream(HeightGrid *grid, FILE *stream, const char *path, Error *error) {
    char start[4] = "";
    if (fread(start, 1, sizeof start, stream) < sizeof start && ferror(stream))
        return file_error(error, "cannot read", path);
    if (memcmp(start, "\x89PNG", 4) == 0 || memcmp(start, "\xFF\xD8", 2) == 0)
        return height_image_read(grid, path, error);
    if (memcmp(start, "II*", 4) == 0 || memcmp(start, "MM\0*", 4) == 0)
        return error_input(error, "%s: this is a TIFF; `gdal_translate -of AAIGrid` makes an .asc of it",
                           path);
    if (fseek(stream, 0, SEEK_SET) != 0) return file_error(error, "cannot read", path);
    return height_ascii_read(grid, stream, path, error);
}

bool height_grid_read(HeightGrid *grid, const char *path, Error *error) {
    *grid = (HeightGrid){0};
    SystemStatus file = system_status(path);
    if (file.kind == SYSTEM_STREAM) return error_input(error, "%s: a map cannot be a pipe or a device", path);
    if (file.kind == SYSTEM_FILE && file.size > (uint64_t)MAX_FILE_MEGABYTES << 20)
        return error_input(error, "%s is too large: the limit is %d MB", path, MAX_FILE_MEGABYTES);
    FILE *stream = fopen(path, "rb");
    if (!stream) return file_error(error, "cannot read", path);
    bool read = read_stream(grid, stream, path, error);
    fclose(stream);
    return read && height_grid_mend(grid, path, error);
}
