/* Comparisons and clicks on the water, without a window: layout, labels, cameras and rings. */
#include "scene/camera.h"
#include "scene/keyed_sea.h"
#include "support/program.h"
#include "support/seas.h"
#include "viewer/rings.h"

#include <math.h>
#include <stb_image.h>
#include <stdlib.h>
#include <string.h>

enum { WIDTH = 960, HEIGHT = 540 };

/* The main scene and those beside it. */
typedef struct {
    Scene scene;
    Sea sea;
    Compare compare;
    Panes panes;
} Show;

static void add(Show *show, const char *source, const char *name, const char *value) {
    Error error;
    Compared *other = &show->compare.others[show->compare.count++];
    assert_done(compared_open(other, source, &error), error);
    if (name) assert_done(compared_set(other, name, value, &error), error);
}

static const Pane *arrange(Show *show, const char *source, const char *settings) {
    show->scene = scene_with(source, settings);
    sea_resolve(&show->sea, &show->scene, &(Error){0});
    Frame frame = frame_default(&show->scene, &show->sea, QUALITY_LOW);
    panes_arrange(&show->panes, &frame, source, &show->compare, WIDTH, HEIGHT);
    return show->panes.panes;
}

static void one_scene_fills_the_picture_as_it_is(void **state) {
    (void)state;
    Show show = {0};
    const Pane *pane = arrange(&show, "ocean", "");
    assert_int_equal(pane->width, WIDTH);
    assert_int_equal(pane->height, HEIGHT);
    assert_int_equal(scene_changes(&pane->scene, &show.scene), 0);
}

static void only_versions_of_a_scene_share_its_camera(void **state) {
    (void)state;
    Show show = {0};
    add(&show, "POND", NULL, NULL);
    add(&show, "OCEAN", "camera.pitch", "-45");
    const Pane *panes = arrange(&show, "ocean", "view.time=12 camera.x=777 camera.pitch=-5");
    assert_near(panes[1].scene.camera_x, scene_with("pond", "").camera_x, 0);
    assert_near(panes[2].scene.camera_x, 777, 0);
    assert_near(panes[2].scene.camera_pitch, -45, 0);
    assert_near(panes[2].scene.camera_fov, panes[0].scene.camera_fov, 0);
    assert_true(panes[0].scene.camera_fov > show.scene.camera_fov);
    for (int i = 0; i < MAX_PANES; i++) {
        assert_near(panes[i].scene.view_time, 12, 0);
        assert_int_equal(panes[i].width, panes[0].width);
        assert_int_equal(panes[i].height + panes[i].label.height, HEIGHT);
        double across, up;
        assert_ptr_equal(panes_find(&show.panes, (i + 0.5) * WIDTH / 3, HEIGHT / 2.0, &across, &up),
                         panes + i);
        assert_near(across, 0, 0.01);
    }
    assert_int_equal(panes[2].left + panes[2].width, WIDTH);
}

static void labels_say_what_differs(void **state) {
    (void)state;
    Show show = {0};
    add(&show, "lesson", "sea.model", "noise");
    add(&show, "ocean", NULL, NULL);
    const Pane *panes = arrange(&show, "lesson", "camera.x=3");
    assert_string_equal(panes[0].label.detail, "sea.model = gerstner");
    assert_string_equal(panes[1].label.detail, "sea.model = noise");
    assert_string_equal(panes[2].label.title, "ocean");
    assert_string_equal(panes[2].label.detail, "");

    panes = arrange(&show, "lesson", "sea.model=noise");
    assert_string_equal(panes[1].label.detail, "no differences");
    panes = arrange(&show, "lesson", "wave.1.phase=12.3456789 wave.99.phase=1");
    assert_contains(panes[0].label.detail, "3 differences: ");
    assert_contains(panes[0].label.detail, "wave.1.phase = 12.35");
}

static void a_long_label_keeps_its_margin(void **state) {
    (void)state;
    Label label = {"海 é %s and a name that is far too long", "", 100, label_height(false, 1), 1};
    Error error;
    unsigned char *pixels = label_paint(&label, &error);
    assert_non_null(pixels);
    int last_inked = 0;
    for (int i = 0; i < label.width * label.height; i++)
        if (pixels[(size_t)i * LABEL_CHANNELS] != label_background[0] && i % label.width > last_inked)
            last_inked = i % label.width;
    free(pixels);
    assert_in_range(last_inked, 70, 90);
}

/* Whether the two panes of a picture 66 pixels wide are alike, over these rows. */
static bool halves_match(const char *path, int first_row, int end_row) {
    enum { PANE = 32, SECOND = 34 };
    int width, height;
    unsigned char *pixels = stbi_load(path, &width, &height, NULL, 1);
    assert_non_null(pixels);
    bool alike = true;
    for (size_t y = first_row; y < (size_t)end_row; y++)
        alike &= memcmp(pixels + y * width, pixels + y * width + SECOND, PANE) == 0;
    stbi_image_free(pixels);
    return alike;
}

static void settings_go_to_the_pane_that_they_follow(void **state) {
    (void)state;
    enum { UNDER_LABELS = 48, BOTTOM = 96 };
#define COMPARED "render", "lesson", "--size", "66x96", "--set", "view.show=normal", "--compare", "lesson"
    swell(COMPARED, "--time", "3", "-o", "same.png");
    swell(COMPARED, "--res", "8", "-o", "coarse.png");
    assert_true(halves_match("same.png", 0, BOTTOM));
    assert_false(halves_match("coarse.png", UNDER_LABELS, BOTTOM));

    assert_failure(swell_try(COMPARED, "--res", "1", "-o", "x.png"), 2, "--compare lesson --res");
    assert_failure(swell_try(COMPARED, "--set", "texture.file=no.png", "-o", "x.png"), 2, "no.png");
    assert_failure(swell_try(COMPARED, "--compare", "no.ini", "-o", "x.png"), 2, "no.ini");
    assert_failure(swell_try(COMPARED, "--compare", "fold", "--compare", "pond"), 2, "3 panes at most");
    assert_failure(swell_try("info", "ocean", "--compare", "pond"), 2, "does not apply");
}

static void a_ring_starts_on_the_surface_under_the_pointer(void **state) {
    (void)state;
    Show show = {0};
    Rings rings = {0};
    const Pane *pane = arrange(&show, "ocean", "camera.y=8 camera.pitch=-15 camera.fov=50 view.time=5");
    assert_false(rings_start(&rings, pane, 0, 0.9));
    assert_true(rings_start(&rings, pane, 0.5, -0.25));

    const WaterRing *ring = rings.rings;
    SwellPoint point = swell_carry(&show.sea.surface, ring->x, ring->z, 5);
    double eye[3] = {show.scene.camera_x, show.scene.camera_y, show.scene.camera_z};
    CameraAxes axes = camera_axes(&show.scene);
    double right = 0, up = 0, ahead = 0;
    for (int i = 0; i < 3; i++) {
        right += (point.position[i] - eye[i]) * axes.right[i];
        up += (point.position[i] - eye[i]) * axes.up[i];
        ahead += (point.position[i] - eye[i]) * axes.forward[i];
    }
    double half_height = ahead * tan(25 * SWELL_DEGREE);
    assert_near(right / half_height * HEIGHT / WIDTH, 0.5, 1e-3);
    assert_near(up / half_height, -0.25, 1e-3);
    assert_between(ring->size / ahead, 0.05, 0.1);

    pane = arrange(&show, "ocean", "sea.amplitude=0 sea.noise=0 camera.y=3 camera.pitch=-90 camera.fov=50");
    assert_true(rings_start(&rings, pane, 0, 0));
    assert_near(rings.rings[1].size, 0.12, 0.002);
}

static void only_water_takes_a_ring(void **state) {
    (void)state;
    Show show = {0};
    Rings rings = {0};
#define ABOVE "camera.x=0 camera.z=0 camera.y=200 camera.pitch=-90 camera.fov=50 "
    const Pane *pane = arrange(&show, "ocean", ABOVE "bed.shape=island bed.radius=30");
    assert_false(rings_start(&rings, pane, 0, 0));
    assert_true(rings_start(&rings, pane, 0.9, 0));
    pane = arrange(&show, "ocean", ABOVE "grid.shape=patch grid.size=60");
    assert_true(rings_start(&rings, pane, 0, 0));
    assert_false(rings_start(&rings, pane, 0.9, 0));
    pane = arrange(&show, "ocean", "camera.y=-10 camera.pitch=60");
    assert_true(rings_start(&rings, pane, 0, 0));
}

static void the_oldest_ring_goes_first(void **state) {
    (void)state;
    Show show = {0};
    Rings rings = {0};
    const Pane *pane = arrange(&show, "ocean", "camera.pitch=-45");
    for (int i = 0; i <= MAX_RINGS; i++) {
        assert_true(rings_start(&rings, pane, 0, 0));
        rings_advance(&rings, 0.25);
    }
    assert_int_equal(rings.count, MAX_RINGS);
    assert_near(rings.rings[0].age, 0.25 * MAX_RINGS, 0);
    rings_advance(&rings, RING_SECONDS - 0.5);
    assert_int_equal(rings.count, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_scene_fills_the_picture_as_it_is),
        cmocka_unit_test(only_versions_of_a_scene_share_its_camera),
        cmocka_unit_test(labels_say_what_differs),
        cmocka_unit_test(a_long_label_keeps_its_margin),
        scratch_test(settings_go_to_the_pane_that_they_follow),
        cmocka_unit_test(a_ring_starts_on_the_surface_under_the_pointer),
        cmocka_unit_test(only_water_takes_a_ring),
        cmocka_unit_test(the_oldest_ring_goes_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
