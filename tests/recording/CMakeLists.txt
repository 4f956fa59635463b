crosswarp_suite(recording crosswarp_recording)

# Building this also holds the recorder to our warnings and lint.
set(recorder ${PROJECT_SOURCE_DIR}/runtime/recorder)
add_executable(recorded_program recorded_program.cpp ${recorder}/recorder.cpp)
target_include_directories(recorded_program PRIVATE ${PROJECT_SOURCE_DIR}/runtime)
target_link_libraries(recorded_program PRIVATE crosswarp_options)
target_compile_options(recorded_program PRIVATE -O0)
set_target_properties(recorded_program PROPERTIES CXX_STANDARD 17)

add_dependencies(recording_tests recorded_program crosswarp)
target_compile_definitions(recording_tests PRIVATE RECORDED_PROGRAM="$<TARGET_FILE:recorded_program>")
