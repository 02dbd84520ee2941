/* The kinds of PNG and JPEG that other programs write, each against what ffmpeg sees in it. */
#include "support/program.h"

#include "gpu/image.h"
#include "platform/text.h"

#include <stdlib.h>

/* Decoders spread a JPEG's coarse colour over its pixels in different ways. */
enum { CHANNELS = 4, MAX_APART = 3 };

static const struct {
    const char *name, *options;
} KINDS[] = {{"palette.png", "-pix_fmt pal8"},       {"deep.png", "-pix_fmt rgb48be"},
             {"deep_grey.png", "-pix_fmt gray16be"}, {"grey_alpha.png", "-pix_fmt ya8"},
             {"one_bit.png", "-pix_fmt monob"},      {"interlaced.png", "-pix_fmt rgba -flags +ildct"},
             {"420.jpg", "-pix_fmt yuvj420p"},       {"422.jpg", "-pix_fmt yuvj422p"},
             {"444.jpg", "-pix_fmt yuvj444p"}};
enum { KIND_COUNT = sizeof KINDS / sizeof *KINDS };

/* Writes each kind, and then as NAME.png the plain RGB that ffmpeg reads from it. */
static void write_kinds(void) {
    char line[4096] = "ffmpeg -v error -f lavfi -i \"color=s=61x35,format=gbrp,geq=r=4*X:g=7*Y:b=200-2*X\"";
    for (int i = 0; i < KIND_COUNT; i++)
        text_append(line, sizeof line, " -frames:v 1 %s %s", KINDS[i].options, KINDS[i].name);
    text_append(line, sizeof line, " && ffmpeg -v error");
    for (int i = 0; i < KIND_COUNT; i++) text_append(line, sizeof line, " -i %s", KINDS[i].name);
    for (int i = 0; i < KIND_COUNT; i++)
        text_append(line, sizeof line,
                    " -map %d -sws_flags bilinear+full_chroma_int+accurate_rnd -pix_fmt rgb24 %s.png", i,
                    KINDS[i].name);
    program_shell(line);
}

static void each_kind_reads_as_ffmpeg_shows_it(void **state) {
    (void)state;
    write_kinds();
    for (int i = 0; i < KIND_COUNT; i++) {
        char plain[64] = "";
        text_append(plain, sizeof plain, "%s.png", KINDS[i].name);
        Image ours = {0}, theirs = {0};
        Error error;
        assert_done(image_read(&ours, KINDS[i].name, IMAGE_MAX_SIDE, &error) &&
                        image_read(&theirs, plain, IMAGE_MAX_SIDE, &error),
                    error);
        assert_true(ours.width == theirs.width && ours.height == theirs.height);
        int count = ours.width * ours.height * CHANNELS;
        double apart = 0;
        for (int c = 0; theirs.pixels && c < count; c++)
            apart += (double)abs(ours.pixels[c] - theirs.pixels[c]) / count;
        if (apart > MAX_APART) fail_msg("%s is %.1f steps out", KINDS[i].name, apart);
        free(ours.pixels);
        free(theirs.pixels);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {scratch_test(each_kind_reads_as_ffmpeg_shows_it)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
