/* The measured spectra that have been read, by their paths. Call all of this on the main thread.
 *
 * A spectrum's arrays never dangle. They lie in one of a few buffers, which are reused and never freed, and
 * keep their values at least until the next file has been read. */
#pragma once

#include "platform/error.h"
#include "waves/swell.h"

/* Reads a wind.spectrum, unless the store has the file as it is now. An empty path needs nothing. A failure
 * leaves the last good version in the store. */
bool spectra_load(const char *path, Error *error);

/* The sea in that file as it was last read, or NULL. It never touches the disk. */
const SwellWind *spectra_find(const char *path);

/* Its SwellSpectrum.id, which is another for each version of each file, or 0. */
unsigned spectra_id(const char *path);
