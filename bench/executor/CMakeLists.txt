# The executor's costs beside CUDA's driver API. docs/executor.md gives the method.
cmake_minimum_required(VERSION 3.20)
project(crosswarp_executor_bench CXX)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()
find_package(crosswarp REQUIRED)
find_package(CUDAToolkit REQUIRED)

add_executable(executor_bench main.cpp)
target_link_libraries(executor_bench PRIVATE crosswarp::executor CUDA::cuda_driver)
