# Builds HIP targets for AMD GPUs, or for the CPU simulator. Include this after project().

set(CROSSWARP_SIMULATE "" CACHE STRING "Run device code on the CPU, with wavefronts of 32 or 64 lanes")
set(CMAKE_HIP_ARCHITECTURES "" CACHE STRING "GPUs to compile for; this machine's, if empty")

if(NOT CMAKE_CXX_COMPILER_ID MATCHES Clang)
  message(FATAL_ERROR "HIP needs Clang, and CMAKE_CXX_COMPILER is ${CMAKE_CXX_COMPILER}.")
endif()

include("${CMAKE_CURRENT_LIST_DIR}/port.cmake")

# Each of these defines _crosswarp_back_end(TARGET RELOCATABLE LIBRARIES) and CROSSWARP_DEVICE_OPTIONS.
if(CROSSWARP_SIMULATE)
  include("${CROSSWARP_RUNTIME}/simulator/simulator.cmake")
else()
  include("${CMAKE_CURRENT_LIST_DIR}/gpu.cmake")
endif()

add_library(crosswarp_hip INTERFACE)
target_link_libraries(crosswarp_hip INTERFACE Threads::Threads ${CMAKE_DL_LIBS} m)
_crosswarp_add_recorder(crosswarp_hip hip)

# crosswarp_hip_target(TARGET [OPTION...]) compiles the target's *.hip.cpp files as HIP.
#
#   RELOCATABLE             device code refers to other files' device code
#   OPENMP                  host code uses OpenMP
#   DEVICE_SOURCES FILE...  other files to compile as HIP
#   CXX_SOURCES FILE...     .c files to compile as C++
#   DEVICE_OPTIONS FLAG...  flags for device code alone
#   INCLUDE_FIRST FILE...   headers that every source starts with
#   LIBRARIES NAME...       ROCm's libraries, such as hipblas
function(crosswarp_hip_target target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "RELOCATABLE;OPENMP" ""
    "DEVICE_SOURCES;CXX_SOURCES;DEVICE_OPTIONS;INCLUDE_FIRST;LIBRARIES")
  get_target_property(sources ${target} SOURCES)
  list(FILTER sources INCLUDE REGEX "\\.hip\\.cpp$")
  set_source_files_properties(${arg_DEVICE_SOURCES} PROPERTIES LANGUAGE CXX)
  set_source_files_properties(${sources} ${arg_DEVICE_SOURCES} PROPERTIES
    COMPILE_OPTIONS "-xhip;--rocm-path=${CROSSWARP_ROCM};${CROSSWARP_DEVICE_OPTIONS}")
  foreach(option IN LISTS arg_DEVICE_OPTIONS)
    target_compile_options(${target} PRIVATE "SHELL:-Xarch_device ${option}")
  endforeach()
  _crosswarp_host_options(${target})
  _crosswarp_tolerate_as_nvcc_does(${target})

  target_compile_definitions(${target} PUBLIC __HIP_PLATFORM_AMD__)
  if(NOT CROSSWARP_ROCM MATCHES "^/usr/?$")
    target_include_directories(${target} SYSTEM PUBLIC "${CROSSWARP_ROCM}/include")
  endif()
  # The port's folder is searched last, so that it supplies "crosswarp/*.h" and shadows nothing.
  target_compile_options(${target} PUBLIC "-idirafter${CROSSWARP_PORT}")
  target_compile_options(${target} PRIVATE ${CROSSWARP_LENIENCY})
  target_link_libraries(${target} PUBLIC crosswarp_hip)
  _crosswarp_back_end(${target} ${arg_RELOCATABLE} "${arg_LIBRARIES}")
endfunction()

# crosswarp_hip_module(TARGET FILE) makes bin/FILE, which hipModuleLoad takes, from an object library of one source.
function(crosswarp_hip_module target file)
  if(CROSSWARP_SIMULATE)
    message(STATUS "${file} is not built: the simulator does not load modules")
    set_target_properties(${target} PROPERTIES EXCLUDE_FROM_ALL ON)
    return()
  endif()
  target_compile_options(${target} PRIVATE --offload-device-only)
  set(module "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${file}")
  add_custom_command(OUTPUT "${module}" DEPENDS ${target} $<TARGET_OBJECTS:${target}> VERBATIM
    COMMAND "${CMAKE_COMMAND}" -E copy $<TARGET_OBJECTS:${target}> "${module}")
  add_custom_target(${target}_module ALL DEPENDS "${module}")
endfunction()
