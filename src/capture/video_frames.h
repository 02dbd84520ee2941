/* Names of numbered PNGs, from a pattern such as frames/%04d.png, which never reaches printf. */
#pragma once

#include "platform/file.h"

typedef struct {
    char before[FILE_PATH_SIZE], after[FILE_PATH_SIZE];
    int digits;
} VideoFrames;

/* The file's name must hold one %d or %0Nd. Any other % in the path stands for itself. */
bool video_frames_parse(VideoFrames *frames, const char *pattern, Error *error);

void video_frames_name(const VideoFrames *frames, int number, char path[FILE_PATH_SIZE]);

/* How many files there are in an unbroken run from this number on. */
int video_frames_count_from(const VideoFrames *frames, int first);
