include(CheckFunctionExists)
include(FetchContent)
find_package(PkgConfig QUIET)

# system_dependency(NAME MODULE) makes dep::NAME from the system's copy, if pkg-config knows of one.
function(system_dependency name module)
    if(PKG_CONFIG_FOUND)
        pkg_check_modules(system_${name} QUIET IMPORTED_TARGET GLOBAL ${module})
    endif()
    if(system_${name}_FOUND)
        add_library(dep::${name} ALIAS PkgConfig::system_${name})
    endif()
endfunction()

# fetch_dependency(NAME OWNER/REPOSITORY TAG [FetchContent options...]) downloads a release, and sets
# NAME_SOURCE_DIR. -DFETCHCONTENT_SOURCE_DIR_NAME=FOLDER supplies it with no network.
macro(fetch_dependency name repository tag)
    message(STATUS "No ${name} on this system: building ${repository} ${tag}")
    FetchContent_Declare(${name} GIT_REPOSITORY https://github.com/${repository}.git GIT_TAG ${tag} ${ARGN})
    FetchContent_MakeAvailable(${name})
endmacro()

# small_dependency(NAME MODULE OWNER/REPOSITORY TAG INCLUDE_FOLDER GLOB...) makes dep::NAME for a library of
# a few files: from the system's copy, or else by compiling those files, which is simpler than its own build.
function(small_dependency name module repository tag include)
    system_dependency(${name} ${module})
    if(TARGET dep::${name})
        return()
    endif()
    fetch_dependency(${name} ${repository} ${tag} SOURCE_SUBDIR not-its-own-build)
    list(TRANSFORM ARGN PREPEND ${${name}_SOURCE_DIR}/ REGEX "^[^/:]+(/|$)" OUTPUT_VARIABLE globs)
    if(globs)
        file(GLOB sources ${globs})
        add_library(${name} STATIC ${sources})
        target_include_directories(${name} SYSTEM PUBLIC ${${name}_SOURCE_DIR}/${include})
    else()
        add_library(${name} INTERFACE)
        target_include_directories(${name} SYSTEM INTERFACE ${${name}_SOURCE_DIR}/${include})
    endif()
    add_library(dep::${name} ALIAS ${name})
endfunction()

# desktop_dependency(NAME HEADER LIBRARY) makes dep::NAME for a library that must be the desktop's own, and so
# is never downloaded. It is looked for with or without pkg-config.
function(desktop_dependency name header library)
    find_path(${name}_INCLUDE_DIR ${header})
    find_library(${name}_LIBRARY ${library})
    if(${name}_INCLUDE_DIR AND ${name}_LIBRARY)
        add_library(dep::${name} UNKNOWN IMPORTED GLOBAL)
        set_target_properties(dep::${name} PROPERTIES IMPORTED_LOCATION ${${name}_LIBRARY}
                                                      INTERFACE_INCLUDE_DIRECTORIES ${${name}_INCLUDE_DIR})
    endif()
endfunction()

# dependency_defines(TARGET FUNCTION RESULT) sets RESULT to whether linking that imported target gives the function.
function(dependency_defines target function result)
    set(CMAKE_REQUIRED_LIBRARIES ${target})
    set(CMAKE_REQUIRED_QUIET ON)
    unset(defined CACHE)
    check_function_exists(${function} defined)
    set(${result} ${defined} PARENT_SCOPE)
    unset(defined CACHE)
endfunction()
