# Built as a port is, by programs_test.cpp, which puts the runtime beside these files.
cmake_minimum_required(VERSION 3.25)
include(crosswarp/cmake/compiler.cmake)
project(programs LANGUAGES C CXX)
set(CMAKE_CXX_STANDARD 17)
include(crosswarp/cmake/hip.cmake)

foreach(name lockstep)
  add_executable(${name} ${name}.hip.cpp)
  crosswarp_hip_target(${name})
endforeach()
