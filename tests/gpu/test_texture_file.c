/* A user's image as the texture: read as an image viewer shows it, or refused with the old one kept. */
#include "support/scratch.h"

#include "gpu/image.h"
#include "support/seas.h"
#include "support/snapshot.h"

#include <stb_image_write.h>
#include <stdlib.h>
#include <string.h>

enum { WIDTH = 32, HEIGHT = 16, RGB = 3, RGBA = 4, FULL = 255 };

static Error error;

typedef struct {
    char bytes[1 << 13];
    size_t size;
} Encoded;

static void add_bytes(void *user, void *bytes, int size) {
    Encoded *file = user;
    assert_true(file->size + size <= sizeof file->bytes);
    memcpy(file->bytes + file->size, bytes, size);
    file->size += size;
}

/* Both are black with a red top left quarter. */
static void encode_flags(Encoded *png, Encoded *jpeg) {
    unsigned char pixels[HEIGHT][WIDTH][RGB] = {0};
    for (int y = 0; y < HEIGHT / 2; y++)
        for (int x = 0; x < WIDTH / 2; x++) pixels[y][x][0] = FULL;
    png->size = jpeg->size = 0;
    stbi_write_png_to_func(add_bytes, png, WIDTH, HEIGHT, RGB, pixels, 0);
    stbi_write_jpg_to_func(add_bytes, jpeg, WIDTH, HEIGHT, RGB, pixels, 100);
}

static Image see(const Encoded *file) {
    Image image;
    scratch_write_bytes("image", file->bytes, file->size);
    assert_done(image_read(&image, "image", IMAGE_MAX_SIDE, &error), error);
    return image;
}

/* Corners count from 0 in reading order. */
static void expect_flag(const Encoded *file, int width, int red_corner) {
    Image image = see(file);
    assert_int_equal(image.width, width);
    for (int corner = 0; corner < 4; corner++) {
        size_t x = corner % 2 ? image.width - 1 : 0, y = corner / 2 ? image.height - 1 : 0;
        assert_near(image.pixels[RGBA * (y * width + x)], corner == red_corner ? FULL : 0, 8);
    }
    free(image.pixels);
}

static void photographs_are_turned_upright(void **state) {
    (void)state;
    Encoded png, jpeg;
    encode_flags(&png, &jpeg);
    expect_flag(&png, WIDTH, 0);
    expect_flag(&jpeg, WIDTH, 0);

    /* Where each Exif orientation, from 1, shows the first stored pixel. From 5 on, rows become columns. */
    static const int CORNERS[] = {0, 1, 3, 2, 0, 1, 3, 2};
    for (int orientation = 1; orientation <= 8; orientation++) {
        /* Start of image, then an APP1 segment that holds a big-endian TIFF with one tag. */
        char head[] = "\xFF\xD8\xFF\xE1\0\x22"
                      "Exif\0\0MM\0\x2A\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0?\0\0\0\0\0\0";
        *(char *)memchr(head, '?', sizeof head) = (char)orientation;
        Encoded photograph = {0};
        add_bytes(&photograph, head, sizeof head - 1);
        add_bytes(&photograph, jpeg.bytes + 2, (int)jpeg.size - 2);
        expect_flag(&photograph, orientation < 5 ? WIDTH : HEIGHT, CORNERS[orientation - 1]);
    }
}

static void grey_stays_grey_and_hidden_colour_stays_hidden(void **state) {
    (void)state;
    Encoded grey = {0}, transparent_red = {0};
    stbi_write_png_to_func(add_bytes, &grey, 1, 1, 1, (unsigned char[]){70}, 0);
    stbi_write_png_to_func(add_bytes, &transparent_red, 1, 1, RGBA, (unsigned char[]){FULL, 0, 0, 0}, 0);
    Image image = see(&grey);
    assert_memory_equal(image.pixels, ((unsigned char[]){70, 70, 70, FULL}), RGBA);
    free(image.pixels);
    image = see(&transparent_red);
    assert_int_equal(image.pixels[0], image.pixels[1]);
    free(image.pixels);
}

/* A tRNS chunk names one colour as clear, in a PNG that has no alpha channel. */
static void a_colour_key_is_clear(void **state) {
    (void)state;
    enum { HEADER = 33 };
    static const char KEY[] = "\0\0\0\6tRNS\0\xFF\0\0\0\0\xA4\xC2\xC0\x1D";
    Encoded png, jpeg, keyed = {0};
    encode_flags(&png, &jpeg);
    add_bytes(&keyed, png.bytes, HEADER);
    add_bytes(&keyed, (void *)KEY, sizeof KEY - 1);
    add_bytes(&keyed, png.bytes + HEADER, (int)png.size - HEADER);
    Image image = see(&keyed);
    assert_memory_equal(image.pixels, ((unsigned char[]){128, 128, 128, FULL}), RGBA);
    assert_memory_equal(image.pixels + (size_t)RGBA * (WIDTH - 1), ((unsigned char[]){0, 0, 0, FULL}), RGBA);
    free(image.pixels);
}

static void an_image_is_halved_only_past_its_most_pixels(void **state) {
    (void)state;
    Encoded png, jpeg;
    encode_flags(&png, &jpeg);
    scratch_write_bytes("flag.png", png.bytes, png.size);
    for (int over = 0; over <= 1; over++) {
        Image image;
        assert_done(image_read_within(&image, "flag.png", WIDTH, WIDTH * HEIGHT - over, &error), error);
        assert_int_equal(image.width, WIDTH >> over);
        assert_int_equal(image.height, HEIGHT >> over);
        assert_int_equal(image.pixels[(size_t)RGBA * (image.width / 2 - 1)], FULL);
        assert_int_equal(image.pixels[(size_t)RGBA * (image.width / 2)], 0);
        free(image.pixels);
    }
}

static void write_bad_images(void) {
    Encoded png, jpeg;
    encode_flags(&png, &jpeg);
    scratch_write_bytes("good.png", png.bytes, png.size);
    scratch_write_bytes("cut.png", png.bytes, png.size / 2);
    scratch_write_bytes("cut.jpg", jpeg.bytes, jpeg.size - 16);
    scratch_write("empty.png", "");
    enum { WIDTH_AT = 16 };
    png.bytes[WIDTH_AT + 1] = 1; /* 65,536 pixels wider */
    scratch_write_bytes("enormous.png", png.bytes, png.size);
}

static void a_bad_image_leaves_the_old_texture(void **state) {
    (void)state;
    write_bad_images();
    Scene scene = scene_with("lesson", "");
    Renderer *renderer = snapshot_renderer();
    assert_done(renderer_set_pattern(renderer, "good.png", &error), error);
    Snapshot before = snapshot(&scene, QUALITY_LOW);

    static const char *const CASES[][2] = {{"cut.png", "cut short"},
                                           {"cut.jpg", "cut short"},
                                           {"empty.png", "not a PNG or JPEG"},
                                           {"enormous.png", "8192"},
                                           {"missing.png", "No such file"}};
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        if (renderer_set_pattern(renderer, CASES[i][0], &error)) fail_msg("%s was taken", CASES[i][0]);
        assert_contains(error.text, CASES[i][0]);
        assert_contains(error.text, CASES[i][1]);
        assert_true(error.bad_input);
    }
    Snapshot after = snapshot(&scene, QUALITY_LOW);
    assert_int_equal(snapshot_changed_pixels(&before, &after, 0), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(photographs_are_turned_upright),
        scratch_test(grey_stays_grey_and_hidden_colour_stays_hidden),
        scratch_test(a_colour_key_is_clear),
        scratch_test(an_image_is_halved_only_past_its_most_pixels),
        scratch_test(a_bad_image_leaves_the_old_texture),
    };
    return cmocka_run_group_tests(tests, snapshot_start, snapshot_stop);
}
