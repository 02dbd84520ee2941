cmake_minimum_required(VERSION 3.18)
project(buoy LANGUAGES C)

find_package(swell 0.1 REQUIRED)

add_executable(buoy buoy.c)
target_link_libraries(buoy PRIVATE swell::swell)
