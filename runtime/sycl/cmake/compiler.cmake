# Finds DPC++. Include this before project().
#
#   CMAKE_CXX_COMPILER   icpx, or the clang++ of an open-source DPC++; searched for if not given

set(_cache "$ENV{HOME}/.cache")
if(DEFINED ENV{XDG_CACHE_HOME})
  set(_cache "$ENV{XDG_CACHE_HOME}")
endif()
find_program(CMAKE_CXX_COMPILER icpx
  PATHS "$ENV{ONEAPI_ROOT}/compiler/latest/bin" /opt/intel/oneapi/compiler/latest/bin
    "${_cache}/crosswarp/intel-2025.3/bin")
if(NOT CMAKE_CXX_COMPILER)
  message(FATAL_ERROR "icpx was not found. Install DPC++ 2025.3 or newer, or set CMAKE_CXX_COMPILER to it.")
endif()
cmake_path(GET CMAKE_CXX_COMPILER PARENT_PATH _folder)
find_program(CMAKE_C_COMPILER NAMES icx clang NAMES_PER_DIR HINTS "${_folder}" REQUIRED)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type")
endif()
# As with nvcc, assertions stay on unless the project itself defines NDEBUG.
set(CMAKE_C_FLAGS_RELEASE -O3 CACHE STRING "C flags of release builds")
set(CMAKE_CXX_FLAGS_RELEASE -O3 CACHE STRING "C++ and SYCL flags of release builds")
