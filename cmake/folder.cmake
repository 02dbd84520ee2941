# share_headers(TARGET FOLDER) lets TARGET, and whatever links it, include the headers of src/FOLDER and the shaders
# of the same subject. No target has src/ on its include path. Each has a folder of one-line forwarding headers
# instead, so an #include that goes against the order of the libraries does not compile.
function(share_headers target folder)
    set(forwarding ${PROJECT_BINARY_DIR}/headers/${target})
    cmake_path(GET folder FILENAME subject)
    string(REPLACE waves surface subject ${subject})
    file(GLOB headers CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} src/${folder}/*.h src/${folder}/*.def
         shaders/${subject}/*.glsl)
    foreach(header ${headers})
        string(REGEX REPLACE "^(src|shaders)/(.*)" "${forwarding}/\\2" path ${header})
        file(CONFIGURE OUTPUT ${path} CONTENT "#include \"${PROJECT_SOURCE_DIR}/${header}\"\n")
    endforeach()
    target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${forwarding}>)
endfunction()

# swell_folder(FOLDER LIBRARY...) makes a library of src/FOLDER, named for its last part, less any programs in it.
function(swell_folder folder)
    cmake_path(GET folder FILENAME name)
    file(GLOB sources CONFIGURE_DEPENDS src/${folder}/*.c)
    list(FILTER sources EXCLUDE REGEX "/(main|make_[a-z_]+|assemble_shaders)\\.c$")
    add_library(${name} STATIC ${sources})
    share_headers(${name} ${folder})
    target_link_libraries(${name} PUBLIC ${ARGN})
endfunction()
