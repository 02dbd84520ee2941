#include "scene/coast.h"

#include "scene/tracks.h"
#include <math.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The ids start after the beach's. */
enum { SLOT_COUNT = 8, FIRST_ID = 2 };

/* Metres, for what asks a bed for one depth, and for the sand that stands in for a map. */
static const double SHALLOW_DEPTH = 3;

typedef struct {
    char path[FILE_PATH_SIZE]; /* empty once a newer version has been read */
    uint64_t stamp;
    HeightGrid grid; /* its heights are gone: `depths` has them */
    float *depths;   /* only the pages that a map has touched take up memory */
    unsigned id;
    int holds;
    uint64_t last_used;
} Slot;

static Slot slots[SLOT_COUNT];
static unsigned next_id = FIRST_ID;
static uint64_t uses;

/* One file on its way in. */
typedef struct {
    char path[FILE_PATH_SIZE];
    uint64_t stamp;
    HeightGrid grid;
    Error error;
    bool succeeded;
    atomic_bool done;
} Reading;

static Reading background; /* its path is empty if there is none */
static pthread_t thread;
static bool joinable;

/* ---- The store ---- */

static Slot *slot_of(const char *path) {
    for (Slot *slot = slots; path[0] && slot < slots + SLOT_COUNT; slot++)
        if (strcmp(slot->path, path) == 0) return slot;
    return NULL;
}

static Slot *slot_of_scene(const Scene *scene) {
    return coast_is_used(scene) ? slot_of(scene->bed_file) : NULL;
}

static bool is_up_to_date(const char *path) {
    Slot *slot = slot_of(path);
    if (slot) slot->last_used = ++uses;
    return slot && slot->stamp == file_stamp(path);
}

/* A replaced version goes first, so that reloading a file takes turns between two buffers. */
static uint64_t worth(const Slot *slot) {
    if (!slot->depths) return 1;
    return slot->path[0] ? 1 + slot->last_used : 0;
}

static Slot *spare_slot(const Slot *in_use, Error *error) {
    Slot *spare = NULL;
    for (Slot *slot = slots; slot < slots + SLOT_COUNT; slot++)
        if (slot != in_use && slot->holds == 0 && (!spare || worth(slot) < worth(spare))) spare = slot;
    if (!spare) {
        error_system(error, "too many maps are in use");
        return NULL;
    }
    if (!spare->depths)
        spare->depths = checked_calloc((size_t)SWELL_MAX_MAP_SIDE * SWELL_MAX_MAP_SIDE, sizeof(float), error);
    return spare->depths ? spare : NULL;
}

/* White is 0 and black is 1, so that an image's scale is positive. */
static float as_depth(const HeightGrid *grid, float height) {
    return (grid->kind == HEIGHTS_GREYS ? 1.0f : 0.0f) - height;
}

static bool store(Reading *reading, Error *error) {
    if (!reading->succeeded) {
        *error = reading->error;
        return false;
    }
    HeightGrid *grid = &reading->grid;
    Slot *old = slot_of(reading->path), *slot = spare_slot(old, error);
    if (slot) {
        for (size_t i = 0; i < height_grid_cells(grid); i++)
            slot->depths[i] = as_depth(grid, grid->heights[i]);
        if (old) old->path[0] = '\0';
        memcpy(slot->path, reading->path, sizeof slot->path);
        slot->stamp = reading->stamp;
        slot->grid = *grid;
        slot->grid.heights = NULL;
        slot->id = next_id++;
        slot->last_used = ++uses;
    }
    free(grid->heights);
    grid->heights = NULL;
    return slot || error_prefix(error, "%s", reading->path);
}

uint64_t coast_stamp(const char *path) {
    const Slot *slot = slot_of(path);
    return slot ? slot->stamp : 0;
}

static void add_holds(unsigned id, int count) {
    for (Slot *slot = slots; id >= FIRST_ID && slot < slots + SLOT_COUNT; slot++)
        if (slot->id == id) slot->holds += count;
}

void coast_hold(unsigned id) {
    add_holds(id, 1);
}

void coast_release(unsigned id) {
    add_holds(id, -1);
}

/* ---- A scene's bed ---- */

const HeightGrid *coast_find(const Scene *scene) {
    const Slot *slot = slot_of_scene(scene);
    return slot ? &slot->grid : NULL;
}

static void scale_image(SwellMap *map, HeightKind kind, const Scene *scene) {
    map->cell_x = map->cell_z = fmin(scene->bed_size / map->columns, MAX_MAP_WIDTH / map->rows);
    map->offset = kind == HEIGHTS_TINTS ? 0 : -scene->bed_high;
    map->scale = kind == HEIGHTS_TINTS ? fabs(scene->bed_low) : scene->bed_high - scene->bed_low;
}

SwellBed coast_bed(const Scene *scene) {
    Slot *slot = slot_of_scene(scene);
    if (!slot)
        return (SwellBed){.shape = SWELL_BED_FLAT, .radius = MAX_MAP_WIDTH / 2, .depth = SHALLOW_DEPTH};
    slot->last_used = ++uses;
    const HeightGrid *grid = &slot->grid;
    SwellBed bed = swell_bed_map(slot->depths, grid->columns, grid->rows, grid->cell_x);
    bed.map.cell_z = grid->cell_z;
    bed.map.id = slot->id;
    if (height_grid_is_image(grid)) scale_image(&bed.map, grid->kind, scene);
    bed.radius = grid->columns * bed.map.cell_x / 2;
    bed.depth = SHALLOW_DEPTH;
    return bed;
}

void coast_height_range(const Scene *scene, double *lowest, double *highest) {
    const HeightGrid *grid = coast_find(scene);
    SwellMap map = coast_bed(scene).map;
    double one = 0 - map.offset - map.scale * as_depth(grid, (float)grid->lowest);
    double other = 0 - map.offset - map.scale * as_depth(grid, (float)grid->highest);
    *lowest = fmin(one, other);
    *highest = fmax(one, other);
}

/* ---- Reading ---- */

static void *read_file(void *argument) {
    Reading *reading = argument;
    reading->stamp = file_stamp(reading->path); /* before the read, so that a later write is noticed */
    reading->succeeded = height_grid_read(&reading->grid, reading->path, &reading->error);
    reading->done = true;
    return NULL;
}

static bool load_file(const char *path, Error *error) {
    Reading reading = {0};
    snprintf(reading.path, sizeof reading.path, "%s", path);
    read_file(&reading);
    return store(&reading, error);
}

bool coast_is_used(const Scene *scene) {
    Track shapes = tracks_of_field(scene, &scene->bed_shape);
    for (int i = 0; i < shapes.count; i++)
        if (shapes.values[i].numbers[0] == BED_MAP) return true;
    return scene->bed_shape == BED_MAP;
}

bool coast_load(const Scene *scene, Error *error) {
    if (!coast_is_used(scene)) return true;
    if (!scene->bed_file[0])
        return error_input(error,
                           "bed.shape = map needs a bed.file: a height image, or an ESRI ASCII grid (.asc)");
    if (!is_up_to_date(scene->bed_file) && !load_file(scene->bed_file, error))
        return error_prefix(error, "bed.file");
    const HeightGrid *grid = coast_find(scene);
    double length = height_grid_is_image(grid) ? scene->bed_size * grid->rows / grid->columns : 0;
    return length <= MAX_MAP_WIDTH ||
           error_input(error, "bed.size: %g m across makes %.1500s %.5g km long, and the limit is %g km",
                       scene->bed_size, scene->bed_file, length / 1000, MAX_MAP_WIDTH / 1000);
}

bool coast_is_reading(void) {
    return background.path[0] && !background.done;
}

void coast_wait(void) {
    if (joinable) pthread_join(thread, NULL);
    joinable = false;
}

CoastState coast_request(const char *path, Error *error) {
    if (background.path[0] && background.done) {
        coast_wait();
        /* One that nobody asks for any more is dropped, and so is one whose file has changed since. */
        bool wanted = strcmp(background.path, path) == 0 && background.stamp == file_stamp(path);
        bool stored = wanted && store(&background, error);
        free(background.grid.heights);
        background = (Reading){0};
        if (wanted) return stored ? COAST_READY : COAST_FAILED;
    }
    if (is_up_to_date(path)) return COAST_READY;
    if (background.path[0]) return COAST_READING;
    snprintf(background.path, sizeof background.path, "%s", path);
    joinable = pthread_create(&thread, NULL, read_file, &background) == 0;
    if (!joinable) read_file(&background);
    return COAST_READING;
}
