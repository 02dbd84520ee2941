#include "capture/video_frames.h"

#include "platform/path.h"
#include "platform/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_DIGITS = 16 };

/* The next % that is followed by any digits and a d, or NULL. */
static const char *find_number(const char *text) {
    while ((text = strchr(text, '%')) && text[1 + strspn(text + 1, "0123456789")] != 'd') text++;
    return text;
}

bool video_frames_parse(VideoFrames *frames, const char *pattern, Error *error) {
    if (strlen(pattern) + MAX_DIGITS >= FILE_PATH_SIZE)
        return error_input(error, "the path is too long: the limit is %d bytes",
                           FILE_PATH_SIZE - MAX_DIGITS - 1);
    const char *number = find_number(path_name(pattern));
    if (!number || find_number(number + 1))
        return error_input(
            error, "\"%.1500s\" needs one place for the frame's number in its name, as in frames/%%04d.png",
            pattern);
    char *end;
    long digits = strtol(number + 1, &end, 10);
    if (digits > MAX_DIGITS)
        return error_input(error, "\"%.1500s\" asks for too many digits: the limit is %d", pattern,
                           MAX_DIGITS);
    frames->digits = (int)digits;
    snprintf(frames->before, sizeof frames->before, "%.*s", (int)(number - pattern), pattern);
    snprintf(frames->after, sizeof frames->after, "%s", end + 1);
    return true;
}

void video_frames_name(const VideoFrames *frames, int number, char path[FILE_PATH_SIZE]) {
    path[0] = '\0';
    text_append(path, FILE_PATH_SIZE, "%s%0*d%s", frames->before, frames->digits, number, frames->after);
}

int video_frames_count_from(const VideoFrames *frames, int first) {
    char path[FILE_PATH_SIZE];
    for (int count = 0;; count++) {
        video_frames_name(frames, first + count, path);
        if (!file_stamp(path)) return count;
    }
}
