# CPack reads this once for each format that it makes.
if(CPACK_GENERATOR STREQUAL "DEB")
    set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/debian.cmake)
elseif(CPACK_GENERATOR STREQUAL "TGZ")
    # See cmake/install.cmake for the libraries that are carried.
    list(GET CPACK_INSTALL_CMAKE_PROJECTS 0 build)
    list(APPEND CPACK_INSTALL_CMAKE_PROJECTS ${build} swell carried /)
endif()
