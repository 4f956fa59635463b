# crosswarp-devices, which `run` and `doctor` ask. Building it also holds the ports' runtime to our warnings and lint.
set(runtime ${PROJECT_SOURCE_DIR}/runtime)
file(GLOB core CONFIGURE_DEPENDS ${runtime}/host/core/*.cpp)
file(GLOB backend CONFIGURE_DEPENDS ${runtime}/opencl/backend/*.cpp)
set_source_files_properties(${core} PROPERTIES UNITY_GROUP core)
set_source_files_properties(${backend} main.cpp PROPERTIES UNITY_GROUP backend)

# The runtime knows its OpenCL C by the paths that a port has.
file(CREATE_LINK ${runtime}/opencl ${CMAKE_CURRENT_BINARY_DIR}/crosswarp SYMBOLIC)
file(GLOB kernels CONFIGURE_DEPENDS RELATIVE ${runtime}/opencl ${runtime}/opencl/kernel/*.h ${runtime}/opencl/backend/*.cl)
list(TRANSFORM kernels PREPEND crosswarp/)
list(TRANSFORM kernels PREPEND ${CMAKE_CURRENT_BINARY_DIR}/ OUTPUT_VARIABLE kernel_files)
add_custom_command(OUTPUT embedded.cpp DEPENDS ${kernel_files} ${runtime}/opencl/cmake/embed.cmake VERBATIM
  COMMAND ${CMAKE_COMMAND} -DROOT=${CMAKE_CURRENT_BINARY_DIR} "-DFILES=${kernels}" -DNAME=runtime -DOUTPUT=embedded.cpp
    -P ${runtime}/opencl/cmake/embed.cmake)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/embedded.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
add_library(crosswarp_embedded OBJECT embedded.cpp)
target_include_directories(crosswarp_embedded PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
# The linters run before the file is written.
set_target_properties(crosswarp_embedded PROPERTIES EXPORT_COMPILE_COMMANDS OFF)

find_package(Threads REQUIRED)
add_executable(crosswarp-devices main.cpp ${core} ${backend})
target_include_directories(crosswarp-devices PRIVATE ${runtime} ${runtime}/opencl)
target_compile_options(crosswarp-devices PRIVATE -O0 $<TARGET_PROPERTY:crosswarp_options,INTERFACE_COMPILE_OPTIONS>)
target_link_libraries(crosswarp-devices PRIVATE crosswarp_embedded Threads::Threads ${CMAKE_DL_LIBS})
# Intel's runtime needs a newer libstdc++ than the system may have, and loads its own only if that is not loaded.
target_link_options(crosswarp-devices PRIVATE -static-libstdc++)
set_target_properties(crosswarp-devices PROPERTIES
  CXX_STANDARD 17 UNITY_BUILD_MODE GROUP RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/libexec)
install(TARGETS crosswarp-devices DESTINATION libexec)
