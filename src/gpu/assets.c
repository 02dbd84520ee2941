#include "gpu/assets.h"

#include "platform/embedded.h"

#include <pthread.h>
#include <stdlib.h>

enum { MAX_PREFETCHED = 16 };

typedef struct {
    const EmbeddedFile *file; /* NULL while the slot is free */
    pthread_t thread;
    Image image;
    bool decoded;
    Error error;
} Decoding;

/* Shared by all renderers. */
static Decoding prefetched[MAX_PREFETCHED];

static void *decode(void *decoding) {
    Decoding *d = decoding;
    d->decoded = image_decode(&d->image, d->file->name, d->file->begin, d->file->end - d->file->begin,
                              IMAGE_MAX_SIDE, &d->error);
    return NULL;
}

static Decoding *slot_of(const EmbeddedFile *file) {
    for (Decoding *slot = prefetched; slot < prefetched + MAX_PREFETCHED; slot++)
        if (slot->file == file) return slot;
    return NULL;
}

void assets_prefetch(const char *name) {
    const EmbeddedFile *file = embedded_find(name);
    Decoding *slot = slot_of(NULL);
    if (!slot || slot_of(file)) return;
    slot->file = file;
    if (pthread_create(&slot->thread, NULL, decode, slot) != 0) slot->file = NULL;
}

static Decoding finish(Decoding *slot) {
    pthread_join(slot->thread, NULL);
    Decoding done = *slot;
    slot->file = NULL;
    return done;
}

bool assets_load(Image *image, const char *name, Error *error) {
    Decoding done = {.file = embedded_find(name)};
    if (!done.file) return error_system(error, "%s is not built in", name);
    Decoding *slot = slot_of(done.file);
    if (slot)
        done = finish(slot);
    else
        decode(&done);
    *image = done.image;
    if (!done.decoded) *error = done.error;
    return done.decoded;
}

int assets_discard(void) {
    int count = 0;
    for (Decoding *slot = prefetched; slot < prefetched + MAX_PREFETCHED; slot++) {
        if (!slot->file) continue;
        Decoding done = finish(slot);
        if (done.decoded) free(done.image.pixels);
        count++;
    }
    return count;
}
