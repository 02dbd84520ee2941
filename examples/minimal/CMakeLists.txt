cmake_minimum_required(VERSION 3.16)
project(minimal C)

# glad is generated code that no system packages. It is in this folder, or else this is swell's source tree.
set(glad ${PROJECT_SOURCE_DIR}/glad)
if(NOT EXISTS ${glad})
    set(glad ${PROJECT_SOURCE_DIR}/../../third_party/glad)
endif()
if(NOT EXISTS ${glad}/src/gl.c)
    message(FATAL_ERROR "glad is missing. Copy the folder third_party/glad from swell to ${PROJECT_SOURCE_DIR}/glad.")
endif()
add_library(glad STATIC ${glad}/src/gl.c)
target_include_directories(glad SYSTEM PUBLIC ${glad}/include)

# Of cglm and stb_image, only the headers are needed.
find_package(glfw3 3.3 QUIET)
find_path(CGLM_INCLUDE_DIR cglm/cglm.h)
find_path(STB_INCLUDE_DIR stb_image.h PATH_SUFFIXES stb)
foreach(found glfw3_DIR CGLM_INCLUDE_DIR STB_INCLUDE_DIR)
    if(NOT ${found})
        message(FATAL_ERROR "GLFW 3.3, cglm or stb_image is missing. Install them (Debian: libglfw3-dev libcglm-dev "
                            "libstb-dev), or give -D${found}=FOLDER.")
    endif()
endforeach()

add_executable(minimal main.c)
target_compile_features(minimal PRIVATE c_std_11)
target_compile_definitions(minimal PRIVATE STB_IMAGE_IMPLEMENTATION FOLDER="${PROJECT_SOURCE_DIR}")
target_include_directories(minimal SYSTEM PRIVATE ${CGLM_INCLUDE_DIR} ${STB_INCLUDE_DIR})
target_link_libraries(minimal PRIVATE glad glfw $<$<BOOL:${UNIX}>:m>)
