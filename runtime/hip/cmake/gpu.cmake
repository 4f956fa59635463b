# The back end of hip.cmake for AMD GPUs.

if(NOT CMAKE_HIP_ARCHITECTURES)
  execute_process(COMMAND "${CMAKE_CXX_COMPILER}" -print-prog-name=amdgpu-arch
    OUTPUT_VARIABLE _detector OUTPUT_STRIP_TRAILING_WHITESPACE)
  execute_process(COMMAND "${_detector}" OUTPUT_VARIABLE _found ERROR_QUIET)
  string(REGEX MATCHALL "gfx[0-9a-f]+" CMAKE_HIP_ARCHITECTURES "${_found}")
  list(REMOVE_DUPLICATES CMAKE_HIP_ARCHITECTURES)
endif()
if(NOT CMAKE_HIP_ARCHITECTURES)
  set(CMAKE_HIP_ARCHITECTURES gfx90a)
  message(STATUS "No AMD GPU found: set CMAKE_HIP_ARCHITECTURES, or CROSSWARP_SIMULATE=64 to run on the CPU")
endif()
message(STATUS "Compiling for ${CMAKE_HIP_ARCHITECTURES}")
list(TRANSFORM CMAKE_HIP_ARCHITECTURES PREPEND --offload-arch= OUTPUT_VARIABLE CROSSWARP_DEVICE_OPTIONS)

function(_crosswarp_back_end target relocatable libraries)
  foreach(name amdhip64 ${libraries})
    find_library(CROSSWARP_${name} ${name} HINTS "${CROSSWARP_ROCM}/lib")
    if(NOT CROSSWARP_${name})
      message(FATAL_ERROR "${target} needs ROCm's ${name} library, which is not under ${CROSSWARP_ROCM}.")
    endif()
    # The run path must be the library's own folder, from which it finds what it needs in turn.
    file(REAL_PATH "${CROSSWARP_${name}}" library)
    target_link_libraries(${target} PUBLIC "${library}")
  endforeach()
  # What ROCm's libraries need themselves is left to the loader, so a machine that only builds can lack it.
  target_link_options(${target} PUBLIC -fuse-ld=lld --rtlib=compiler-rt --unwindlib=libgcc
    LINKER:--allow-shlib-undefined)
  if(relocatable)
    target_compile_options(${target} PRIVATE -fgpu-rdc)
    target_link_options(${target} PUBLIC -fgpu-rdc --hip-link "--rocm-path=${CROSSWARP_ROCM}"
      ${CROSSWARP_DEVICE_OPTIONS})
  endif()
endfunction()
