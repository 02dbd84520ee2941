#include "platform/heap.h"

#include <stdlib.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

void heap_tune(void) {
#ifdef __GLIBC__
    /* By default glibc raises this to the largest block freed so far. A software renderer's targets then come
     * from the heap, and each resize fragments it. */
    enum { LARGE_BLOCK = 1 << 20, KEEP_FREE = 64 << 20 };
    mallopt(M_MMAP_THRESHOLD, LARGE_BLOCK);
    /* Keep what each frame frees for the next. */
    mallopt(M_TRIM_THRESHOLD, KEEP_FREE);
    /* Each extra arena reserves 64 MB, and drivers crash if a memory limit refuses one. */
    mallopt(M_ARENA_MAX, 1);
#endif
}

void heap_trim(void) {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}
