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

add_library(shared_part SHARED EXCLUDE_FROM_ALL shared_part.hip.cpp)
crosswarp_hip_target(shared_part)
add_executable(uses_shared EXCLUDE_FROM_ALL uses_shared.c)
crosswarp_hip_target(uses_shared)
target_link_libraries(uses_shared PRIVATE shared_part)

add_executable(needs_library EXCLUDE_FROM_ALL uses_shared.c)
crosswarp_hip_target(needs_library LIBRARIES hipfft)
