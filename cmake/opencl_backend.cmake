# crosswarp_opencl_backend: the OpenCL back end of ports, for crosswarp-devices and the executor. Building it also
# holds it to our warnings and lint.
include_guard(GLOBAL)

set(runtime ${PROJECT_SOURCE_DIR}/runtime)
file(GLOB backend CONFIGURE_DEPENDS ${runtime}/opencl/backend/*.cpp)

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
add_library(crosswarp_opencl_backend STATIC ${backend} ${runtime}/host/core/cache.cpp $<TARGET_OBJECTS:crosswarp_embedded>)
target_include_directories(crosswarp_opencl_backend PUBLIC ${runtime} ${runtime}/opencl)
# As in ports: more optimisation would only slow the build.
target_compile_options(crosswarp_opencl_backend PRIVATE -O1 $<TARGET_PROPERTY:crosswarp_options,INTERFACE_COMPILE_OPTIONS>)
target_link_libraries(crosswarp_opencl_backend PUBLIC Threads::Threads ${CMAKE_DL_LIBS})
set_target_properties(crosswarp_opencl_backend PROPERTIES CXX_STANDARD 17)
