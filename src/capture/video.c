#include "capture/video.h"

#include "platform/interrupt.h"
#include "platform/path.h"
#include "platform/process.h"
#include "platform/text.h"

#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_ARGUMENTS = 64, WORD_SIZE = 32, PIXEL_BYTES = 4, GIF_TICKS = 100 /* a second */ };

/* For an encoder with no constant-quality mode. Glitter and foam need more bits than most footage. */
static const double BITS_PER_PIXEL = 0.4, MIN_BIT_RATE = 5e5, MAX_BIT_RATE = 2e8;

/* The pixels are sRGB, which has BT.709's primaries. Left to itself, ffmpeg would convert them by BT.601 and
 * not say so, and players would shift the colours. */
static const char TO_YUV[] =
    "vflip,scale=out_color_matrix=bt709:out_range=tv:flags=bicubic+accurate_rnd+full_chroma_inp,"
    "format=yuv420p,setparams=range=tv:colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1";

struct Video {
    VideoDesc desc;
    char path[FILE_PATH_SIZE];
    VideoFormat format;
    Process *ffmpeg;
    int frames;
    AtomicFile file;
    /* A GIF's palette is known only after its last frame, so the frames are spooled to disk until then. */
    AtomicFile spool, palette;
};

typedef struct {
    const char *words[MAX_ARGUMENTS];
    int count;
} Arguments;

/* With "file:" in front, ffmpeg cannot take a name for an option or a URL. */
typedef struct {
    char text[sizeof "file:" + FILE_PATH_SIZE];
} FileUrl;

#define ADD(arguments, ...) add(arguments, (const char *const[]){__VA_ARGS__, NULL})

static void add(Arguments *arguments, const char *const *words) {
    while (*words) arguments->words[arguments->count++] = *words++;
}

static FileUrl url_of(const AtomicFile *temp) {
    FileUrl url;
    snprintf(url.text, sizeof url.text, "file:%s", temp->temporary);
    return url;
}

static Arguments common_arguments(void) {
    Arguments arguments = {0};
    ADD(&arguments, "ffmpeg", "-nostdin", "-loglevel", "error", "-xerror", "-y");
    return arguments;
}

VideoFormat video_format(const char *path) {
    static const char *const EXTENSIONS[] = {".mp4", ".webm", ".gif", ".png"};
    VideoFormat format = 0;
    while (format < VIDEO_UNKNOWN && !path_has_extension(path, EXTENSIONS[format])) format++;
    return format;
}

static bool run(Video *video, const Arguments *arguments, Error *error) {
    video->ffmpeg = process_start(arguments->words);
    if (video->ffmpeg) return true;
    if (errno != ENOENT) return error_system(error, "cannot start ffmpeg: %s", strerror(errno));
    return error_system(error,
                        "video needs the ffmpeg program, which was not found on the PATH. Install it, or "
                        "record numbered PNGs with `swell record SCENE -o frames/%%04d.png`");
}

static bool await(Video *video, bool wrote_all, Error *error) {
    int interrupts = interrupt_count();
    bool ended = false;
    while (!ended && interrupt_count() == interrupts) ended = process_has_ended(video->ffmpeg);
    ProcessOutcome outcome = process_destroy(video->ffmpeg);
    video->ffmpeg = NULL;
    if (!ended) return error_system(error, "interrupted: %s was not written", video->path);

    /* Before version 6.1, ffmpeg can fail to write the end of a file and still exit with 0. */
    if (wrote_all && outcome.status == 0 && !strstr(outcome.text, "Error ")) return true;
    error_system(error, "cannot write %.800s: ffmpeg ", video->path);
    if (outcome.status < 0)
        text_append(error->text, sizeof error->text, "was ended by signal %d", -outcome.status);
    else if (outcome.status > 0)
        text_append(error->text, sizeof error->text, "failed with status %d", outcome.status);
    else
        text_append(error->text, sizeof error->text, "stopped early");
    const char *said = text_trim(outcome.text);
    if (said[0]) text_append(error->text, sizeof error->text, ":\n%s", said);
    return false;
}

/* Encodes a test frame, because a distribution may list an encoder but ship only a stub of it. */
static bool can_encode(const char *encoder) {
    static const unsigned char BLACK[32 * 32] = {0};
    Arguments arguments = common_arguments();
    ADD(&arguments, "-f", "rawvideo", "-pixel_format", "gray", "-video_size", "32x32", "-i", "pipe:0");
    ADD(&arguments, "-pix_fmt", "yuv420p", "-c:v", encoder, "-f", "null", "-");
    Video trial = {.ffmpeg = process_start(arguments.words)};
    return trial.ffmpeg && await(&trial, process_write(trial.ffmpeg, BLACK, sizeof BLACK), &(Error){0});
}

/* x264 is left out of some builds for its licence, and MPEG-4 Part 2 is ffmpeg's own. If nothing works, the
 * failure is left for the real run to explain. */
static void add_mp4_encoder(Arguments *arguments, const char *bit_rate) {
    bool has_x264 = can_encode("libx264");
    if (!has_x264 && can_encode("libopenh264")) {
        ADD(arguments, "-c:v", "libopenh264", "-b:v", bit_rate);
    } else if (!has_x264 && can_encode("mpeg4")) {
        fputs("Notice: this ffmpeg has no H.264 encoder (libx264 or libopenh264), so the video is MPEG-4 "
              "Part 2, which browsers do not play.\n",
              stderr);
        ADD(arguments, "-c:v", "mpeg4", "-q:v", "2");
    } else {
        ADD(arguments, "-c:v", "libx264", "-preset", "faster", "-crf", "18");
    }
}

static bool start_encoder(Video *video, Error *error) {
    char size[WORD_SIZE];
    snprintf(size, sizeof size, "%dx%d", video->desc.width, video->desc.height);
    NumberText fps = text_from_number(video->desc.fps);
    double pixel_rate = video->desc.fps * video->desc.width * video->desc.height;
    NumberText bit_rate =
        text_from_number(round(fmin(MIN_BIT_RATE + BITS_PER_PIXEL * pixel_rate, MAX_BIT_RATE)));
    FileUrl file = url_of(&video->file), spool = url_of(&video->spool), palette = url_of(&video->palette);

    Arguments arguments = common_arguments();
    ADD(&arguments, "-f", "rawvideo", "-pixel_format", "rgb0", "-video_size", size, "-framerate", fps.text);
    ADD(&arguments, "-i", "pipe:0");
    if (video->format == VIDEO_MP4) {
        add_mp4_encoder(&arguments, bit_rate.text);
        ADD(&arguments, "-vf", TO_YUV, "-movflags", "+faststart", "-f", "mp4", file.text);
    } else if (video->format == VIDEO_WEBM) {
        ADD(&arguments, "-vf", TO_YUV, "-c:v", "libvpx-vp9", "-crf", "24", "-b:v", "0", "-cpu-used", "4");
        ADD(&arguments, "-row-mt", "1", "-f", "webm", file.text);
    } else {
        ADD(&arguments, "-vf", "vflip,format=gbrp", "-c:v", "ffvhuff", "-f", "nut", spool.text);
        ADD(&arguments, "-vf", "palettegen", "-c:v", "png", "-f", "image2pipe", palette.text);
    }
    return run(video, &arguments, error);
}

Video *video_start(VideoDesc desc, Error *error) {
    Video *video = checked_calloc(1, sizeof *video, error);
    if (!video) return NULL;
    video->desc = desc;
    video->format = video_format(desc.path);
    snprintf(video->path, sizeof video->path, "%s", desc.path);
    bool opened = atomic_file_open(&video->file, desc.path, error) &&
                  (video->format != VIDEO_GIF || (atomic_file_open(&video->spool, desc.path, error) &&
                                                  atomic_file_open(&video->palette, desc.path, error)));
    if (opened && start_encoder(video, error)) return video;
    video_destroy(video);
    return NULL;
}

bool video_write(Video *video, const unsigned char *pixels, Error *error) {
    video->frames++;
    size_t size = (size_t)video->desc.width * video->desc.height * PIXEL_BYTES;
    return process_write(video->ffmpeg, pixels, size) || await(video, false, error);
}

static bool make_gif(Video *video, Error *error) {
    FileUrl file = url_of(&video->file), spool = url_of(&video->spool), palette = url_of(&video->palette);
    /* Delays are whole ticks, and vary to keep time. The last makes the total exact. */
    double ticks = GIF_TICKS / video->desc.fps;
    NumberText last = text_from_number(round(video->frames * ticks) - round((video->frames - 1) * ticks));

    Arguments arguments = common_arguments();
    ADD(&arguments, "-f", "nut", "-i", spool.text, "-f", "png_pipe", "-i", palette.text);
    /* Ordered dithering is stable between frames, where error diffusion would crawl over the sky. */
    ADD(&arguments, "-lavfi", "paletteuse=dither=bayer:bayer_scale=3", "-final_delay", last.text);
    ADD(&arguments, "-f", "gif", file.text);
    return run(video, &arguments, error) && await(video, true, error);
}

bool video_finish(Video *video, Error *error) {
    return await(video, true, error) && (video->format != VIDEO_GIF || make_gif(video, error));
}

bool video_commit(Video *video, const char *other_path, Error *error) {
    if (other_path) snprintf(video->file.target, sizeof video->file.target, "%s", other_path);
    return atomic_file_commit(&video->file, error);
}

void video_destroy(Video *video) {
    if (!video) return;
    if (video->ffmpeg) process_destroy(video->ffmpeg);
    atomic_file_discard(&video->file);
    atomic_file_discard(&video->spool);
    atomic_file_discard(&video->palette);
    free(video);
}
