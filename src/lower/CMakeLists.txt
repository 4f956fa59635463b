crosswarp_module(lower crosswarp_frontend crosswarp_ir)
target_link_libraries(crosswarp_lower PRIVATE crosswarp_clang)
# One batch reads Clang's headers once.
set_target_properties(crosswarp_lower PROPERTIES UNITY_BUILD_MODE GROUP)
file(GLOB_RECURSE with_clang CONFIGURE_DEPENDS *.cpp)
file(GLOB without_clang CONFIGURE_DEPENDS finish/*.cpp)
set_source_files_properties(${with_clang} PROPERTIES UNITY_GROUP clang)
set_source_files_properties(${without_clang} PROPERTIES UNITY_GROUP finish)
