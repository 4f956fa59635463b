# Every CUDA program with a recorded output is ported, built for AMD GPUs, and run in the simulator at both widths.
set(step ${CMAKE_CURRENT_SOURCE_DIR}/step.sh)

function(port_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "STEP;WITH")
  add_test(NAME ports.${name} COMMAND ${step} ${arg_STEP})
  set_tests_properties(ports.${name} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 900 ${arg_WITH})
endfunction()

foreach(tree cases recorded)
  set(input ${PROJECT_SOURCE_DIR}/tests/${tree})
  set(work ${CMAKE_CURRENT_BINARY_DIR}/${tree})
  port_test(${tree}.migrate STEP migrate ${work} $<TARGET_FILE:crosswarp> ${input} WITH FIXTURES_SETUP ${tree})

  file(GLOB_RECURSE outputs CONFIGURE_DEPENDS RELATIVE ${input} ${input}/*/expected.txt)
  foreach(output IN LISTS outputs)
    cmake_path(GET output PARENT_PATH folder)
    cmake_path(GET folder FILENAME program)
    string(REPLACE / . name ${tree}/${folder})
    # Two builds must not run in one folder at once.
    port_test(${name}.gpus STEP compile ${work} ${program} WITH FIXTURES_REQUIRED ${tree} RESOURCE_LOCK ${tree}.gpus)
    foreach(lanes 32 64)
      port_test(${name}.lanes${lanes} STEP simulate ${work} ${program} ${lanes} ${input}/${output}
        WITH FIXTURES_REQUIRED ${tree} RESOURCE_LOCK ${tree}.${lanes})
    endforeach()
  endforeach()
endforeach()

port_test(renamed_ballot_fails_at_64_lanes STEP rename-only ${CMAKE_CURRENT_BINARY_DIR}/renamed
  $<TARGET_FILE:crosswarp> ${PROJECT_SOURCE_DIR}/tests/cases/warp/ballot_compaction)
