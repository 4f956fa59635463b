# crosswarp_recorder: see recorder.cmake.

# The port's settings are not meant for this target.
set_directory_properties(PROPERTIES COMPILE_DEFINITIONS "" COMPILE_OPTIONS "" INCLUDE_DIRECTORIES "")
string(TOUPPER "${CMAKE_BUILD_TYPE}" build_type)
set(CMAKE_CXX_FLAGS_${build_type} "")
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_VISIBILITY_PRESET default)

# Every port builds the same files. Compiled from a copy in the build folder, they are the same to ccache too.
if(CMAKE_CXX_COMPILER_LAUNCHER)
  list(PREPEND CMAKE_CXX_COMPILER_LAUNCHER "${CMAKE_COMMAND}" -E env "CCACHE_BASEDIR=${CMAKE_BINARY_DIR}")
endif()
set(patterns recorder/*.h recorder/*.cpp host/*.h host/api/*.h host/core/*.h portable/vector_types.h portable/config.h)
list(TRANSFORM patterns PREPEND "${CROSSWARP_RUNTIME}/")
file(GLOB files CONFIGURE_DEPENDS RELATIVE "${CROSSWARP_RUNTIME}" ${patterns})
foreach(file IN LISTS files)
  configure_file("${CROSSWARP_RUNTIME}/${file}" ${file} COPYONLY)
endforeach()

set(sources recorder.cpp ${CROSSWARP_RECORDER_HOOKS}.cpp)
list(TRANSFORM sources PREPEND "${CMAKE_CURRENT_BINARY_DIR}/recorder/")
add_library(crosswarp_recorder_objects OBJECT ${sources})
target_include_directories(crosswarp_recorder_objects PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
# It reads every byte that a launch can reach, twice; the hooks do little.
set_source_files_properties("${CMAKE_CURRENT_BINARY_DIR}/recorder/recorder.cpp" PROPERTIES COMPILE_OPTIONS -O2)

# Objects and not an archive, since nothing need refer to them.
add_library(crosswarp_recorder INTERFACE)
add_dependencies(crosswarp_recorder crosswarp_recorder_objects)
set(is_linked "$<IN_LIST:$<TARGET_PROPERTY:TYPE>,EXECUTABLE$<SEMICOLON>SHARED_LIBRARY>")
target_sources(crosswarp_recorder INTERFACE "$<${is_linked}:$<TARGET_OBJECTS:crosswarp_recorder_objects>>")

if(CROSSWARP_RECORDER_HOOKS STREQUAL hip)
  target_compile_definitions(crosswarp_recorder_objects PRIVATE __HIP_PLATFORM_AMD__ $<$<BOOL:${CROSSWARP_SIMULATE}>:CW_SIMULATOR>)
  if(NOT CROSSWARP_ROCM MATCHES "^/usr/?$")
    target_include_directories(crosswarp_recorder_objects SYSTEM PRIVATE "${CROSSWARP_ROCM}/include")
  endif()
  target_compile_definitions(crosswarp_recorder INTERFACE CW_RECORDER)
  # Those that hip.cpp wraps. The link fails if one is missing here.
  set(wrapped __hipRegisterFatBinary __hipRegisterFunction __hipRegisterVar __hipRegisterManagedVar
    hipLaunchKernel hipLaunchKernel_spt hipLaunchCooperativeKernel hipLaunchCooperativeKernel_spt
    hipMalloc hipMallocManaged hipMallocPitch hipMalloc3D hipMallocAsync hipMallocFromPoolAsync hipHostMalloc
    hipHostRegister hipFree hipFreeAsync hipHostFree hipHostUnregister hipDeviceReset hipStreamBeginCapture
    hipStreamBeginCapture_spt hipStreamBeginCaptureToGraph hipStreamEndCapture hipStreamEndCapture_spt)
  list(TRANSFORM wrapped PREPEND LINKER:--wrap=)
  target_link_options(crosswarp_recorder INTERFACE ${wrapped})
endif()
