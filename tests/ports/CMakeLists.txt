# Every CUDA program with a recorded output is ported to each target, built and run. A tree of programs is one
# port, so that its runtime is built once.
set(step ${CMAKE_CURRENT_SOURCE_DIR}/step.sh)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS refused.txt)

# The wide programs of tests/recorded take minutes to build on some targets, so a usual run leaves these out.
option(CROSSWARP_EVERY_PORT "Test every recorded program on every target" OFF)
set(usual_on_hip ".")
set(usual_on_opencl "/(convergence|faults|language)/|/device/(idioms|integers|memory)|/ptx/integer|/host/(graphs|images)")
set(usual_on_sycl "/convergence/|/language/recursion")
set(usual_on_rust "/convergence/|/faults/(linking|stubs)|/language/")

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
  if(CROSSWARP_EVERY_PORT OR name MATCHES "^cases|warp|faults|ptx.statements")
    build_test(${name}.gpus gpus compile ${work} ${folder})
  endif()
  build_test(${name}.lanes64 64 simulate ${work} ${folder} 64)
  if(CROSSWARP_EVERY_PORT OR name MATCHES "^cases|warp")
    build_test(${name}.lanes32 32 simulate ${work} ${folder} 32)
  endif()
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
  set(source ${PROJECT_SOURCE_DIR}/tests/${tree})
  file(GLOB_RECURSE all CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/tests ${source}/*/expected.txt)
  list(TRANSFORM all REPLACE "/expected.txt$" "")

  foreach(target hip opencl sycl rust)
    set(port ${tree}.${target})
    set(work ${CMAKE_CURRENT_BINARY_DIR}/${port})
    set(inputs ${work}.input)
    set(left_out "")
    if(tree STREQUAL recorded AND NOT CROSSWARP_EVERY_PORT)
      set(left_out ${all})
      list(FILTER left_out EXCLUDE REGEX "${usual_on_${target}}")
    endif()
    file(STRINGS refused.txt refused REGEX "^${tree}/.* ${target}( |$)")
    list(TRANSFORM refused REPLACE " .*" "")
    set(ported ${all})
    list(REMOVE_ITEM ported ${refused} ${left_out})
    list(REMOVE_ITEM refused ${left_out})
    foreach(folders ported refused left_out)
      list(TRANSFORM ${folders} PREPEND ${inputs}/)
    endforeach()

    port_test(${port}.select STEP choose ${inputs} ${source} ${left_out} WITH FIXTURES_SETUP ${port}.input)
    port_test(${port}.migrate STEP migrate ${work} $<TARGET_FILE:crosswarp> ${inputs}/${tree} ${target} ${refused}
      WITH FIXTURES_REQUIRED ${port}.input FIXTURES_SETUP ${port})
    if(refused)
      build_test(${port}.refused Release refuse ${work} ${target} ${refused})
    endif()
    if(target STREQUAL opencl)
      build_test(${port}.on_gpu Release opencl-gpu ${work} $<TARGET_FILE:crosswarp> ${ported})
    elseif(target STREQUAL rust)
      build_test(${port}.on_gpu cuda rust-gpu ${work} ${ported})
    endif()
    foreach(folder IN LISTS ported)
      file(RELATIVE_PATH name ${inputs} ${folder})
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
