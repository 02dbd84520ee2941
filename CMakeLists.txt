cmake_minimum_required(VERSION 3.21)
project(swell VERSION 0.1.0 LANGUAGES C)

option(SWELL_LIBRARY_ONLY "Build libswell alone, which needs only a C compiler" OFF)
option(SWELL_WERROR "Treat compiler warnings as errors" OFF)
option(SWELL_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(SWELL_TESTS "Build the tests, which need cmocka" OFF)
option(SWELL_FUZZ "Build the libFuzzer targets, with the sanitizers; needs Clang" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_CXX_STANDARD 11)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

if(SWELL_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link)
endif()
if(SWELL_SANITIZE OR SWELL_FUZZ)
    set(sanitizers -fsanitize=address,undefined,float-cast-overflow)
    add_compile_options(${sanitizers} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    # GCC takes the sanitizer's own check for a null buffer as proof that there is one.
    add_compile_options($<$<C_COMPILER_ID:GNU>:-Wno-format-truncation>)
    add_link_options(${sanitizers})
    add_library(driver_leaks OBJECT third_party/driver_leaks.c)
    link_libraries($<BUILD_INTERFACE:driver_leaks>)
endif()

if(NOT SWELL_LIBRARY_ONLY)
    enable_language(CXX)
    add_subdirectory(third_party)
endif()

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wformat=2
                    -Wstrict-prototypes -Wmissing-prototypes -Wvla $<$<BOOL:${SWELL_WERROR}>:-Werror>)
# Whole-number constants are unnamed enums, which in C are ints. Clang would hold them to a rule of C++20's.
add_compile_options($<$<C_COMPILER_ID:Clang,AppleClang>:-Wno-enum-float-conversion>)
if(MINGW)
    add_compile_options(-Wno-conversion) # its isnan and isfinite set this off
endif()

include(cmake/folder.cmake)
include(cmake/library.cmake)
if(SWELL_LIBRARY_ONLY)
    return()
endif()

include(cmake/embed.cmake)
embed_files(embedded shaders/*/* assets/export/* assets/scenes/*.ini assets/icon.png assets/textures/*.png assets/fonts/*.ttf
            assets/lesson.ini examples/minimal/water.*)

# Each folder of src/ is a library, and can include the headers of only those that it links.
find_package(Threads REQUIRED)
swell_folder(platform embedded dep::glad dep::glfw)
swell_folder(csv platform)
swell_folder(gpu platform Threads::Threads dep::stb)
swell_folder(common gpu waves dep::cglm)
swell_folder(water common)
swell_folder(scene water csv dep::inih)
swell_folder(scenery/world scene)
swell_folder(scenery/sky world)
swell_folder(scenery/land world)
swell_folder(scenery/weather world)
swell_folder(scenery/creatures weather)
swell_folder(scenery/ship creatures)
swell_folder(scenery/simulation ship)
swell_folder(render sky land ship)
swell_folder(export sky dep::cjson dep::png)
swell_folder(capture render simulation dep::png dep::imgui)
swell_folder(viewer capture export)
swell_folder(cli viewer)
swell_folder(bake sky land weather)

if(TARGET dep::egl)
    target_link_libraries(platform PRIVATE dep::egl)
    target_compile_definitions(platform PRIVATE SWELL_HAS_EGL)
endif()
if(TARGET dep::wayland)
    target_link_libraries(platform PRIVATE dep::wayland)
    target_compile_definitions(platform PRIVATE SWELL_HAS_WAYLAND)
endif()

add_executable(swell src/cli/main.c)
target_link_libraries(swell PRIVATE cli)
target_compile_definitions(swell PRIVATE SWELL_VERSION="${PROJECT_VERSION}")

if(WIN32)
    include(cmake/windows.cmake)
endif()

# The example also has a CMakeLists.txt of its own, for a copy of it.
add_executable(minimal examples/minimal/main.c)
target_link_libraries(minimal PRIVATE dep::glfw dep::glad dep::cglm dep::stb m)
target_compile_definitions(minimal PRIVATE FOLDER="${PROJECT_SOURCE_DIR}/examples/minimal")

add_custom_target(docs COMMAND swell params --markdown > ${PROJECT_SOURCE_DIR}/docs/parameters.md
                  COMMENT "Writing docs/parameters.md")

# Programs for working on swell: `cmake --build build --target NAME`, or `tools` for all.
add_custom_target(tools)
foreach(name make_textures make_clouds make_minimal_textures assemble_shaders)
    add_executable(${name} EXCLUDE_FROM_ALL src/bake/${name}.c)
    target_link_libraries(${name} PRIVATE bake)
    add_dependencies(tools ${name})
endforeach()

include(cmake/install.cmake)
include(cmake/package.cmake)

if(SWELL_TESTS OR SWELL_FUZZ)
    add_subdirectory(tests/fuzz)
endif()
if(SWELL_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
