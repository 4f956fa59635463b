# Built as a port is, by programs_test.cpp, which puts the runtime beside these files.
cmake_minimum_required(VERSION 3.25)
include(crosswarp/cmake/compiler.cmake)
project(programs LANGUAGES C CXX)
set(CMAKE_CXX_STANDARD 17)
include(crosswarp/cmake/hip.cmake)

foreach(name device_code host_api lockstep progress)
  add_executable(${name} ${name}.hip.cpp)
  crosswarp_hip_target(${name})
endforeach()

add_library(linked_part STATIC linked_part.hip.cpp)
crosswarp_hip_target(linked_part RELOCATABLE)
add_executable(linked linked.hip.cpp)
crosswarp_hip_target(linked RELOCATABLE)
target_link_libraries(linked PRIVATE linked_part)

if(EXISTS "${CROSSWARP_ROCM}/include/hipblas/hipblas.h")
  add_executable(blas blas.cpp)
  crosswarp_hip_target(blas LIBRARIES hipblas)
endif()
