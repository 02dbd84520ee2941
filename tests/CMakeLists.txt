# Each FOLDER/test_NAME.c is a cmocka program, linked with the helpers in support/.
find_package(PkgConfig REQUIRED)
pkg_check_modules(cmocka REQUIRED IMPORTED_TARGET cmocka)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC .)
target_link_libraries(test_support PUBLIC cli bake PkgConfig::cmocka)
target_compile_definitions(test_support PUBLIC SWELL_PROGRAM="${PROJECT_BINARY_DIR}/swell"
                           SWELL_SOURCE_DIR="${PROJECT_SOURCE_DIR}" SWELL_LOCALE_DIR="${CMAKE_CURRENT_BINARY_DIR}")
target_compile_definitions(test_support PRIVATE _GNU_SOURCE) # for nftw

# A locale with a decimal comma, built here so that the system need not have one.
find_program(LOCALEDEF localedef)
if(LOCALEDEF AND EXISTS /usr/share/i18n/locales/de_DE)
    add_custom_command(OUTPUT de_DE/LC_NUMERIC COMMAND ${LOCALEDEF} -i de_DE -f ISO-8859-1 ./de_DE)
    add_custom_target(test_locale ALL DEPENDS de_DE/LC_NUMERIC)
endif()

file(GLOB test_sources CONFIGURE_DEPENDS */test_*.c)
foreach(source ${test_sources})
    get_filename_component(name ${source} NAME_WE)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE test_support)
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES TIMEOUT 300)
endforeach()
# .ci/run runs these without sanitizers, and the rest with them. Most sweep through many pictures, so their time goes in
# the driver, which the sanitizers cannot see into. The last two limit their own memory.
set_tests_properties(test_cli_render test_export_examples test_export_foam test_export_surface test_loop
    test_panel_rows test_scale test_tiles test_water_foam test_water_motion test_water_params test_water_relief
    test_limits test_memory PROPERTIES LABELS plain)
# The longest starts first.
set_tests_properties(test_panel_rows PROPERTIES COST 100 TIMEOUT 600)
target_link_libraries(test_fuzz PRIVATE fuzz_targets)

# These stand in for what GLFW does on Windows and macOS.
target_link_options(test_window_systems PRIVATE
    LINKER:--wrap=glfwSetWindowMonitor,--wrap=glfwWaitEventsTimeout,--wrap=glfwPollEvents,--wrap=glfwSwapBuffers
    LINKER:--wrap=glfwGetMonitors,--wrap=glfwGetVideoMode,--wrap=glfwGetWindowContentScale)

# Where scripts/test unpacks a GLFW for Wayland, if the system's is for X11 alone.
set_property(TARGET test_window_wayland APPEND PROPERTY BUILD_RPATH ${CMAKE_CURRENT_BINARY_DIR}/wayland-glfw)
