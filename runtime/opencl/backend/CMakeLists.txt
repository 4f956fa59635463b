# crosswarp_opencl: the runtime API and its OpenCL back end.

_crosswarp_runtime_settings(17)

add_library(crosswarp_opencl STATIC)
# Unoptimised, it would add a third to the cost of a launch; more optimisation would only slow the build.
_crosswarp_add_unit(crosswarp_opencl host -O1 host/core/*.cpp ${CROSSWARP_HOST_HEADERS})
_crosswarp_add_unit(crosswarp_opencl backend -O1 backend/*.cpp backend/*.h program.h source_file.h kernel/status_block.h)
target_include_directories(crosswarp_opencl PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(crosswarp_opencl PUBLIC Threads::Threads ${CMAKE_DL_LIBS})

file(GLOB kernel_files CONFIGURE_DEPENDS RELATIVE "${CROSSWARP_PORT}"
  "${CROSSWARP_RUNTIME_PATTERN}/kernel/*.h" "${CROSSWARP_RUNTIME_PATTERN}/backend/*.cl")
_crosswarp_embed(crosswarp_opencl runtime "${kernel_files}")
