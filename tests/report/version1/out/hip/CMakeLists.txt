# For AMD GPUs:  cmake -S . -B build -DCMAKE_HIP_ARCHITECTURES=gfx90a && cmake --build build
# For the CPU:   cmake -S . -B build -DCROSSWARP_SIMULATE=64 && cmake --build build
cmake_minimum_required(VERSION 3.21)
include(crosswarp/cmake/compiler.cmake)
project(in LANGUAGES C CXX)
include(crosswarp/cmake/hip.cmake)

add_executable(in main.hip.cpp old.hip.cpp)
target_include_directories(in PRIVATE .)
target_compile_options(in PRIVATE -std=gnu++17)
crosswarp_hip_target(in)
