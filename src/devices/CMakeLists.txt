# crosswarp-devices, which `run` and `doctor` ask. Building it also holds the ports' runtime to our warnings and lint.
include(${PROJECT_SOURCE_DIR}/cmake/opencl_backend.cmake)
file(GLOB core CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/runtime/host/core/*.cpp)
list(FILTER core EXCLUDE REGEX "/cache\\.cpp$")

add_executable(crosswarp-devices main.cpp ${core})
target_compile_options(crosswarp-devices PRIVATE -O0 $<TARGET_PROPERTY:crosswarp_options,INTERFACE_COMPILE_OPTIONS>)
target_link_libraries(crosswarp-devices PRIVATE crosswarp_opencl_backend)
# Intel's runtime needs a newer libstdc++ than the system may have, and loads its own only if that is not loaded.
target_link_options(crosswarp-devices PRIVATE -static-libstdc++)
set_target_properties(crosswarp-devices PROPERTIES
  CXX_STANDARD 17 UNITY_BUILD_BATCH_SIZE 0 RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/libexec)
install(TARGETS crosswarp-devices DESTINATION libexec)
