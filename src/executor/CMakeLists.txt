file(GLOB sources CONFIGURE_DEPENDS *.cpp gpu/*.cpp)
crosswarp_library(crosswarp_executor executor ${sources})
set_target_properties(crosswarp_executor PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
target_include_directories(crosswarp_executor PRIVATE ${CMAKE_CURRENT_BINARY_DIR})

file(GLOB_RECURSE rtc_headers CONFIGURE_DEPENDS rtc_headers/*.h)
crosswarp_embed(rtc_headers.inc ${CMAKE_CURRENT_SOURCE_DIR}/rtc_headers ${rtc_headers})
set(warp_layer hip/config.h hip/lanes.h hip/warp.h portable/config.h portable/lane_masks.h)
list(TRANSFORM warp_layer PREPEND ${PROJECT_SOURCE_DIR}/runtime/)
crosswarp_embed(runtime_headers.inc ${PROJECT_SOURCE_DIR}/runtime ${warp_layer})

add_subdirectory(opencl)
