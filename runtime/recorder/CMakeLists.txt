# crosswarp_recorder: see recorder.cmake.

_crosswarp_runtime_settings(17)

add_library(crosswarp_recorder_objects OBJECT)
# It reads every byte that a launch can reach, twice; the hooks do little.
_crosswarp_add_unit(crosswarp_recorder_objects recorder -O2 recorder/recorder.cpp recorder/*.h)
_crosswarp_add_unit(crosswarp_recorder_objects hooks -O0 recorder/${CROSSWARP_RECORDER_HOOKS}.cpp ${CROSSWARP_HOST_HEADERS})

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
