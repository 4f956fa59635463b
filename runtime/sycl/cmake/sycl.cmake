# Builds SYCL targets with DPC++. Include this after project().

include("${CMAKE_CURRENT_LIST_DIR}/port.cmake")

# A kernel is built for the device when it is first launched, and need not wait for the others.
set(CROSSWARP_SYCL_OPTIONS -fsycl -fsycl-device-code-split=per_kernel
  # Division and square roots are rounded correctly, as nvcc's are.
  -foffload-fp32-prec-div -foffload-fp32-prec-sqrt)
set(CROSSWARP_DEVICE_OPTIONS
  -fno-sycl-id-queries-fit-in-int # a grid may have more than 2^31 threads
  # Unoptimised code gives wrong results where a sub-group diverges, so Debug builds optimise device code too.
  -Xarch_device -O3)

execute_process(COMMAND "${CMAKE_CXX_COMPILER}" -print-file-name=libsycl.so
  OUTPUT_VARIABLE _library OUTPUT_STRIP_TRAILING_WHITESPACE)
if(NOT IS_ABSOLUTE "${_library}")
  file(REAL_PATH "${CMAKE_CXX_COMPILER}" _library)
endif()
cmake_path(GET _library PARENT_PATH _folder)
file(REAL_PATH "${_folder}/.." CROSSWARP_DPCPP)

add_library(crosswarp_options INTERFACE)
# The port's folder is searched last, so that it supplies "crosswarp/*.h" and shadows nothing.
target_compile_options(crosswarp_options INTERFACE "-idirafter${CROSSWARP_PORT}" ${CROSSWARP_LENIENCY})
# Programs find the SYCL runtime, and the C++ library that it was built with, beside the compiler.
target_link_options(crosswarp_options INTERFACE ${CROSSWARP_SYCL_OPTIONS} -O2
  "LINKER:--disable-new-dtags,-rpath,${CROSSWARP_DPCPP}/lib")
if(CMAKE_CXX_COMPILER_ID STREQUAL IntelLLVM)
  # icpx would use fast math, flush denormals, and replace the host's math library.
  set(_exact -fp-model=precise -no-intel-lib=libimf)
  target_compile_options(crosswarp_options INTERFACE ${_exact} -no-ftz)
  target_link_options(crosswarp_options INTERFACE ${_exact})
endif()

add_subdirectory("${CMAKE_CURRENT_LIST_DIR}/runtime" "${PROJECT_BINARY_DIR}/crosswarp")
_crosswarp_add_recorder(crosswarp_sycl host)

# crosswarp_sycl_target(TARGET [OPTION...]) compiles the target's *.sycl.cpp files as SYCL.
#
#   WARPS                   some kernel uses warps, so the code saturates its conversions by itself
#   FLAT_BLOCKS             some kernel's warps span the rows of its blocks
#   OPENMP                  host code uses OpenMP
#   DEVICE_SOURCES FILE...  other files to compile as SYCL
#   CXX_SOURCES FILE...     .c files to compile as C++
#   DEVICE_OPTIONS FLAG...  flags for device code alone
#   INCLUDE_FIRST FILE...   headers that every source starts with
function(crosswarp_sycl_target target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "WARPS;FLAT_BLOCKS;OPENMP" ""
    "DEVICE_SOURCES;CXX_SOURCES;DEVICE_OPTIONS;INCLUDE_FIRST")
  get_target_property(sources ${target} SOURCES)
  list(FILTER sources INCLUDE REGEX "\\.sycl\\.cpp$")
  if(NOT arg_WARPS)
    list(APPEND arg_DEVICE_OPTIONS -fno-strict-float-cast-overflow)
  endif()
  list(TRANSFORM arg_DEVICE_OPTIONS PREPEND "-Xarch_device;")
  set_source_files_properties(${arg_DEVICE_SOURCES} PROPERTIES LANGUAGE CXX)
  set_source_files_properties(${sources} ${arg_DEVICE_SOURCES} PROPERTIES
    COMPILE_OPTIONS "${CROSSWARP_SYCL_OPTIONS};${CROSSWARP_DEVICE_OPTIONS};${arg_DEVICE_OPTIONS}")
  _crosswarp_host_options(${target})
  _crosswarp_tolerate_as_nvcc_does(${target})
  if(arg_FLAT_BLOCKS)
    target_compile_definitions(${target} PRIVATE CW_FLAT_BLOCKS)
  endif()
  target_link_libraries(${target} PUBLIC crosswarp_options crosswarp_sycl -lm)
endfunction()
