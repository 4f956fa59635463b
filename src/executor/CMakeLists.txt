file(GLOB sources CONFIGURE_DEPENDS *.cpp)
crosswarp_library(crosswarp_executor executor ${sources})

if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/opencl/CMakeLists.txt)
  add_subdirectory(opencl)
  target_compile_definitions(crosswarp_executor PRIVATE CROSSWARP_HAS_OPENCL)
endif()
