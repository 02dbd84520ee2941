#include "output/picture.h"

#include "platform/file.h"

#include <stb_image_write.h>
#include <stdlib.h>

enum { CHANNELS = 3 };

/* OpenGL starts at the bottom row, and image files at the top. */
static void flip_rows(unsigned char *pixels, size_t stride, int height) {
    for (int y = 0; y < height / 2; y++) {
        unsigned char *top = pixels + y * stride, *bottom = pixels + (height - 1 - y) * stride;
        for (size_t i = 0; i < stride; i++) {
            unsigned char byte = top[i];
            top[i] = bottom[i];
            bottom[i] = byte;
        }
    }
}

static unsigned char *read_pixels(int width, int height, Error *error) {
    size_t stride = (size_t)width * CHANNELS;
    unsigned char *pixels = calloc(height, stride);
    if (!pixels) {
        error_system(error, "out of memory for a picture of %d x %d", width, height);
        return NULL;
    }
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glReadPixels(0, 0, width, height, GL_RGB, GL_UNSIGNED_BYTE, pixels);
    flip_rows(pixels, stride, height);
    return pixels;
}

unsigned char *picture_render(Renderer *renderer, const Frame *frame, int width, int height, Error *error) {
    Target target = {0};
    unsigned char *pixels = NULL;
    if (target_shape(&target, (TargetShape){.width = width, .height = height, .format = GL_RGBA8}, error) &&
        renderer_draw(renderer, frame, &target, error)) {
        target_bind(&target);
        pixels = read_pixels(width, height, error);
    }
    target_destroy(&target);
    return pixels;
}

typedef struct {
    const char *path;
    Error *error;
    bool written;
} PngFile;

/* stb hands over a PNG in one piece. */
static void write_png(void *user, void *bytes, int size) {
    PngFile *file = user;
    file->written = file_write(file->path, bytes, size, file->error);
}

bool picture_save(Easel *easel, const Panes *panes, const char *path, Error *error) {
    int width = panes->width, height = panes->height;
    Target target = {0};
    unsigned char *pixels =
        easel_draw(easel, panes, &target, error) ? read_pixels(width, height, error) : NULL;
    target_destroy(&target);
    if (!pixels) return false;
    PngFile file = {.path = path, .error = error};
    if (!stbi_write_png_to_func(write_png, &file, width, height, CHANNELS, pixels, width * CHANNELS))
        error_system(error, "out of memory while making %s", path);
    free(pixels);
    return file.written;
}
