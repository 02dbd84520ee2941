/* `swell record`, as a user runs it. The videos are read back with ffmpeg. */
#include "support/program.h"

#include "platform/file.h"
#include "support/clip.h"
#include "support/xvfb.h"

#include <fcntl.h>
#include <math.h>
#include <signal.h>
#include <stb_image.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { CHANNELS = 3 };
#define SMALL "--size", "63x35", "--res", "24"
#define RECORD "record", "fold", SMALL

typedef struct {
    double mean;       /* of the differences' sizes, in steps of 255 */
    double worst_bias; /* the largest mean difference of a channel */
} Difference;

static Difference difference(const char *a, const char *b) {
    int widths[2], heights[2];
    unsigned char *first = stbi_load(a, &widths[0], &heights[0], NULL, CHANNELS);
    unsigned char *second = stbi_load(b, &widths[1], &heights[1], NULL, CHANNELS);
    assert_true(first && second && widths[0] == widths[1] && heights[0] == heights[1]);
    int pixels = widths[0] * heights[0];
    double mean = 0, bias[CHANNELS] = {0};
    for (int i = 0; first && second && i < pixels * CHANNELS; i++) {
        mean += (double)abs(first[i] - second[i]) / (pixels * CHANNELS);
        bias[i % CHANNELS] += (double)(first[i] - second[i]) / pixels;
    }
    stbi_image_free(first);
    stbi_image_free(second);
    return (Difference){mean, fmax(fabs(bias[0]), fmax(fabs(bias[1]), fabs(bias[2])))};
}

static void each_png_is_what_render_draws_at_its_time(void **state) {
    (void)state;
    Outcome outcome = swell_try(RECORD, "--set", "camera.orbit=20", "--time", "7", "--seconds", "3", "--fps",
                                "4", "-o", "100%d/new/%s%n%03d.png");
    assert_int_equal(outcome.status, 0);
    assert_string_equal(outcome.out, "");
    assert_contains(outcome.err, " left\n");
    assert_null(strchr(outcome.err, '\r'));
    swell("render", "fold", SMALL, "--quality", "high", "--set", "camera.orbit=20", "--time", "9.75", "-o",
          "last.png");
    assert_near(difference("last.png", "100%d/new/%s%n011.png").mean, 0, 0);
    assert_true(difference("last.png", "100%d/new/%s%n010.png").mean > 1);
    assert_int_equal(file_stamp("100%d/new/%s%n012.png"), 0);
}

static void videos_have_the_frames_length_and_colours_asked_for(void **state) {
    (void)state;
    const char *const paths[] = {"-a: %d.mp4", "pipe:1.webm", "b;'c'.GIF"};
    const char *const colour = "water.emission=#ff2000", *const small = "64x36";
    swell("render", "fold", SMALL, "--quality", "high", "--size", small, "--set", colour, "-o", "render.png");
    for (size_t i = 0; i < sizeof paths / sizeof *paths; i++) {
        swell(RECORD, "--size", i == 0 ? "63x35" : small, "--set", colour, "--seconds", "0.2", "--fps", "30",
              "-o", paths[i]);
        Clip clip = clip_read(paths[i], "first.png");
        assert_int_equal(clip.frames, 6);
        assert_contains(clip.report, "Duration: 00:00:00.20");
        if (i < 2) assert_contains(clip.report, "yuv420p(tv, bt709/bt709");
        assert_between(difference("first.png", "render.png").mean, 0, 8);
        assert_between(difference("first.png", "render.png").worst_bias, 0, 2);
    }
    assert_int_equal(scratch_count(), 5);
}

static void a_loop_is_recorded_once_with_notices_of_all_that_would_spoil_it(void **state) {
    (void)state;
    scratch_write("4.png", "stale");
    scratch_write("5.png", "stale");
    Outcome outcome =
        swell_try(RECORD, "--set", "sea.loop=1.1", "--set", "camera.orbit=1", "--fps", "4", "-o", "%d.png");
    assert_int_equal(outcome.status, 0);
    const char *const notices[] = {"too short", "camera.orbit", "cut into 4", "4.png to 5.png are left"};
    for (size_t i = 0; i < sizeof notices / sizeof *notices; i++) assert_contains(outcome.err, notices[i]);
    assert_int_equal(scratch_count(), 6);
    assert_file_holds("4.png", "stale");
}

static void bad_requests_are_refused_with_the_limit(void **state) {
    (void)state;
    assert_failure(swell_try(RECORD), 2, "-o must name");
    assert_failure(swell_try(RECORD, "-o", "a.avi"), 2, ".mp4, .webm or .gif");
    assert_failure(swell_try(RECORD, "-o", "a.png"), 2, "%04d.png");
    assert_failure(swell_try(RECORD, "-o", "%d%d.png"), 2, "one place");
    assert_failure(swell_try(RECORD, "-o", "%099999999999d.png"), 2, "limit is 16");
    assert_failure(swell_try(RECORD, "-o", "a.gif", "--fps", "60"), 2, "limit is 50");
    assert_failure(swell_try(RECORD, "-o", "a.mp4", "--fps", "0"), 2, "0.1 to 1000");
    assert_failure(swell_try(RECORD, "-o", "a.mp4", "--seconds", "nan"), 2, "to 86400");
    assert_failure(swell_try(RECORD, "-o", "a.mp4", "--seconds", "86400"), 2, "limit is 1000000");
    assert_failure(swell_try(RECORD, "-o", "none/a.mp4"), 2, "No such file");
    assert_int_equal(scratch_count(), 0);
}

static void a_failure_says_why_and_keeps_the_old_file(void **state) {
    (void)state;
    scratch_write("old.mp4", "old");
    Launch launch = {ARGUMENTS(RECORD, "--seconds", "0.2", "-o", "old.mp4"), .variable = "PATH",
                     .value = "."};
    assert_failure(program_run(&launch), 1, "ffmpeg program, which was not found");

    scratch_write("ffmpeg", "#!/bin/sh\necho out of luck >&2\nkill -KILL $$\n");
    assert_int_equal(chmod("ffmpeg", S_IRWXU), 0);
    assert_failure(program_run(&launch), 1, "ffmpeg was ended by signal 9:\nout of luck");

    /* Room for the messages, and not for the video. */
    launch.variable = NULL;
    launch.largest_file = 1500;
    assert_failure(program_run(&launch), 1, "File too large");
    assert_file_holds("old.mp4", "old");
    assert_int_equal(scratch_count(), 2);
}

static bool log_has(const char *text) {
    char *log = scratch_read("log");
    bool has = strstr(log, text);
    free(log);
    return has;
}

static pid_t start_a_long_recording(const char *path) {
    scratch_write("log", "");
    int log = open("log", O_RDWR | O_APPEND);
    Launch launch = {ARGUMENTS(RECORD, "--seconds", "9000", "-o", path)};
    pid_t process = program_start(&launch, (int[]){log, log, log});
    close(log);
    wait_until(log_has("Frame 1 of"));
    return process;
}

static void interrupt_a_recording(int signal) {
    pid_t process = start_a_long_recording("sea.mp4");
    kill(process, signal);
    assert_int_equal(program_wait(process), 1);
    assert_true(log_has("interrupted"));
}

static void an_interrupt_leaves_a_playable_file_and_spares_an_old_one(void **state) {
    (void)state;
    interrupt_a_recording(SIGINT);
    assert_true(clip_read("sea.mp4", NULL).frames >= 1);
    uint64_t stamp = file_stamp("sea.mp4");
    interrupt_a_recording(SIGTERM);
    assert_true(clip_read("sea-part-001.mp4", NULL).frames >= 1);
    assert_int_equal(file_stamp("sea.mp4"), stamp);
    assert_int_equal(scratch_count(), 3);
}

static void a_killed_recording_leaves_nothing_behind(void **state) {
    (void)state;
    scratch_write("sea.gif", "old");
    pid_t process = start_a_long_recording("sea.gif");
    kill(process, SIGKILL);
    assert_int_equal(program_wait(process), -1);
    wait_until(scratch_count() == 2);
    assert_file_holds("sea.gif", "old");
}

static void an_ffmpeg_with_no_h264_still_makes_an_mp4(void **state) {
    (void)state;
    program_shell(
        "printf '%s\\n' '#!/bin/sh' 'case $* in *libx264*|*libopenh264*) echo Unknown encoder; exit 1; esac' "
        "\"exec '$(command -v ffmpeg)' \"'\"$@\"' > ffmpeg && chmod +x ffmpeg");
    Launch launch = {ARGUMENTS(RECORD, "--seconds", "0.2", "-o", "sea.mp4"), .variable = "PATH",
                     .value = "."};
    assert_failure(program_run(&launch), 0, "no H.264 encoder");
    Clip clip = clip_read("sea.mp4", NULL);
    assert_int_equal(clip.frames, 6);
    assert_contains(clip.report, "mpeg4");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(each_png_is_what_render_draws_at_its_time),
        scratch_test(videos_have_the_frames_length_and_colours_asked_for),
        scratch_test(a_loop_is_recorded_once_with_notices_of_all_that_would_spoil_it),
        scratch_test(bad_requests_are_refused_with_the_limit),
        scratch_test(a_failure_says_why_and_keeps_the_old_file),
        scratch_test(an_interrupt_leaves_a_playable_file_and_spares_an_old_one),
        scratch_test(a_killed_recording_leaves_nothing_behind),
        scratch_test(an_ffmpeg_with_no_h264_still_makes_an_mp4),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
