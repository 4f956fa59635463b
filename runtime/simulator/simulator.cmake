# The back end of hip.cmake that runs device code on the CPU.

if(CROSSWARP_SIMULATE STREQUAL "64")
  set(CROSSWARP_DEVICE_OPTIONS --offload-arch=gfx90a)
elseif(CROSSWARP_SIMULATE STREQUAL "32")
  set(CROSSWARP_DEVICE_OPTIONS --offload-arch=gfx1100)
else()
  message(FATAL_ERROR "CROSSWARP_SIMULATE is the number of lanes in a wavefront: 32 or 64, not '${CROSSWARP_SIMULATE}'.")
endif()
message(STATUS "Simulating wavefronts of ${CROSSWARP_SIMULATE} lanes on the CPU")

if(NOT TARGET crosswarp_simulator)
  add_subdirectory("${CMAKE_CURRENT_LIST_DIR}" "${CMAKE_BINARY_DIR}/crosswarp-simulator" EXCLUDE_FROM_ALL)
endif()

function(_crosswarp_back_end target relocatable libraries)
  get_target_property(launcher ${target} CXX_COMPILER_LAUNCHER)
  if(NOT launcher)
    set(launcher "")
  endif()
  list(TRANSFORM launcher PREPEND --launcher=)
  list(PREPEND launcher "${CMAKE_BINARY_DIR}/crosswarp-simulator/crosswarp-simulate")
  set_target_properties(${target} PROPERTIES CXX_COMPILER_LAUNCHER "${launcher}")
  add_dependencies(${target} crosswarp_simulate)

  target_compile_definitions(${target} PUBLIC CW_SIMULATOR)
  target_link_libraries(${target} PUBLIC crosswarp_simulator)
  if(relocatable)
    target_compile_options(${target} PRIVATE -fgpu-rdc)
  endif()

  foreach(name IN LISTS libraries)
    if(TARGET crosswarp_simulator_${name})
      target_link_libraries(${target} PUBLIC crosswarp_simulator_${name})
      continue()
    endif()
    # The port's other programs can still be built, so this is no error yet.
    set(problem "${target} needs ROCm's ${name} library, which the simulator does not model. Build it for a GPU.")
    message(WARNING "${problem}")
    add_custom_target(${target}_needs_${name} COMMAND "${CMAKE_COMMAND}" -E echo "error: ${problem}"
      COMMAND "${CMAKE_COMMAND}" -E false VERBATIM)
    add_dependencies(${target} ${target}_needs_${name})
  endforeach()
endfunction()
