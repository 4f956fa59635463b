find_package(CLI11 REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(crosswarp ${sources})
target_link_libraries(crosswarp PRIVATE crosswarp_migrate crosswarp_run CLI11::CLI11)
add_dependencies(crosswarp crosswarp-devices)
target_compile_definitions(crosswarp PRIVATE CROSSWARP_VERSION="${PROJECT_VERSION}")
set_target_properties(crosswarp PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin INSTALL_RPATH_USE_LINK_PATH ON)
# CLI11 is most of this file's build time, and none of the program's run time.
set_source_files_properties(main.cpp PROPERTIES COMPILE_OPTIONS -O0)
install(TARGETS crosswarp)
