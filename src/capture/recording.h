/* Records frames to a video or numbered PNGs. While one frame is drawn, the one before is read back through a
 * pixel buffer object, and earlier ones are encoded on other threads. */
#pragma once

#include "capture/video.h"
#include "gpu/target.h"
#include "platform/file.h"

typedef struct Recording Recording;

/* For PNGs, it makes the folders that are missing. */
Recording *recording_start(VideoDesc desc, Error *error);

/* Adds the picture, from its bottom left corner. It may report the failure of an earlier frame. */
bool recording_add(Recording *recording, const Target *picture, Error *error);

/* Waits until all is on disk. */
bool recording_finish(Recording *recording, Error *error);

/* The same for a video, but under a new name in the same folder, as file_create_numbered makes it. */
bool recording_finish_numbered(Recording *recording, const char *stem, const char *extension,
                               char path[FILE_PATH_SIZE], Error *error);

/* Leaves nothing of a video that was not finished. It takes NULL. */
void recording_destroy(Recording *recording);
