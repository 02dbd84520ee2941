/* Lack of memory, in the C library or in OpenGL, is reported as that: never as bad input or a wrong picture.
 */
#include "support/scratch.h"

#include "capture/compositor.h"
#include "gpu/image.h"
#include "platform/heap.h"
#include "support/seas.h"
#include "support/snapshot.h"

#include <png_encode.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

enum { MEGABYTE = 1 << 20, RGB = 3, GREY = 90, MAX_KINDS = 256 };

static Error error;

static void expect_out_of_memory(void) {
    assert_contains(error.text, "out of memory");
    assert_false(error.bad_input);
}

static void write_grey(const char *path, int side) {
    size_t bytes = (size_t)side * side * RGB;
    unsigned char *pixels = test_malloc(bytes);
    memset(pixels, GREY, bytes);
    int size;
    unsigned char *png = png_encode(pixels, side, side, RGB, &size);
    scratch_write_bytes(path, (const char *)png, size);
    free(png);
    test_free(pixels);
}

/* In bytes, as `ulimit -v` counts them; 0 if the system does not say. */
static rlim_t address_space(void) {
    char pages[32] = "";
    FILE *file = fopen("/proc/self/statm", "r");
    if (!file) return 0;
    bool read = fgets(pages, sizeof pages, file);
    fclose(file);
    return read ? strtoull(pages, NULL, 10) * sysconf(_SC_PAGESIZE) : 0;
}

static void an_image_is_read_in_six_bytes_a_pixel_or_is_out_of_memory(void **state) {
    (void)state;
    enum { SIDE = 2048, ENOUGH = 6 * SIDE * SIDE / MEGABYTE + 2 };
    /* AddressSanitizer takes terabytes, and ends the program if it is refused more. */
    if (address_space() == 0 || address_space() > (rlim_t)MEGABYTE * MEGABYTE) skip();
    heap_tune();
    write_grey("grey.png", SIDE);
    struct rlimit usual;
    getrlimit(RLIMIT_AS, &usual);
    for (rlim_t spare = 0; spare <= ENOUGH; spare += 2) {
        Image image;
        setrlimit(RLIMIT_AS, &(struct rlimit){address_space() + spare * MEGABYTE, usual.rlim_max});
        bool read = image_read(&image, "grey.png", SIDE, &error);
        setrlimit(RLIMIT_AS, &usual);
        if (spare == 0 || spare == ENOUGH) assert_int_equal(read, spare == ENOUGH);
        if (!read) {
            expect_out_of_memory();
            continue;
        }
        assert_int_equal(image.pixels[(size_t)IMAGE_CHANNELS * (SIDE * SIDE - 1)], GREY);
        free(image.pixels);
    }
}

/* A driver that refuses each kind of allocation the first time, and no more than one in each attempt. */
static struct {
    long kinds[MAX_KINDS][4];
    int count;
    bool refused, flagged;
    PFNGLTEXIMAGE2DPROC texture;
    PFNGLRENDERBUFFERSTORAGEPROC renderbuffer;
    PFNGLBUFFERDATAPROC buffer;
    PFNGLGETERRORPROC get_error;
} driver;

static bool grants(long what, long level, long width, long height) {
    const long kind[4] = {what, level, width, height};
    if (driver.refused) return true;
    for (int i = 0; i < driver.count; i++)
        if (memcmp(driver.kinds[i], kind, sizeof kind) == 0) return true;
    assert_true(driver.count < MAX_KINDS);
    memcpy(driver.kinds[driver.count++], kind, sizeof kind);
    driver.refused = driver.flagged = true;
    return false;
}

static void GLAD_API_PTR failing_texture(GLenum target, GLint level, GLint format, GLsizei width,
                                         GLsizei height, GLint border, GLenum order, GLenum type,
                                         const void *pixels) {
    if (level > 1 || grants(format, level, width, height))
        driver.texture(target, level, format, width, height, border, order, type, pixels);
}

static void GLAD_API_PTR failing_renderbuffer(GLenum target, GLenum format, GLsizei width, GLsizei height) {
    if (grants(format, 0, width, height)) driver.renderbuffer(target, format, width, height);
}

static void GLAD_API_PTR failing_buffer(GLenum target, GLsizeiptr size, const void *data, GLenum usage) {
    if (grants(target, 0, size, 0)) driver.buffer(target, size, data, usage);
}

static GLenum GLAD_API_PTR failing_get_error(void) {
    bool flagged = driver.flagged;
    driver.flagged = false;
    return flagged ? GL_OUT_OF_MEMORY : driver.get_error();
}

static int start_failing_driver(void **state) {
    if (snapshot_start(state)) return 1;
    driver.texture = glad_glTexImage2D;
    driver.renderbuffer = glad_glRenderbufferStorage;
    driver.buffer = glad_glBufferData;
    driver.get_error = glad_glGetError;
    glad_glTexImage2D = failing_texture;
    glad_glRenderbufferStorage = failing_renderbuffer;
    glad_glBufferData = failing_buffer;
    glad_glGetError = failing_get_error;
    return 0;
}

/* An attempt must fail if and only if something was refused in it. */
static bool must_retry(bool done) {
    assert_int_equal(done, !driver.refused);
    if (!done) expect_out_of_memory();
    driver.refused = false;
    return !done;
}

static Snapshot draw_until_done(const Panes *panes) {
    Compositor compositor = {0};
    Target target = {0};
    Snapshot shot;
    while (must_retry(compositor_load(&compositor, 0, panes->panes[0].scene.texture_file, &error))) continue;
    while (must_retry(compositor_draw(&compositor, panes, &target, &error))) continue;
    glReadPixels(0, 0, SNAPSHOT_WIDTH, SNAPSHOT_HEIGHT, GL_RGB, GL_UNSIGNED_BYTE, shot.pixels);
    target_destroy(&target);
    compositor_destroy(&compositor);
    return shot;
}

static void each_refusal_is_reported_and_the_next_try_is_whole(void **state) {
    (void)state;
    write_grey("grey.png", 4);
    Scene scene = scene_with("storm", "bed.shape=flat bed.depth=30 texture.file=grey.png");
    Sea sea = sea_of(&scene);
    Frame frame = frame_default(&scene, &sea, QUALITY_LOW);
    static Panes panes;
    panes_arrange(&panes, &frame, "storm", &(Compare){0}, SNAPSHOT_WIDTH, SNAPSHOT_HEIGHT);

    /* Each round meets kinds that came after a refusal in the one before. The last meets none. */
    Snapshot last = draw_until_done(&panes);
    assert_true(driver.count > 0);
    for (int known = 0; known < driver.count;) {
        known = driver.count;
        Snapshot shot = draw_until_done(&panes);
        assert_int_equal(snapshot_changed_pixels(&last, &shot, 0), 0);
        last = shot;
    }
}

int main(void) {
    /* The first group comes before there are threads, whose heaps would have room to spare. */
    const struct CMUnitTest plain[] = {
        scratch_test(an_image_is_read_in_six_bytes_a_pixel_or_is_out_of_memory)};
    const struct CMUnitTest drawn[] = {scratch_test(each_refusal_is_reported_and_the_next_try_is_whole)};
    int failed = cmocka_run_group_tests(plain, NULL, NULL);
    return failed + cmocka_run_group_tests(drawn, start_failing_driver, snapshot_stop);
}
