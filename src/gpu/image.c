#include "gpu/image.h"

#include "gpu/mipmaps.h"
#include "platform/file.h"

#include <errno.h>
#include <stb_image.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { COLOURS = 3, BACKDROP = 128, OPAQUE_ALPHA = 255 };

typedef unsigned char Pixel[IMAGE_CHANNELS];

static size_t pixel_count(const Image *image) {
    return (size_t)image->width * image->height;
}

static bool out_of_memory(const char *name, Error *error) {
    return error_system(error, "%s: out of memory for the image", name);
}

/* From grey, grey and alpha, or RGB, in place and back to front. stb_image's own conversion would raise peak
 * memory. Frees the pixels on failure. */
static bool widen_to_rgba(Image *image, int channels) {
    if (channels == IMAGE_CHANNELS) return true;
    unsigned char *pixels = realloc(image->pixels, pixel_count(image) * sizeof(Pixel));
    if (!pixels) free(image->pixels);
    image->pixels = pixels;
    size_t step = channels == COLOURS;
    for (size_t i = pixel_count(image); pixels && i-- > 0;) {
        const unsigned char *from = pixels + i * channels;
        const Pixel pixel = {from[0], from[step], from[2 * step], channels == 2 ? from[1] : OPAQUE_ALPHA};
        memcpy(pixels + i * sizeof pixel, pixel, sizeof pixel);
    }
    return pixels;
}

static bool check_header(const char *name, const stbi_uc *data, size_t size, int max_side, Error *error) {
    if (max_side > IMAGE_MAX_SIDE) max_side = IMAGE_MAX_SIDE;
    int width, height, channels;
    errno = 0; /* stb_image gives no reason, or an old one, for some of the allocations that fail */
    if (!stbi_info_from_memory(data, (int)size, &width, &height, &channels))
        return errno == ENOMEM ? out_of_memory(name, error)
                               : error_input(error, "%s: not a PNG or JPEG of at most %d x %d pixels", name,
                                             max_side, max_side);
    return (width <= max_side && height <= max_side) ||
           error_input(error, "%s: the image is %d x %d pixels, and the limit is %d a side", name, width,
                       height, max_side);
}

static bool decoding_failed(const char *name, Error *error) {
    if (errno == ENOMEM) return out_of_memory(name, error);
    return error_input(error, "%s: the image is damaged or cut short (%s)", name, stbi_failure_reason());
}

bool image_decode(Image *image, const char *name, const char *bytes, size_t size, int max_side,
                  Error *error) {
    const stbi_uc *data = (const stbi_uc *)bytes;
    int channels;
    if (!check_header(name, data, size, max_side, error)) return false;
    image->pixels = stbi_load_from_memory(data, (int)size, &image->width, &image->height, &channels, 0);
    if (!image->pixels) return decoding_failed(name, error);
    return widen_to_rgba(image, channels) || out_of_memory(name, error);
}

static size_t read_short(const unsigned char *at, bool big_endian) {
    return big_endian ? (size_t)at[0] << 8 | at[1] : (size_t)at[1] << 8 | at[0];
}

/* The orientation, 1 to 8, in the first directory of a TIFF header. */
static int tiff_orientation(const unsigned char *tiff, size_t size) {
    enum { HEADER = 8, ENTRY = 12, VALUE_AT = 8, ORIENTATION_TAG = 0x112 };
    if (size < HEADER) return 1;
    bool big = tiff[0] == 'M';
    size_t at = read_short(tiff + (big ? 6 : 4), big); /* the low half: a JPEG segment is under 64 KB */
    size_t entries = at + 2 <= size ? read_short(tiff + at, big) : 0;
    for (at += 2; entries > 0 && at + ENTRY <= size; entries--, at += ENTRY)
        if (read_short(tiff + at, big) == ORIENTATION_TAG) return (int)read_short(tiff + at + VALUE_AT, big);
    return 1;
}

static int jpeg_orientation(const unsigned char *jpeg, size_t size) {
    enum { MARKER = 0xFF, APP1 = 0xE1, TIFF_AT = 10 };
    for (size_t at = 2; at + TIFF_AT < size && jpeg[0] == MARKER && jpeg[at] == MARKER;
         at += 2 + read_short(jpeg + at + 2, true))
        if (jpeg[at + 1] == APP1 && memcmp(jpeg + at + 4, "Exif", 4) == 0)
            return tiff_orientation(jpeg + at + TIFF_AT, size - at - TIFF_AT);
    return 1;
}

static void composite_over_grey(Image *image) {
    Pixel *pixels = (Pixel *)image->pixels;
    for (size_t i = 0; i < pixel_count(image); i++) {
        int alpha = pixels[i][COLOURS];
        if (alpha == OPAQUE_ALPHA) continue;
        for (int c = 0; c < COLOURS; c++)
            pixels[i][c] =
                (unsigned char)((pixels[i][c] * alpha + BACKDROP * (OPAQUE_ALPHA - alpha)) / OPAQUE_ALPHA);
        pixels[i][COLOURS] = OPAQUE_ALPHA;
    }
}

static void shrink_to(Image *image, size_t max_pixels) {
    if (pixel_count(image) <= max_pixels) return;
    while (pixel_count(image) > max_pixels) mipmaps_halve(image, true);
    unsigned char *smaller = realloc(image->pixels, pixel_count(image) * sizeof(Pixel));
    if (smaller) image->pixels = smaller;
}

static bool apply_orientation(Image *image, int orientation) {
    if (orientation < 2 || orientation > 8) return true;
    bool transposed = orientation >= 5;
    bool flip_x = orientation == 2 || orientation == 3 || orientation == 7 || orientation == 8;
    bool flip_y = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
    size_t width = image->width, height = image->height;
    Pixel *stored = (Pixel *)image->pixels, *upright = malloc(width * height * sizeof(Pixel));
    if (!upright) return false;

    for (size_t y = 0; y < height; y++)
        for (size_t x = 0; x < width; x++)
            memcpy(upright[transposed ? x * height + y : y * width + x],
                   stored[(flip_y ? height - 1 - y : y) * width + (flip_x ? width - 1 - x : x)],
                   sizeof(Pixel));
    free(stored);
    *image = (Image){(int)(transposed ? height : width), (int)(transposed ? width : height), *upright};
    return true;
}

static char *read_bytes(const char *path, size_t *size, Error *error) {
    const size_t max_file_size = (size_t)256 << 20;
    errno = 0;
    char *bytes = file_read(path, max_file_size, size, error);
    if (!bytes && errno == ENOMEM) out_of_memory(path, error);
    return bytes;
}

bool image_read_within(Image *image, const char *path, int max_side, size_t max_pixels, Error *error) {
    size_t size;
    char *bytes = read_bytes(path, &size, error);
    if (!bytes) return false;
    bool decoded = image_decode(image, path, bytes, size, max_side, error);
    int orientation = jpeg_orientation((const unsigned char *)bytes, size);
    free(bytes);
    if (!decoded) return false;

    composite_over_grey(image);
    shrink_to(image, max_pixels); /* first, because rotating makes a copy */
    if (apply_orientation(image, orientation)) return true;
    free(image->pixels);
    return out_of_memory(path, error);
}

bool image_read(Image *image, const char *path, int max_side, Error *error) {
    return image_read_within(image, path, max_side, SIZE_MAX, error);
}

bool image_read_deep(DeepImage *image, const char *path, int max_side, Error *error) {
    size_t size;
    stbi_uc *data = (stbi_uc *)read_bytes(path, &size, error);
    bool read = data && check_header(path, data, size, max_side, error);
    if (read) {
        image->samples =
            stbi_load_16_from_memory(data, (int)size, &image->width, &image->height, &image->channels, 0);
        read = image->samples || decoding_failed(path, error);
    }
    free(data);
    return read;
}
