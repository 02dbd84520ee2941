# What `cmake --install` puts in place besides the library. The program holds its own shaders and assets.
include(GNUInstallDirs)

install(TARGETS swell)

# Laid out as in the repository, so that the links between the pages hold.
install(FILES README.md CHANGELOG.md TYPE DOC)
install(DIRECTORY docs TYPE DOC)
install(FILES examples/two-seas.csv DESTINATION ${CMAKE_INSTALL_DOCDIR}/examples)
# With its own glad, so that a copy builds alone.
install(DIRECTORY examples/minimal/ third_party/glad DESTINATION ${CMAKE_INSTALL_DOCDIR}/examples/minimal
        REGEX "/examples/minimal/build$" EXCLUDE)
foreach(linked assets/fonts/LICENSE.txt shaders/surface/surface.glsl src/waves/swell.h third_party/LICENSES.txt)
    cmake_path(GET linked PARENT_PATH folder)
    install(FILES ${linked} DESTINATION ${CMAKE_INSTALL_DOCDIR}/${folder})
endforeach()

if(UNIX AND NOT CMAKE_CROSSCOMPILING)
    string(TIMESTAMP today %Y-%m-%d UTC)
    add_custom_command(TARGET swell POST_BUILD VERBATIM
                       COMMAND ${CMAKE_COMMAND} -Dprogram=$<TARGET_FILE:swell> -Dversion=${PROJECT_VERSION}
                               -Ddate=${today} -Ddocdir=${CMAKE_INSTALL_DOCDIR} -Doutput=${PROJECT_BINARY_DIR}/swell.1
                               -P ${CMAKE_CURRENT_LIST_DIR}/manual.cmake)
    set_property(TARGET swell APPEND PROPERTY LINK_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/manual.cmake
                                                           ${PROJECT_SOURCE_DIR}/packaging/swell.1.in)
    install(FILES ${PROJECT_BINARY_DIR}/swell.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endif()

if(UNIX AND NOT APPLE)
    set(icons ${CMAKE_INSTALL_DATADIR}/icons/hicolor)
    install(FILES packaging/swell.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
    install(FILES packaging/swell.svg DESTINATION ${icons}/scalable/apps)
    install(FILES assets/icon.png DESTINATION ${icons}/128x128/apps RENAME swell.png)

    # Nothing installs an archive's dependencies, so the .tar.gz carries those that a desktop may well lack.
    set_property(TARGET swell APPEND PROPERTY INSTALL_RPATH $ORIGIN/../lib/swell)
    install(CODE [[
        file(GET_RUNTIME_DEPENDENCIES EXECUTABLES "$<TARGET_FILE:swell>" RESOLVED_DEPENDENCIES_VAR libraries
             PRE_INCLUDE_REGEXES "^lib(cglm|cjson|deflate|glfw|imgui|inih|stb)" PRE_EXCLUDE_REGEXES ".")
        file(INSTALL ${libraries} DESTINATION "${CMAKE_INSTALL_PREFIX}/lib/swell" FOLLOW_SYMLINK_CHAIN)
    ]] COMPONENT carried EXCLUDE_FROM_ALL)
endif()
