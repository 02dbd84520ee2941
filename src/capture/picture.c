#include "capture/picture.h"

#include "gpu/check.h"
#include "platform/file.h"

#include <png_encode.h>
#include <stdlib.h>
#include <string.h>

enum { FILE_CHANNELS = 3, GL_CHANNELS = 4 };

static unsigned char *allocate(int width, int height, int channels, Error *error) {
    unsigned char *pixels = calloc((size_t)width * height, channels);
    if (!pixels) error_system(error, "out of memory for a picture of %d x %d", width, height);
    return pixels;
}

static unsigned char *read_pixels(const Target *target, Error *error) {
    int width = target->desc.width, height = target->desc.height;
    unsigned char *pixels = allocate(width, height, GL_CHANNELS, error);
    target_bind(target);
    if (pixels) glReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    if (pixels && gpu_check("a picture", error)) return pixels;
    free(pixels);
    return NULL;
}

/* OpenGL starts at the bottom row, and image files at the top. */
static unsigned char *flip_to_rgb(const unsigned char *pixels, int width, int height, Error *error) {
    unsigned char *ordered = allocate(width, height, FILE_CHANNELS, error), *to = ordered;
    for (int y = height - 1; ordered && y >= 0; y--)
        for (int x = 0; x < width; x++, to += FILE_CHANNELS)
            memcpy(to, pixels + ((size_t)y * width + x) * GL_CHANNELS, FILE_CHANNELS);
    return ordered;
}

bool picture_write(const unsigned char *pixels, int width, int height, const char *path, Error *error) {
    unsigned char *ordered = flip_to_rgb(pixels, width, height, error);
    if (!ordered) return false;
    int size;
    unsigned char *png = png_encode(ordered, width, height, FILE_CHANNELS, &size);
    free(ordered);
    bool written =
        png ? file_write(path, png, size, error) : error_system(error, "out of memory while making %s", path);
    free(png);
    return written;
}

bool picture_save(Compositor *compositor, const Panes *panes, const char *path, Error *error) {
    Target target = {0};
    unsigned char *pixels =
        compositor_draw(compositor, panes, &target, error) ? read_pixels(&target, error) : NULL;
    target_destroy(&target);
    bool written = pixels && picture_write(pixels, panes->width, panes->height, path, error);
    free(pixels);
    return written;
}
