# What must hold for any input. test_fuzz checks it on seeded mutations, and scripts/fuzz under libFuzzer.
add_library(fuzz_targets STATIC mutate.c target_grid.c target_probe.c target_scene.c target_spectrum.c)
target_include_directories(fuzz_targets PUBLIC ..)
target_link_libraries(fuzz_targets PUBLIC cli)

if(SWELL_FUZZ)
    foreach(name scene set probe grid spectrum)
        add_executable(fuzz_${name} libfuzzer.c)
        target_compile_definitions(fuzz_${name} PRIVATE FUZZ_TARGET=target_${name})
        target_link_libraries(fuzz_${name} PRIVATE fuzz_targets)
        target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
    endforeach()
else()
    # Compiled all the same, so that the compiler and the linter keep it in step.
    add_library(libfuzzer_entry OBJECT libfuzzer.c)
    target_compile_definitions(libfuzzer_entry PRIVATE FUZZ_TARGET=target_scene)
    target_link_libraries(libfuzzer_entry PRIVATE fuzz_targets)
endif()
