crosswarp_module(recording crosswarp_migrate)
# The format's constants are the recorder's own.
target_include_directories(crosswarp_recording PUBLIC ${PROJECT_SOURCE_DIR}/runtime)
# Apart from the rest, so that a program which only reads recordings links no front end.
set_source_files_properties(source.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
