/* Changes to an input that random bytes would take long to find. Its dictionary is the parameter table. */
#pragma once

#include "fuzz/fuzz_target.h"

/* Makes one change in place, and returns the new size, which is at most `room`. The seed is erand48's. */
size_t mutate(const FuzzTarget *target, char *text, size_t size, size_t room, unsigned short seed[3]);
