# libswell: src/waves as a library of its own, with its header, CMake package and pkg-config file.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

option(SWELL_SHARED "Install libswell as a shared library, in place of the static one" ${BUILD_SHARED_LIBS})

file(GLOB library_sources CONFIGURE_DEPENDS src/waves/*.c)

function(swell_library name kind)
    add_library(${name} ${kind} ${library_sources})
    set_target_properties(${name} PROPERTIES POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden)
    share_headers(${name} waves)
    target_include_directories(${name} INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src/waves>)
    target_link_libraries(${name} PUBLIC m)
    target_compile_options(${name} PRIVATE -fno-math-errno)
    if(MINGW AND CMAKE_C_COMPILER_ID STREQUAL GNU)
        # GCC keeps AVX vectors on the stack as if it were aligned to 32 bytes, and on Windows it is not.
        target_compile_options(${name} PRIVATE -Wa,-muse-unaligned-vector-move)
    endif()
endfunction()

# A sum vectorises only if its terms may be added in another order. NaN and infinity keep their meaning.
set(vectorise -O3 -fassociative-math -fno-signed-zeros -fno-trapping-math -ffp-contract=fast)
# In a shader 0.5 is a float. clang-tidy is handed GCC's flag too, and must not mind it.
set(float_constants $<IF:$<C_COMPILER_ID:GNU>,-fsingle-precision-constant,-cl-single-precision-constant>
                    $<$<NOT:$<C_COMPILER_ID:GNU>>:-Wno-implicit-float-conversion> -Wno-ignored-optimization-argument)
set_source_files_properties(src/waves/table.c src/waves/sheets.c PROPERTIES COMPILE_OPTIONS "${vectorise}")
set_source_files_properties(src/waves/table_single.c PROPERTIES COMPILE_OPTIONS "${vectorise};${float_constants}")

# The program also uses private parts, so it always links the static one.
swell_library(waves STATIC)
set(library waves)
if(SWELL_SHARED)
    set(library waves_shared)
    swell_library(waves_shared SHARED)
    # Until 1.0, a minor version may change the structs.
    set_target_properties(waves_shared PROPERTIES DEFINE_SYMBOL SWELL_BUILDING_SHARED VERSION ${PROJECT_VERSION}
                          SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
endif()
set_target_properties(${library} PROPERTIES OUTPUT_NAME swell EXPORT_NAME swell)
add_library(swell::swell ALIAS ${library})

install(TARGETS ${library} EXPORT swell INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(FILES src/waves/swell.h TYPE INCLUDE)
install(DIRECTORY examples/buoy DESTINATION ${CMAKE_INSTALL_DOCDIR}/examples)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/swell)
install(EXPORT swell FILE swell-targets.cmake NAMESPACE swell:: DESTINATION ${package_folder})
write_basic_package_version_file(generated/swell-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES cmake/swell-config.cmake ${PROJECT_BINARY_DIR}/generated/swell-config-version.cmake
        DESTINATION ${package_folder})

# Its paths are relative to itself, so the prefix can be moved.
file(RELATIVE_PATH pc_includedir ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(cmake/swell.pc.in generated/swell.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/generated/swell.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
