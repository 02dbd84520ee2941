# Makes swell.exe one file that needs no DLL of the compiler's, with its icon, version and manifest.
enable_language(RC)
configure_file(packaging/windows/swell.rc.in generated/swell.rc @ONLY)
file(GLOB resources ${PROJECT_SOURCE_DIR}/packaging/windows/*)
set_source_files_properties(${PROJECT_BINARY_DIR}/generated/swell.rc PROPERTIES OBJECT_DEPENDS "${resources}")
target_sources(swell PRIVATE ${PROJECT_BINARY_DIR}/generated/swell.rc)

target_link_libraries(platform PUBLIC winpthread) # for clock_gettime
target_link_options(swell PRIVATE -static -Wl,--stack,0x800000) # the 8 MB that Linux and macOS give
