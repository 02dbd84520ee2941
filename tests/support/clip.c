#include "support/clip.h"

#include "platform/file.h"
#include "support/program.h"

#include <stdio.h>
#include <string.h>

Clip clip_read(const char *path, const char *first_frame) {
    char url[FILE_PATH_SIZE];
    snprintf(url, sizeof url, "file:%s", path);
    /* A checksum is printed for each frame. A NULL name ends the arguments early. */
    Outcome outcome = program_run(
        &(Launch){.program = "/usr/bin/env",
                  ARGUMENTS("ffmpeg", "-hide_banner", "-xerror", "-y", "-i", url, "-vsync", "passthrough",
                            "-f", "framecrc", "-", first_frame ? "-frames:v" : NULL, "1", "-sws_flags",
                            "accurate_rnd+full_chroma_int", first_frame)});
    if (outcome.status != 0) fail_msg("ffmpeg cannot read %s:\n%.900s", path, outcome.err);
    Clip clip = {0};
    for (const char *line = outcome.out; (line = strstr(line, "\n0,")); line++) clip.frames++;
    snprintf(clip.report, sizeof clip.report, "%s", outcome.err);
    return clip;
}
