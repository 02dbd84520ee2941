/* A video, as ffmpeg reads it back. */
#pragma once

typedef struct {
    int frames;
    char report[4096]; /* what ffmpeg says of its length and streams */
} Clip;

/* Decodes all of it, and fails the test if it cannot. Its first frame is saved as a PNG, if that has a name.
 */
Clip clip_read(const char *path, const char *first_frame);
