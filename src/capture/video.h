/* An MP4, WebM or GIF, made by piping frames to the ffmpeg program. No OpenGL. */
#pragma once

#include "platform/error.h"

typedef enum { VIDEO_MP4, VIDEO_WEBM, VIDEO_GIF, VIDEO_FRAMES, VIDEO_UNKNOWN } VideoFormat;

typedef struct {
    const char *path;
    int width, height; /* even, for an MP4 */
    double fps;
} VideoDesc;

typedef struct Video Video;

/* By the extension. VIDEO_FRAMES is numbered PNGs, which are for video_frames.h. */
VideoFormat video_format(const char *path);

/* Nothing at the path changes until video_commit succeeds. */
Video *video_start(VideoDesc desc, Error *error);

/* Takes RGBA bytes, bottom row first. After a failure of either, only destroy it. */
bool video_write(Video *video, const unsigned char *pixels, Error *error);

/* Waits for ffmpeg, unless interrupted. */
bool video_finish(Video *video, Error *error);

/* Puts the finished video in place. `other_path`, if not NULL, is a name in the same folder to use. */
bool video_commit(Video *video, const char *other_path, Error *error);

/* Leaves nothing of a video that was not committed. */
void video_destroy(Video *video);
