file(GLOB sources CONFIGURE_DEPENDS *.cpp)
crosswarp_library(crosswarp_builder ir ${sources})
target_link_libraries(crosswarp_builder PRIVATE crosswarp_emit)
set_target_properties(crosswarp_builder PROPERTIES UNITY_BUILD_BATCH_SIZE 0)

# What printed kernels need is compiled in, so the library looks for no files.
set(runtime ${PROJECT_SOURCE_DIR}/runtime)
file(GLOB_RECURSE files CONFIGURE_DEPENDS ${runtime}/built/* ${runtime}/opencl/kernel/*.h
  ${runtime}/rust/*.rs ${runtime}/rust/*.ll ${runtime}/rust/Cargo.toml)
list(FILTER files EXCLUDE REGEX "/runtime/rust/(.*/)?target/")
crosswarp_embed(${CMAKE_CURRENT_BINARY_DIR}/runtime_files.inc ${runtime} ${files})
target_include_directories(crosswarp_builder PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
