# Builds HIP targets for AMD GPUs, or for the CPU simulator. Include this after project().

set(CROSSWARP_SIMULATE "" CACHE STRING "Run device code on the CPU, with wavefronts of 32 or 64 lanes")
set(CMAKE_HIP_ARCHITECTURES "" CACHE STRING "GPUs to compile for; this machine's, if empty")

if(NOT CMAKE_CXX_COMPILER_ID MATCHES Clang)
  message(FATAL_ERROR "HIP needs Clang, and CMAKE_CXX_COMPILER is ${CMAKE_CXX_COMPILER}.")
endif()

cmake_path(GET CMAKE_CURRENT_LIST_DIR PARENT_PATH CROSSWARP_RUNTIME)
cmake_path(GET CROSSWARP_RUNTIME PARENT_PATH CROSSWARP_PORT)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
find_package(Threads REQUIRED)

# Each of these defines _crosswarp_back_end(TARGET RELOCATABLE LIBRARIES) and CROSSWARP_DEVICE_OPTIONS.
if(CROSSWARP_SIMULATE)
  include("${CROSSWARP_RUNTIME}/simulator/simulator.cmake")
else()
  include("${CMAKE_CURRENT_LIST_DIR}/gpu.cmake")
endif()

# crosswarp_hip_target(TARGET [RELOCATABLE] [DEVICE_SOURCES FILE...] [LIBRARIES NAME...])
#
# Compiles the target's *.hip.cpp files, and any DEVICE_SOURCES, as HIP. RELOCATABLE lets device code refer to
# other files' device code. LIBRARIES are ROCm's, such as hipblas.
function(crosswarp_hip_target target)
  cmake_parse_arguments(PARSE_ARGV 1 arg RELOCATABLE "" "DEVICE_SOURCES;LIBRARIES")
  get_target_property(sources ${target} SOURCES)
  list(FILTER sources INCLUDE REGEX "\\.hip\\.cpp$")
  set_source_files_properties(${sources} ${arg_DEVICE_SOURCES} PROPERTIES
    LANGUAGE CXX COMPILE_OPTIONS "-xhip;--rocm-path=${CROSSWARP_ROCM};${CROSSWARP_DEVICE_OPTIONS}")

  target_compile_definitions(${target} PUBLIC __HIP_PLATFORM_AMD__)
  if(NOT CROSSWARP_ROCM MATCHES "^/usr/?$")
    target_include_directories(${target} SYSTEM PUBLIC "${CROSSWARP_ROCM}/include")
  endif()
  # The port's folder is searched last, so that it supplies "crosswarp/*.h" and shadows nothing.
  target_compile_options(${target} PUBLIC "-idirafter${CROSSWARP_PORT}")
  file(STRINGS "${CROSSWARP_RUNTIME}/cmake/nvcc_leniency.txt" leniency REGEX "^-")
  target_compile_options(${target} PRIVATE ${leniency})
  target_link_libraries(${target} PUBLIC Threads::Threads ${CMAKE_DL_LIBS})
  set_target_properties(${target} PROPERTIES LINKER_LANGUAGE CXX)
  _crosswarp_back_end(${target} ${arg_RELOCATABLE} "${arg_LIBRARIES}")
endfunction()
