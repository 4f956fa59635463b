include(${PROJECT_SOURCE_DIR}/cmake/opencl_backend.cmake)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(crosswarp_executor_opencl OBJECT ${sources})
target_link_libraries(crosswarp_executor_opencl PRIVATE crosswarp_library_options crosswarp_opencl_backend)
target_link_libraries(crosswarp_executor PRIVATE crosswarp_executor_opencl crosswarp_opencl_backend)
