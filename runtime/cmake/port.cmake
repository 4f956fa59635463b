# What the builds of HIP, SYCL and OpenCL ports have in common.

cmake_path(GET CMAKE_CURRENT_LIST_DIR PARENT_PATH CROSSWARP_RUNTIME)
cmake_path(GET CROSSWARP_RUNTIME PARENT_PATH CROSSWARP_PORT)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
find_package(Threads REQUIRED)
file(STRINGS "${CMAKE_CURRENT_LIST_DIR}/nvcc_leniency.txt" CROSSWARP_LENIENCY REGEX "^-")
include("${CROSSWARP_RUNTIME}/recorder/recorder.cmake")

# Applies CXX_SOURCES, INCLUDE_FIRST and OPENMP, which the calling function has parsed with the prefix `arg`.
function(_crosswarp_host_options target)
  set_source_files_properties(${arg_CXX_SOURCES} PROPERTIES LANGUAGE CXX)
  foreach(header IN LISTS arg_INCLUDE_FIRST)
    target_compile_options(${target} PRIVATE "--include=${CROSSWARP_PORT}/${header}")
  endforeach()
  if(arg_OPENMP)
    target_compile_options(${target} PRIVATE -fopenmp)
    target_link_options(${target} PUBLIC -fopenmp)
  endif()
  set_target_properties(${target} PROPERTIES LINKER_LANGUAGE CXX)
endfunction()
