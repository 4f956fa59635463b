# The defaults of an OpenCL port's build. Include this before project().

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type")
endif()
# As with nvcc, assertions stay on unless the project itself defines NDEBUG.
set(CMAKE_C_FLAGS_RELEASE -O3 CACHE STRING "C flags of release builds")
set(CMAKE_CXX_FLAGS_RELEASE -O3 CACHE STRING "C++ flags of release builds")
