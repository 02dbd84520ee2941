# find_package(swell) gives the target swell::swell.
include("${CMAKE_CURRENT_LIST_DIR}/swell-targets.cmake")
