/* The examples of docs/export.md, taken from the page: they compile, and the OpenGL one looks like the scene.
 */
#include "bed_texture.h"
#include "export/export.h"
#include "gpu/program.h"
#include "gpu/texture.h"
#include "platform/embedded.h"
#include "scene/camera.h"
#include "support/program.h"
#include "support/seas.h"
#include "support/snapshot.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { CELLS = 48 };

/* Writes `head`, the example from `start` up to `end`, and `tail`. */
static void write_example(const char *path, const char *head, const char *start, const char *end,
                          const char *tail) {
    char *page = scratch_read(SWELL_SOURCE_DIR "/docs/export.md"), text[4096];
    assert_contains(page, start);
    const char *example = strstr(page, start);
    snprintf(text, sizeof text, "%s%.*s%s", head, (int)(strstr(example, end) - example), example, tail);
    scratch_write(path, text);
    free(page);
}

static void export_as(const Scene *scene, const char *path) {
    Error error;
    assert_done(export_scene(scene, "", path, &error), error);
}

/* Between them, these take every branch of the templates. */
static void shaders_compile(void **state) {
    (void)state;
    const Scene scenes[] = {scene_with("ocean", "sea.warp=1 bed.shape=island sea.steepness=3"),
                            scene_with("ocean", ""), scene_with(NULL, "foam.source=height"),
                            scene_with("pond", "shading.foam=off shading.texture=off shading.fresnel=off "
                                               "shading.specular=off shading.detail=off texture.dual=off")};
    write_example("gl.vert", "", "// Vertex shader", "```", "");
    write_example("gl.frag", "", "// Fragment shader", "```", "");
    write_example("unity.hlsl", "", "#include \"UnityCG.cginc\"", "ENDHLSL", "");
    scratch_write("UnityCG.cginc",
                  "#define UNITY_VERSION 600000\n#define real half\n#define PI 3.14\n#define SCALE 2\n"
                  "struct Light { float3 color; }; float luminance(float3 c) { return c.g; }\n"
                  "float4x4 unity_ObjectToWorld, UNITY_MATRIX_VP; float3 _WorldSpaceCameraPos;\n");
    write_example("offset.hlsl",
                  "#include \"ocean.hlsl\"\nfloat3 Time;\nfloat3 main(float3 Position : P) : OFFSET {\n",
                  "// Offset node", "```", "}");
    write_example("colour.hlsl",
                  "#include \"ocean.hlsl\"\nTexture2D Ripples, Foam, Pattern; SamplerState RipplesSampler;\n"
                  "float3 main(float3 Position : P) : SV_Target { float3 Time = 0, Normal, Emissive; float "
                  "Roughness;\n",
                  "// Colour node", "```", "}");
    write_example("bed.hlsl",
                  "#define OCEAN_BED_STATIC\n#include \"ocean.hlsl\"\nTexture2D Bed; float3 Time;\n"
                  "float3 main(float3 Position : P) : OFFSET {\n",
                  "// Either node", "```", "return ocean_displacement(Position.xz, Time.xy, 1); }");
    for (size_t i = 0; i < sizeof scenes / sizeof *scenes; i++) {
        export_as(&scenes[i], "ocean.glsl");
        export_as(&scenes[i], "ocean.hlsl");
        export_as(&scenes[i], "ocean.gdshaderinc"); /* whose language is near enough to GLSL 4.2 */
        program_shell("set -e; exec >&2; for stage in vert frag; do\n"
                      "  echo '#version 330 core' | cat - ocean.glsl gl.$stage > core.$stage\n"
                      "  echo '#version 300 es' | cat - ocean.glsl gl.$stage > es.$stage\n"
                      "done; echo '#version 420' | cat - ocean.gdshaderinc gl.frag > godot.frag\n"
                      "glslangValidator core.vert core.frag es.vert es.frag godot.frag\n"
                      "glslangValidator -D -V -Od -S frag -e frag unity.hlsl");
    }
    program_shell("set -e; exec >&2; glslangValidator -D -V -Od -S vert -e vert unity.hlsl\n"
                  "glslangValidator -D -V -Od -S vert -e main offset.hlsl\n"
                  "glslangValidator -D -V -Od -S vert -e main bed.hlsl\n"
                  "glslangValidator -D -V -Od -S frag -e main colour.hlsl");
}

/* Unreal compiles a material for ray tracing too, where it defines ddx as 0 and nothing may need derivatives.
 * Shader Graph calls NAME_float, with textures in structs. */
static void hlsl_suits_ray_tracing_and_shader_graph(void **state) {
    (void)state;
    Scene scene = scene_with("ocean", "");
    export_as(&scene, "ocean.hlsl");
    write_example("unreal.hlsl",
                  "#define ddx(x) 0\n#define ddy(x) 0\n#include \"ocean.hlsl\"\n"
                  "Texture2D Ripples, Foam, Pattern; SamplerState RipplesSampler;\n"
                  "float3 main(float3 Position : P) : SV_Target {\n"
                  "float3 Time = 0, Normal, Emissive; float Roughness;\n",
                  "// Colour node", "```", "}");
    scratch_write("graph.hlsl",
                  "#define UNITY_TEXTURE_INCLUDED\n"
                  "struct UnityTexture2D { Texture2D tex; SamplerState samplerstate; };\n"
                  "#include \"ocean.hlsl\"\nTexture2D tile; SamplerState repeat;\n"
                  "float3 main(float3 rest : P, float2 time : T) : SV_Target {\n"
                  "UnityTexture2D t; t.tex = tile; t.samplerstate = repeat;\n"
                  "float3 offset, colour, normal, emission; float height, smoothness, alpha;\n"
                  "ocean_displacement_float(rest, time, 1, offset); ocean_height_float(rest, time, height);\n"
                  "ocean_material_float(rest, time, t, t, t, colour, normal, emission, smoothness, alpha);\n"
                  "return offset + height + colour; }\n");
    assert_contains(program_shell("glslangValidator -D -V -Od -H -S frag -e main graph.hlsl"), "DPdx");
    const char *const compilations[] = {
        "glslangValidator -D -V -Od -H -S frag -e main unreal.hlsl",
        "glslangValidator -D -V -Od -H -S frag -e main -DSHADER_STAGE_RAY_TRACING graph.hlsl"};
    for (int i = 0; i < 2; i++) {
        const char *code = program_shell(compilations[i]);
        assert_contains(code, "ImageSampleExplicitLod");
        assert_true(!strstr(code, "ImplicitLod") && !strstr(code, "DPd"));
    }
}

/* A square of the flat grid under the camera, a strip at a time. */
static void draw_grid(const Scene *scene, float spacing) {
    GLuint array, buffer;
    glGenVertexArrays(1, &array);
    glBindVertexArray(array);
    glGenBuffers(1, &buffer);
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    glEnableVertexAttribArray(0);
    glVertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, 0, NULL);
    for (int row = 0; row < CELLS; row++) {
        float strip[CELLS + 1][2][2];
        for (int column = 0; column <= CELLS; column++) {
            for (int side = 0; side < 2; side++) {
                strip[column][side][0] = (float)(scene->camera_x + spacing * (column - CELLS / 2.0));
                strip[column][side][1] = (float)(scene->camera_z + spacing * (row + side - CELLS / 2.0));
            }
        }
        glBufferData(GL_ARRAY_BUFFER, sizeof strip, strip, GL_STREAM_DRAW);
        glDrawArrays(GL_TRIANGLE_STRIP, 0, 2 * (CELLS + 1));
    }
    glDeleteBuffers(1, &buffer);
    glDeleteVertexArrays(1, &array);
}

static void set_camera(GLuint program, const Scene *scene) {
    const float eye[3] = {(float)scene->camera_x, (float)scene->camera_y, (float)scene->camera_z};
    ViewBlock view = camera_view(scene, SNAPSHOT_WIDTH, SNAPSHOT_HEIGHT).block;
    for (int axis = 0; axis < 3; axis++)
        for (int row = 0; row < 4; row++)
            view.clip_from_eye[3][row] -= eye[axis] * view.clip_from_eye[axis][row];
    glUniformMatrix4fv(glGetUniformLocation(program, "clip_from_world"), 1, GL_FALSE, view.clip_from_eye[0]);
    glUniform3fv(glGetUniformLocation(program, "eye"), 1, eye);
    glUniform2f(glGetUniformLocation(program, "time"), (float)scene->view_time, 0);
}

/* `head` stands before the fragment shader, and must include the export. */
static Snapshot shoot_export(const Scene *scene, const char *head) {
    static const char *const SAMPLERS[] = {"ripples", "foam", "pattern"};
    Error error;
    export_as(scene, "ocean.glsl");
    write_example("gl.vert", "#include \"ocean.glsl\"\n", "// Vertex shader", "```", "");
    write_example("gl.frag", head, "// Fragment shader", "```", "");
    ShaderFiles files = {.folder = "."};
    GLuint program =
        program_create(&files, (ProgramDesc){.vertex = "gl.vert", .fragment = "gl.frag"}, &error);
    shader_files_destroy(&files);
    assert_done(program, error);
    glUseProgram(program);
    Target target = {0};
    assert_done(
        target_ensure(&target, (TargetDesc){SNAPSHOT_WIDTH, SNAPSHOT_HEIGHT, GL_RGBA8, false}, &error),
        error);

    GLuint tiles[3];
    for (int i = 0; i < 3; i++) {
        char asset[64], written[64];
        snprintf(asset, sizeof asset, "assets/textures/%s.png", SAMPLERS[i]);
        snprintf(written, sizeof written, "ocean_%s.png", SAMPLERS[i]);
        const EmbeddedFile *file = embedded_find(asset);
        char *bytes = scratch_read(written);
        assert_memory_equal(bytes, file->begin, file->end - file->begin);
        free(bytes);
        tiles[i] = texture_load_asset(
            asset, (TextureDesc){.format = GL_RGBA8, .repeat = true, .mipmaps = true}, &error);
    }
    for (int i = 0; i < 3; i++) {
        texture_bind(tiles[i], i);
        glUniform1i(glGetUniformLocation(program, SAMPLERS[i]), i);
    }
    GLuint bed = bind_bed_texture(program, "ocean");
    target_bind(&target);
    set_camera(program, scene);
    draw_grid(scene, 1);

    Snapshot shot;
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    for (int y = 0; y < SNAPSHOT_HEIGHT; y++)
        glReadPixels(0, SNAPSHOT_HEIGHT - 1 - y, SNAPSHOT_WIDTH, 1, GL_RGB, GL_UNSIGNED_BYTE, shot.pixels[y]);
    assert_int_equal(glGetError(), GL_NO_ERROR);
    glDeleteTextures(3, tiles);
    glDeleteTextures(1, &bed);
    glDeleteProgram(program);
    target_destroy(&target);
    return shot;
}

/* Most of what is left is the viewer's sparkles, which are chance, and in the lagoon its caustics. An
 * export's whitecaps are its own, so test_export_foam.c has those. */
static void the_opengl_example_looks_like_the_scene(void **state) {
    (void)state;
    const struct {
        const char *name, *settings;
        double in_colour, in_pixels;
    } cases[] = {{"ocean", "shading.foam=off", 1.5, 11.5},
                 {"ocean", "wind.beaufort=9 shading.foam=off", 2, 11.5},
                 {"lesson", "", 1.5, 3.8},
                 {"fantasy", "", 2.2, 2.2},
                 {"sunset", "sky.fog=9", 1, 2.6},
                 {"lagoon", "bed.shape=flat", 5, 20}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        char settings[256];
        snprintf(settings, sizeof settings,
                 "camera.x=0 camera.y=10 camera.z=0 camera.pitch=-60 picture.vignette=0 picture.bloom=0 "
                 "sky.clouds=0 %s",
                 cases[i].settings);
        Scene scene = scene_with(cases[i].name, settings);
        Snapshot exported = shoot_export(&scene, "#include \"ocean.glsl\"\n"),
                 drawn = snapshot(&scene, QUALITY_HIGH);
        for (int channel = RED; channel <= BLUE; channel++)
            assert_near(snapshot_mean(&exported, channel), snapshot_mean(&drawn, channel),
                        cases[i].in_colour);
        assert_between(snapshot_difference(&exported, &drawn), 0, cases[i].in_pixels);
    }
}

/* The correlation of their steps in blue, which foam makes and the colour of the sand does not. */
static double likeness_of_edges(const Snapshot *a, const Snapshot *b) {
    enum { STEP = 3 };
    double both = 0, of_a = 0, of_b = 0;
    for (int y = 0; y < SNAPSHOT_HEIGHT; y++) {
        for (int x = STEP; x < SNAPSHOT_WIDTH; x++) {
            double in_a = a->pixels[y][x][BLUE] - a->pixels[y][x - STEP][BLUE];
            double in_b = b->pixels[y][x][BLUE] - b->pixels[y][x - STEP][BLUE];
            both += in_a * in_b;
            of_a += in_a * in_a;
            of_b += in_b * in_b;
        }
    }
    return both / sqrt(of_a * of_b);
}

/* From above: a bore, its foam, the swash and the wet sand. */
static void the_surf_is_where_the_viewer_has_it(void **state) {
    (void)state;
    Scene scene =
        scene_with("surf", "camera.x=40 camera.y=24 camera.z=-8 camera.pitch=-85 camera.fov=50 "
                           "view.time=3 picture.vignette=0 picture.bloom=0 sky.clouds=0 weather.spray=0");
    Snapshot exported = shoot_export(&scene, "#include \"ocean.glsl\"\n"),
             drawn = snapshot(&scene, QUALITY_HIGH);
    assert_between(likeness_of_edges(&exported, &drawn), 0.7, 1);
    assert_between(snapshot_difference(&exported, &drawn), 0, 14);
}

static void a_change_to_the_materials_colour_is_shaded(void **state) {
    (void)state;
    Scene scene = scene_with("lesson", "camera.x=0 camera.y=10 camera.z=0 camera.pitch=-80");
    Snapshot dyed =
        shoot_export(&scene, "#include \"ocean.glsl\"\n"
                             "OceanMaterial dye(OceanMaterial m) { m.colour = vec3(0.5, 0, 0); return m; }\n"
                             "#define ocean_shade(m, eye) ocean_shade(dye(m), eye)\n");
    assert_between(snapshot_mean(&dyed, RED), 2 * snapshot_mean(&dyed, BLUE), 255);
}

static void foam_has_the_scenes_colour(void **state) {
    (void)state;
    Scene scene = scene_with("gale", "camera.y=14 camera.pitch=-80 foam.amount=20 foam.colour=#ff0000");
    Snapshot shot = shoot_export(&scene, "#include \"ocean.glsl\"\n");
    assert_between(snapshot_mean(&shot, RED), 1.5 * snapshot_mean(&shot, BLUE), 255);
}

int main(void) {
    setenv("GALLIVM_PERF", "nopt", 0); /* in software, optimising takes longer than these small pictures */
    const struct CMUnitTest tests[] = {scratch_test(shaders_compile),
                                       scratch_test(hlsl_suits_ray_tracing_and_shader_graph),
                                       scratch_test(the_opengl_example_looks_like_the_scene),
                                       scratch_test(the_surf_is_where_the_viewer_has_it),
                                       scratch_test(a_change_to_the_materials_colour_is_shaded),
                                       scratch_test(foam_has_the_scenes_colour)};
    return cmocka_run_group_tests(tests, snapshot_start, snapshot_stop);
}
