/* How the build finds its libraries, on systems that pack them otherwise than Debian does. */
#include "support/program.h"

/* A project that takes swell's third_party folder, and a pkg-config that knows only what is in pc/. */
#define CONFIGURE                                                                                            \
    "PKG_CONFIG_PATH= PKG_CONFIG_LIBDIR=$PWD/pc cmake -S . -B build -DFETCHCONTENT_FULLY_DISCONNECTED=ON "   \
    "-Dthird_party='" SWELL_SOURCE_DIR "/third_party'"

static void write_project(void) {
    scratch_write("CMakeLists.txt", "cmake_minimum_required(VERSION 3.21)\n"
                                    "project(trial C CXX)\n"
                                    "add_subdirectory(${third_party} third_party)\n"
                                    "add_executable(trial trial.c)\n"
                                    "target_link_libraries(trial PRIVATE dep::stb dep::egl)\n");
    scratch_write("trial.c",
                  "#include <EGL/egl.h>\n#include <stb_image.h>\n"
                  "int main(void) { return eglGetError() != EGL_SUCCESS || stbi_info(\"\", 0, 0, 0); }\n");
    program_shell(
        "mkdir pc && for name in cglm libcjson inih libdeflate glfw3 imgui stb; do "
        "printf 'Name: %s\\nDescription: -\\nVersion: %s\\nCflags: %s\\n' $name "
        "\"$(pkg-config --modversion $name)\" \"$(pkg-config --cflags $name)\" > pc/$name.pc; done");
}

static void stb_may_be_headers_alone_and_egl_needs_no_pkg_config(void **state) {
    (void)state;
    write_project();
    program_shell(CONFIGURE " && cmake --build build --target trial && build/trial");

    Outcome outcome =
        program_run(&(Launch){ARGUMENTS("-c", CONFIGURE " -Degl_LIBRARY="), .program = "/bin/sh"});
    assert_failure(outcome, 1, "EGL was not found");
}

int main(void) {
    const struct CMUnitTest tests[] = {scratch_test(stb_may_be_headers_alone_and_egl_needs_no_pkg_config)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
