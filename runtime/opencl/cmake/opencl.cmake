# Builds OpenCL ports with any C++17 compiler. It needs nothing of OpenCL: programs find a driver when they run.
# Include this after project().

include("${CMAKE_CURRENT_LIST_DIR}/port.cmake")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release)
endif()
# As with nvcc, assertions stay on unless the project itself defines NDEBUG.
string(REPLACE -DNDEBUG "" CMAKE_C_FLAGS_RELEASE "${CMAKE_C_FLAGS_RELEASE}")
string(REPLACE -DNDEBUG "" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

# A driver may need a newer C++ library than the system's, as conda-forge's runtime for CPUs does. It can load
# its own only if the program has not loaded the system's.
execute_process(COMMAND "${CMAKE_CXX_COMPILER}" -print-file-name=libstdc++.a
  OUTPUT_VARIABLE _static_library OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
if(IS_ABSOLUTE "${_static_library}")
  set(CROSSWARP_LINK_OPTIONS -static-libstdc++ CACHE STRING "Options for linking programs")
endif()

# Puts the port's files into the target as cw::embedded::NAME, and again whenever one changes.
function(_crosswarp_embed target name files)
  set(script "${CROSSWARP_RUNTIME}/cmake/embed.cmake")
  set(output "${CMAKE_CURRENT_BINARY_DIR}/${name}.embedded.cpp")
  list(TRANSFORM files PREPEND "${CROSSWARP_PORT}/" OUTPUT_VARIABLE inputs)
  add_custom_command(OUTPUT "${output}" DEPENDS ${inputs} "${script}" VERBATIM
    COMMAND "${CMAKE_COMMAND}" "-DROOT=${CROSSWARP_PORT}" "-DFILES=${files}" "-DNAME=${name}" "-DOUTPUT=${output}" -P "${script}"
    COMMENT "Embedding the OpenCL C of ${target}")
  target_sources(${target} PRIVATE "${output}")
endfunction()

add_subdirectory("${CROSSWARP_RUNTIME}/backend" "${PROJECT_BINARY_DIR}/crosswarp")
_crosswarp_add_recorder(crosswarp_opencl host)

# crosswarp_opencl_target(TARGET [OPTION...]) gives the target its kernels and the runtime.
#
#   KERNELS FILE...         the .cl files that its units' tables name
#   OPENMP                  host code uses OpenMP
#   CXX_SOURCES FILE...     .c files to compile as C++
#   INCLUDE_FIRST FILE...   headers that every source starts with
function(crosswarp_opencl_target target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "OPENMP" "" "KERNELS;CXX_SOURCES;INCLUDE_FIRST")
  _crosswarp_host_options(${target})
  _crosswarp_tolerate_as_nvcc_does(${target})

  # nvcc accepts more than the host's compiler does by itself.
  target_compile_options(${target} PRIVATE "$<$<COMPILE_LANG_AND_ID:CXX,GNU>:-fpermissive;-Wno-narrowing>"
    "$<$<CXX_COMPILER_ID:Clang,IntelLLVM>:${CROSSWARP_LENIENCY}>")

  string(MAKE_C_IDENTIFIER "kernels_of_${target}" name)
  _crosswarp_embed(${target} ${name} "${arg_KERNELS}")
  target_compile_definitions(${target} PRIVATE CW_SOURCES=${name})

  # The port's folder is searched last, so that it supplies "crosswarp/*.h" and shadows nothing.
  target_compile_options(${target} PUBLIC "-idirafter${CROSSWARP_PORT}")
  target_link_libraries(${target} PUBLIC crosswarp_opencl -lm)
  target_link_options(${target} PRIVATE ${CROSSWARP_LINK_OPTIONS})
endfunction()
