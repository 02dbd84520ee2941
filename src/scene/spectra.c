#include "scene/spectra.h"

#include "platform/file.h"
#include "scene/spectrum_file.h"

#include <stdio.h>
#include <string.h>

enum { SLOT_COUNT = 8 };

typedef struct {
    char path[FILE_PATH_SIZE]; /* empty if the slot is free */
    uint64_t stamp, last_used;
    SwellWind wind;
    SpectrumColumns *columns; /* only the pages that rows have touched take up memory */
} Slot;

static Slot slots[SLOT_COUNT];
static unsigned last_id;
static uint64_t uses;

static Slot *slot_of(const char *path) {
    for (Slot *slot = slots; path[0] && slot < slots + SLOT_COUNT; slot++) {
        if (strcmp(slot->path, path) != 0) continue;
        slot->last_used = ++uses;
        return slot;
    }
    return NULL;
}

static void forget(Slot *slot) {
    slot->path[0] = '\0';
    slot->last_used = 0;
}

static Slot *free_oldest(void) {
    Slot *oldest = slots;
    for (Slot *slot = slots; slot < slots + SLOT_COUNT; slot++)
        if (slot->last_used < oldest->last_used) oldest = slot;
    forget(oldest);
    return oldest;
}

bool spectra_load(const char *path, Error *error) {
    if (!path[0]) return true;
    uint64_t stamp = file_stamp(path); /* before the read, so that a later write is noticed */
    Slot *old = slot_of(path);
    if (old && old->stamp == stamp) return true;
    Slot *slot = free_oldest();
    if (!slot->columns) slot->columns = checked_calloc(1, sizeof *slot->columns, error);
    if (!slot->columns || !spectrum_read_file(&slot->wind, slot->columns, path, error))
        return error_prefix(error, "wind.spectrum");
    if (old) forget(old);
    snprintf(slot->path, sizeof slot->path, "%s", path);
    slot->stamp = stamp;
    slot->last_used = ++uses;
    slot->wind.spectrum.id = ++last_id;
    return true;
}

const SwellWind *spectra_find(const char *path) {
    const Slot *slot = slot_of(path);
    return slot ? &slot->wind : NULL;
}

unsigned spectra_id(const char *path) {
    const SwellWind *wind = spectra_find(path);
    return wind ? wind->spectrum.id : 0;
}
