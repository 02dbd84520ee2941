#include "gpu/image.h"

#include "platform/file.h"

#include <stb_image.h>
#include <stdlib.h>
#include <string.h>

enum { BACKDROP = 128, OPAQUE_ALPHA = 255 };

bool image_decode(Image *image, const char *name, const char *bytes, size_t size, int largest, Error *error) {
    const stbi_uc *data = (const stbi_uc *)bytes;
    if (largest > IMAGE_LARGEST_SIDE) largest = IMAGE_LARGEST_SIDE;
    int channels;
    if (!stbi_info_from_memory(data, (int)size, &image->width, &image->height, &channels))
        return error_input(error, "%s: not a PNG or JPEG of at most %d x %d pixels", name, largest, largest);
    if (image->width > largest || image->height > largest)
        return error_input(error, "%s: the image is %d x %d pixels, and the limit is %d a side", name,
                           image->width, image->height, largest);
    image->pixels =
        stbi_load_from_memory(data, (int)size, &image->width, &image->height, &channels, IMAGE_CHANNELS);
    return image->pixels ||
           error_input(error, "%s: the image is damaged or cut short (%s)", name, stbi_failure_reason());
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

bool image_as_seen(Image *image, const char *bytes, size_t size, Error *error) {
    int turn = jpeg_orientation((const unsigned char *)bytes, size);
    bool transposed = turn >= 5 && turn <= 8;
    bool flip_x = turn == 2 || turn == 3 || turn == 7 || turn == 8;
    bool flip_y = turn == 3 || turn == 4 || turn == 6 || turn == 7;
    size_t width = image->width, height = image->height;
    unsigned char *seen = malloc(width * height * IMAGE_CHANNELS);
    if (!seen) return error_system(error, "out of memory for an image");

    for (size_t y = 0; y < height; y++)
        for (size_t x = 0; x < width; x++) {
            const unsigned char *from =
                image->pixels +
                IMAGE_CHANNELS * ((flip_y ? height - 1 - y : y) * width + (flip_x ? width - 1 - x : x));
            unsigned char *to = seen + IMAGE_CHANNELS * (transposed ? x * height + y : y * width + x);
            for (int c = 0; c < 3; c++)
                to[c] =
                    (unsigned char)((from[c] * from[3] + BACKDROP * (OPAQUE_ALPHA - from[3])) / OPAQUE_ALPHA);
            to[3] = OPAQUE_ALPHA;
        }
    free(image->pixels);
    *image = (Image){(int)(transposed ? height : width), (int)(transposed ? width : height), seen};
    return true;
}

bool image_read(Image *image, const char *path, int largest, Error *error) {
    const size_t largest_file = (size_t)256 << 20;
    size_t size;
    char *bytes = file_read(path, largest_file, &size, error);
    bool decoded = bytes && image_decode(image, path, bytes, size, largest, error);
    bool seen = decoded && image_as_seen(image, bytes, size, error);
    if (decoded && !seen) free(image->pixels);
    free(bytes);
    return seen;
}
