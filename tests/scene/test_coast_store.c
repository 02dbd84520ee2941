/* How long a map's depths last. */
#include "support/scratch.h"

#include "scene/coast.h"
#include "support/height_files.h"

#include <stdio.h>

static double level;

static double flat(int column, int row) {
    (void)column;
    (void)row;
    return level;
}

/* Versions differ in size, since a file's clock may not tick between them. */
static SwellBed save_and_read(const char *path, int version) {
    level = -0.5 - version;
    write_asc(path, 2 + version, 2, 1, flat);
    return bed_from(path, "");
}

static void reloading_takes_turns_between_two_buffers(void **state) {
    (void)state;
    SwellBed before = save_and_read("bay.asc", 0), last = save_and_read("bay.asc", 1);
    assert_true(before.map.id > 1);
    for (int version = 2; version < 30; version++) {
        SwellBed bed = save_and_read("bay.asc", version);
        assert_true(bed.map.id > last.map.id);
        assert_ptr_equal(bed.map.depths, before.map.depths);
        assert_near(swell_depth(&bed, 0, 0), version + 0.5, 1e-9);
        assert_near(swell_depth(&last, 0, 0), version - 0.5, 1e-9);
        before = last;
        last = bed;
    }
}

static void a_held_map_keeps_its_depths_and_any_other_can_still_be_read(void **state) {
    (void)state;
    SwellBed held = save_and_read("bay.asc", 0), loose = save_and_read("wide.asc", 500);
    coast_hold(held.map.id);
    for (int version = 1; version < 30; version++) {
        char other[32];
        snprintf(other, sizeof other, "%d.asc", version);
        save_and_read("bay.asc", version);
        save_and_read(other, version);
    }
    assert_near(swell_depth(&held, 0, 0), 0.5, 1e-9);
    assert_between(swell_depth(&loose, 250, 1), 0, 501);

    coast_release(held.map.id);
    bool reused = false;
    for (int version = 30; version < 40; version++) {
        char other[32];
        snprintf(other, sizeof other, "%d.asc", version);
        reused |= save_and_read(other, version).map.depths == held.map.depths;
    }
    assert_true(reused);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(reloading_takes_turns_between_two_buffers),
        scratch_test(a_held_map_keeps_its_depths_and_any_other_can_still_be_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
