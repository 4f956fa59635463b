# Finds ROCm and a Clang for it. Include this before project().
#
#   ROCM_PATH            ROCm's folder, as a CMake or an environment variable
#   CMAKE_CXX_COMPILER   any Clang that compiles HIP

set(_cache "$ENV{HOME}/.cache")
if(DEFINED ENV{XDG_CACHE_HOME})
  set(_cache "$ENV{XDG_CACHE_HOME}")
endif()
find_path(CROSSWARP_ROCM include/hip/hip_runtime.h NO_DEFAULT_PATH
  PATHS ${ROCM_PATH} ENV ROCM_PATH /opt/rocm "${_cache}/crosswarp/rocm-6.4" /usr)
if(NOT CROSSWARP_ROCM)
  message(FATAL_ERROR "HIP's headers were not found. Install ROCm 6.4 or newer, or set ROCM_PATH to its folder.")
endif()

# Host files are compiled by the same Clang as device files: under GCC, HIP's half and vector types are others.
if(CMAKE_HIP_COMPILER AND NOT CMAKE_CXX_COMPILER)
  set(CMAKE_CXX_COMPILER "${CMAKE_HIP_COMPILER}")
endif()
set(_clang_folders "${CROSSWARP_ROCM}/llvm/bin" "${CROSSWARP_ROCM}/lib/llvm/bin")
find_program(CMAKE_CXX_COMPILER NAMES clang++-19 clang++ NAMES_PER_DIR HINTS ${_clang_folders} REQUIRED)
find_program(CMAKE_C_COMPILER NAMES clang-19 clang NAMES_PER_DIR HINTS ${_clang_folders} REQUIRED)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type")
endif()
# As with nvcc, assertions stay on unless the project itself defines NDEBUG.
set(CMAKE_C_FLAGS_RELEASE -O3 CACHE STRING "C flags of release builds")
set(CMAKE_CXX_FLAGS_RELEASE -O3 CACHE STRING "C++ and HIP flags of release builds")
