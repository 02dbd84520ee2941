/* No command writes over one of its own inputs, under any name or link. */
#include "support/program.h"

#include "platform/file.h"
#include "support/editing.h"
#include "viewer/editor_files.h"
#include "viewer/editor_panes.h"

#include <stb_image_write.h>

#define SMALL "--size", "16x9", "--res", "8"
#define REFUSAL "it is the input"

static void write_image(const char *path) {
    assert_true(stbi_write_png(path, 1, 1, 3, "\xff\x10\x10", 0));
}

static void a_picture_or_video_spares_textures_scenes_and_shaders(void **state) {
    (void)state;
    write_image("t1.png");
    scratch_write("my.ini", "[grid]\nshape = patch\n[texture]\nfile = t1.png\n");
    program_shell(
        "cp -r " SWELL_SOURCE_DIR "/shaders . && ln -s shaders/surface/surface.glsl shader.png && "
        "ln -s t1.png soft.png && ln t1.png hard.png && ln -s my.ini scene.png && ln -s t1.png v.gif");
    uint64_t texture = file_stamp("t1.png"), shaders = file_stamp("shaders");
    static const char *const NAMES[] = {"t1.png", "shaders/../t1.png", "soft.png", "hard.png", "scene.png"};
    for (size_t i = 0; i < sizeof NAMES / sizeof *NAMES; i++)
        assert_failure(swell_try("render", "my.ini", SMALL, "-o", NAMES[i]), 2, REFUSAL);
    assert_failure(swell_try("render", "fold", SMALL, "--compare", "my.ini", "-o", "t1.png"), 2, REFUSAL);
    assert_failure(swell_try("render", "fold", SMALL, "--shaders", "shaders", "-o", "shader.png"), 2,
                   REFUSAL);
    assert_failure(swell_try("record", "my.ini", SMALL, "--seconds", "0.1", "-o", "t%d.png"), 2, REFUSAL);
    assert_failure(swell_try("record", "my.ini", SMALL, "--seconds", "0.1", "-o", "v.gif"), 2, REFUSAL);
    assert_int_equal(file_stamp("t0.png"), 0);
    assert_int_equal(file_stamp("shaders"), shaders);

    /* Only what would be written counts. */
    swell("record", "my.ini", SMALL, "--seconds", "0.01", "-o", "t%d.png");
    assert_int_equal(file_stamp("t1.png"), texture);
}

static void an_export_spares_its_scene_and_texture(void **state) {
    (void)state;
    scratch_write("my.h", ONE_WAVE);
    assert_failure(swell_try("export", "my.h", "-o", "my.h"), 2, REFUSAL);
    assert_file_holds("my.h", ONE_WAVE);

    write_image("red.png");
    program_shell("ln -s red.png red.ini");
    uint64_t texture = file_stamp("red.png");
    assert_failure(swell_try("export", "fold", "--set", "texture.file=red.png", "-o", "red.ini"), 2, REFUSAL);
    assert_int_equal(file_stamp("red.png"), texture);

    /* A texture may have the name of a PNG that goes beside the shader. */
    program_shell("cp red.png a_pattern.png");
    texture = file_stamp("a_pattern.png");
    assert_failure(swell_try("export", "fold", "--set", "texture.file=a_pattern.png", "-o", "a.glsl"), 2,
                   "a_pattern.png");
    assert_true(file_stamp("a_pattern.png") == texture && file_stamp("a.glsl") == 0);
}

static void standard_output_is_not_added_to_an_input(void **state) {
    (void)state;
    scratch_write("my.ini", ONE_WAVE);
    scratch_write("points.csv", "1,2,3\n");
    Launch launches[] = {{ARGUMENTS("info", "my.ini"), .output_path = "my.ini"},
                         {ARGUMENTS("export", "my.ini", "-o", "-"), .output_path = "my.ini"},
                         {ARGUMENTS("probe", "my.ini", "points.csv"), .output_path = "points.csv"},
                         {ARGUMENTS("-c", "exec \"$0\" probe fold < points.csv", SWELL_PROGRAM),
                          .program = "/bin/sh", .output_path = "points.csv"}};
    for (size_t i = 0; i < sizeof launches / sizeof *launches; i++)
        assert_failure(program_run(&launches[i]), 2, REFUSAL);
    assert_file_holds("my.ini", ONE_WAVE);
    assert_file_holds("points.csv", "1,2,3\n");
}

static void the_viewer_exports_over_no_scene_that_it_shows(void **state) {
    Editor *editor = *state;
    scratch_write("other.ini", ONE_WAVE);
    program_shell("ln -s sea.ini sea.json && ln -s other.ini other.json");
    editor_compare_with(editor, 0, "other.ini");
    static const char *const NAMES[] = {"sea.json", "other.json"};
    for (int i = 0; i < 2; i++) {
        editor_clear_problem(editor);
        editor_export(editor, NAMES[i]);
        editor_answer(editor, ANSWER_YES);
        assert_contains(editor->problem.text, REFUSAL);
        assert_file_holds(NAMES[i], ONE_WAVE);
    }
    assert_true(editor_save(editor));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_picture_or_video_spares_textures_scenes_and_shaders),
        scratch_test(an_export_spares_its_scene_and_texture),
        scratch_test(standard_output_is_not_added_to_an_input),
        editing_test(the_viewer_exports_over_no_scene_that_it_shows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
