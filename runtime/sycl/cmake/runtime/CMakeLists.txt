# crosswarp_sycl: the runtime API and its SYCL back end. They hold no kernel, so they are plain C++.

string(TOUPPER "${CMAKE_BUILD_TYPE}" build_type)
set(CMAKE_CXX_FLAGS_${build_type} "")
set(CMAKE_CXX_STANDARD 17)

# Compiled from a copy in the build folder, these files are the same to ccache in every port.
if(CMAKE_CXX_COMPILER_LAUNCHER)
  list(PREPEND CMAKE_CXX_COMPILER_LAUNCHER "${CMAKE_COMMAND}" -E env "CCACHE_BASEDIR=${CMAKE_BINARY_DIR}")
endif()
file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE "${CROSSWARP_RUNTIME}" "${CROSSWARP_RUNTIME}/host/*")
foreach(file IN LISTS files ITEMS backend.cpp backend.h backend_probe.h portable/vector_types.h portable/config.h)
  configure_file("${CROSSWARP_RUNTIME}/${file}" ${file} COPYONLY)
endforeach()
list(FILTER files INCLUDE REGEX "\\.cpp$")
list(TRANSFORM files REPLACE ".+" "#include \"\\0\"\n")
list(JOIN files "" includes)
file(CONFIGURE OUTPUT host.cpp CONTENT "${includes}")

add_library(crosswarp_sycl STATIC "${CMAKE_CURRENT_BINARY_DIR}/host.cpp" "${CMAKE_CURRENT_BINARY_DIR}/backend.cpp")
# It spends its time in the SYCL runtime, so optimising it would only slow the build.
target_compile_options(crosswarp_sycl PRIVATE -O0 "-idirafter${CROSSWARP_DPCPP}/include")
target_include_directories(crosswarp_sycl PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
target_compile_definitions(crosswarp_sycl PRIVATE SYCL_DISABLE_FSYCL_SYCLHPP_WARNING)
if(EXISTS "${CROSSWARP_DPCPP}/etc/OpenCL/vendors")
  target_compile_definitions(crosswarp_sycl PRIVATE "CW_OPENCL_VENDORS=\"${CROSSWARP_DPCPP}/etc/OpenCL/vendors\"")
endif()
target_link_libraries(crosswarp_sycl PUBLIC Threads::Threads ${CMAKE_DL_LIBS})
