/* The users' coasts that have been read, by their paths. Call all of this on the main thread.
 *
 * A map's `depths` never dangle. They lie in one of a few buffers, each with room for the largest map, which
 * are reused and never freed. So a copy of a sea may be kept and queried for any length of time.
 *
 * They keep their values while they are held, and in any case until the next file has been read. After that,
 * a map that has been replaced by a newer version, or has gone longest without coast_bed, may give its buffer
 * to another. An old copy then reads the other's depths, and coast_bed gives a different `id`. */
#pragma once

#include "scene/height_grid.h"
#include "scene/scene.h"

/* The scene's bed.file, as it was last read. With no such file in the store it is level sand. */
SwellBed coast_bed(const Scene *scene);

/* What was read from the scene's bed.file. NULL if its bed is not a map, or the file is not in the store. */
const HeightGrid *coast_find(const Scene *scene);

/* Of the cells that have data, in metres. The scene's map must be in the store. */
void coast_height_range(const Scene *scene, double *lowest, double *highest);

/* The file_stamp of the version that the store has, or 0. */
uint64_t coast_stamp(const char *path);

/* Keeps the depths with this SwellMap.id as they are, as for another thread to read, until as many releases.
 * Both do nothing for an id that is not a coast's, such as the beach's or 0. */
void coast_hold(unsigned id);
void coast_release(unsigned id);

/* Reads the scene's map, unless the store has the file as it is now. A scene with another bed needs nothing.
 * A failure leaves the store as it was. */
bool coast_load(const Scene *scene, Error *error);

/* Reads a file on another thread, unless the store has it as it is now. Ask again until the answer is not
 * COAST_READING. */
typedef enum { COAST_READY, COAST_READING, COAST_FAILED } CoastState;
CoastState coast_request(const char *path, Error *error);

/* Whether that thread is at work, and waiting until it is not. */
bool coast_is_reading(void);
void coast_wait(void);

/* Whether the bed is a map, now or at any key. */
bool coast_is_used(const Scene *scene);
