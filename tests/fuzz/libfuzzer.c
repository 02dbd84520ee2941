/* libFuzzer's entry points, for the target that the build names as FUZZ_TARGET. */
#include "fuzz/mutate.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

size_t LLVMFuzzerMutate(uint8_t *bytes, size_t size, size_t room);
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t room, unsigned seed);
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t room, unsigned seed) {
    unsigned short state[3] = {0, (unsigned short)seed, (unsigned short)(seed >> 16)};
    return seed % 2 ? LLVMFuzzerMutate(bytes, size, room)
                    : mutate(&FUZZ_TARGET, (char *)bytes, size, room, state);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    char *text = calloc(size + 1, 1);
    Verdict verdict = {0};
    FUZZ_TARGET.check(memcpy(text, bytes, size), size, &verdict);
    free(text);
    if (!verdict.broken) return 0;
    fprintf(stderr, "This does not hold: %s\n%s\n", verdict.broken, verdict.error.text);
    abort();
}
