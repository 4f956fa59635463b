# Every CUDA program with a recorded output is ported to each target, built and run. A tree of programs is one
# port, so that its runtime is built once.
set(step ${CMAKE_CURRENT_SOURCE_DIR}/step.sh)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS refused.txt)

function(port_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "STEP;WITH")
  add_test(NAME ports.${name} COMMAND ${step} ${arg_STEP})
  set_tests_properties(ports.${name} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 900 ${arg_WITH})
endfunction()

# A step in one build folder of the current port. Two builds must not run in a folder at once.
function(build_test name build)
  port_test(${name} STEP ${ARGN} WITH FIXTURES_REQUIRED ${port} RESOURCE_LOCK ${port}.${build})
endfunction()

function(hip_tests name folder)
  build_test(${name}.gpus gpus compile ${work} ${folder})
  foreach(lanes 32 64)
    build_test(${name}.lanes${lanes} ${lanes} simulate ${work} ${folder} ${lanes})
  endforeach()
endfunction()

function(opencl_tests name folder)
  build_test(${name}.opencl Release opencl ${work} ${folder} 32)
  if(name MATCHES "\\.warp\\.")
    build_test(${name}.opencl64 Release opencl ${work} ${folder} 64)
  endif()
endfunction()

function(sycl_tests name folder)
  build_test(${name}.sycl Release sycl ${work} ${folder} Release)
  # Unoptimised device code gets divergent warp operations wrong.
  if(name STREQUAL cases.warp.partial_masks)
    build_test(${name}.sycl_debug Debug sycl ${work} ${folder} Debug)
  endif()
endfunction()

function(rust_tests name folder)
  port_test(${name}.rust STEP rust ${work} ${folder} WITH FIXTURES_REQUIRED ${port} RESOURCE_LOCK cargo.cpu)
  if(name MATCHES "^cases\\.")
    port_test(${name}.rust_ptx STEP rust-ptx ${work} ${folder} WITH FIXTURES_REQUIRED ${port} RESOURCE_LOCK cargo.cuda)
  endif()
endfunction()

foreach(tree cases recorded)
  set(input ${PROJECT_SOURCE_DIR}/tests/${tree})
  file(GLOB_RECURSE programs CONFIGURE_DEPENDS ${input}/*/expected.txt)
  list(TRANSFORM programs REPLACE "/expected.txt$" "")

  foreach(target hip opencl sycl rust)
    set(port ${tree}.${target})
    set(work ${CMAKE_CURRENT_BINARY_DIR}/${port})
    file(STRINGS refused.txt refused REGEX "^${tree}/.* ${target}( |$)")
    list(TRANSFORM refused REPLACE "^${tree}([^ ]*) .*" "${input}\\1")
    set(ported ${programs})
    list(REMOVE_ITEM ported ${refused})

    port_test(${port}.migrate STEP migrate ${work} $<TARGET_FILE:crosswarp> ${input} ${target} ${refused}
      WITH FIXTURES_SETUP ${port})
    if(refused)
      build_test(${port}.refused Release refuse ${work} ${target} ${refused})
    endif()
    if(target STREQUAL opencl)
      build_test(${port}.on_gpu Release opencl-gpu ${work} $<TARGET_FILE:crosswarp> ${ported})
    elseif(target STREQUAL rust)
      build_test(${port}.on_gpu cuda rust-gpu ${work} ${ported})
    endif()
    foreach(folder IN LISTS ported)
      file(RELATIVE_PATH name ${PROJECT_SOURCE_DIR}/tests ${folder})
      string(REPLACE / . name ${name})
      cmake_language(CALL ${target}_tests ${name} ${folder})
    endforeach()
  endforeach()
endforeach()

file(GLOB in_the_style_of_c CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/tests/cases/core/* ${PROJECT_SOURCE_DIR}/tests/cases/warp/*)
port_test(rust_ports_of_c_hold_no_cxx STEP rust-alone ${CMAKE_CURRENT_BINARY_DIR}/alone
  $<TARGET_FILE:crosswarp> ${in_the_style_of_c})
port_test(renamed_ballot_fails_at_64_lanes STEP rename-only ${CMAKE_CURRENT_BINARY_DIR}/renamed
  $<TARGET_FILE:crosswarp> ${PROJECT_SOURCE_DIR}/tests/cases/warp/ballot_compaction)
port_test(benchmarks STEP benchmarks ${CMAKE_CURRENT_BINARY_DIR}/bench
  $<TARGET_FILE:crosswarp> ${PROJECT_SOURCE_DIR}/bench/cuda)
