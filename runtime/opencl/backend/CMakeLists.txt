# crosswarp_opencl: the runtime API and its OpenCL back end.

# The port's settings are not meant for this target.
set_directory_properties(PROPERTIES COMPILE_DEFINITIONS "" COMPILE_OPTIONS "" INCLUDE_DIRECTORIES "")
string(TOUPPER "${CMAKE_BUILD_TYPE}" build_type)
set(CMAKE_CXX_FLAGS_${build_type} "")
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_VISIBILITY_PRESET default)

# Every port builds the same files. Compiled from a copy in the build folder, they are the same to ccache too.
if(CMAKE_CXX_COMPILER_LAUNCHER)
  list(PREPEND CMAKE_CXX_COMPILER_LAUNCHER "${CMAKE_COMMAND}" -E env "CCACHE_BASEDIR=${CMAKE_BINARY_DIR}")
endif()
set(patterns host/*.h host/api/*.h host/core/* backend/*.h backend/*.cpp program.h source_file.h
  kernel/status_block.h portable/vector_types.h portable/config.h)
list(TRANSFORM patterns PREPEND "${CROSSWARP_RUNTIME}/")
file(GLOB files CONFIGURE_DEPENDS RELATIVE "${CROSSWARP_RUNTIME}" ${patterns})

# Two units: each parses the system's headers once, and they compile side by side.
foreach(file IN LISTS files)
  configure_file("${CROSSWARP_RUNTIME}/${file}" crosswarp/${file} COPYONLY)
  if(file MATCHES "^([a-z]+)/.*\\.cpp$")
    string(APPEND includes_of_${CMAKE_MATCH_1} "#include \"crosswarp/${file}\"\n")
  endif()
endforeach()
file(CONFIGURE OUTPUT host.cpp CONTENT "${includes_of_host}")
file(CONFIGURE OUTPUT backend.cpp CONTENT "${includes_of_backend}")

add_library(crosswarp_opencl STATIC host.cpp backend.cpp)
# Unoptimised, it would add a third to the cost of a launch; more optimisation would only slow the build.
target_compile_options(crosswarp_opencl PRIVATE -O1)
target_include_directories(crosswarp_opencl PRIVATE "${CMAKE_CURRENT_BINARY_DIR}" "${CMAKE_CURRENT_BINARY_DIR}/crosswarp")
target_link_libraries(crosswarp_opencl PUBLIC Threads::Threads ${CMAKE_DL_LIBS})

file(GLOB kernel_files CONFIGURE_DEPENDS RELATIVE "${CROSSWARP_PORT}" "${CROSSWARP_RUNTIME}/kernel/*.h" "${CROSSWARP_RUNTIME}/backend/*.cl")
_crosswarp_embed(crosswarp_opencl runtime "${kernel_files}")
