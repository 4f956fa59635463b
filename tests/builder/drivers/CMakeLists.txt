# Built as a port is, by targets_test.cpp, which puts the kernels and the runtime beside these files.
cmake_minimum_required(VERSION 3.25)
include(crosswarp/cmake/compiler.cmake)
project(driver LANGUAGES C CXX)
include(crosswarp/cmake/hip.cmake)

add_executable(driver driver.hip.cpp)
set_target_properties(driver PROPERTIES ENABLE_EXPORTS ON)
crosswarp_hip_target(driver)
