# What must hold for any input. test_fuzz checks it on seeded mutations, and scripts/fuzz under libFuzzer.
add_library(subjects STATIC mutate.c subject_probe.c subject_scene.c)
target_include_directories(subjects PUBLIC ..)
target_link_libraries(subjects PUBLIC cli)

if(SWELL_FUZZ)
    foreach(name scene set probe)
        add_executable(fuzz_${name} libfuzzer.c)
        target_compile_definitions(fuzz_${name} PRIVATE SUBJECT=subject_${name})
        target_link_libraries(fuzz_${name} PRIVATE subjects)
        target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
    endforeach()
else()
    # Compiled all the same, so that the compiler and the linter keep it in step.
    add_library(libfuzzer_entry OBJECT libfuzzer.c)
    target_compile_definitions(libfuzzer_entry PRIVATE SUBJECT=subject_scene)
    target_link_libraries(libfuzzer_entry PRIVATE subjects)
endif()
