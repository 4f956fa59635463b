if(NOT CROSSWARP_SANITIZE)
  return()
endif()
add_custom_target(fuzzers)

# crosswarp_fuzzer(NAME RUNS [DEPENDENCY...]): NAME_fuzzer, from the file of that name. Its test runs what is in
# inputs/NAME, and then so many mutations of that.
function(crosswarp_fuzzer name runs)
  add_executable(${name}_fuzzer ${name}_fuzzer.cpp)
  target_link_libraries(${name}_fuzzer PRIVATE ${ARGN})
  target_link_options(${name}_fuzzer PRIVATE -fsanitize=fuzzer)
  crosswarp_sanitize(${name}_fuzzer)
  add_dependencies(fuzzers ${name}_fuzzer)

  file(GLOB inputs CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} inputs/${name}/*)
  list(JOIN inputs , inputs)
  add_test(NAME fuzz.${name} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR} COMMAND ${name}_fuzzer
    -seed_inputs=${inputs} -seed=1 -runs=${runs} -timeout=60 -artifact_prefix=${CMAKE_CURRENT_BINARY_DIR}/${name}-)
endfunction()

crosswarp_fuzzer(build_file 400 crosswarp_project)
crosswarp_fuzzer(compiler_flags 1000 crosswarp_project)
crosswarp_fuzzer(ptx 2000 crosswarp_ptx)
crosswarp_fuzzer(recording 300 crosswarp_recording)
target_compile_definitions(recording_fuzzer PRIVATE REFERENCE="${CMAKE_CURRENT_SOURCE_DIR}/inputs/recording/pipeline")
crosswarp_fuzzer(saved_text 3000 crosswarp_support)
