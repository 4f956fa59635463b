find_package(CLI11 REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(crosswarp ${sources})
target_link_libraries(crosswarp PRIVATE crosswarp_migrate crosswarp_run crosswarp_verify CLI11::CLI11)
add_dependencies(crosswarp crosswarp-devices)
target_compile_definitions(crosswarp PRIVATE CROSSWARP_VERSION="${PROJECT_VERSION}")
set_target_properties(crosswarp PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin INSTALL_RPATH_USE_LINK_PATH ON)
# CLI11 is most of this file's build time, and none of the program's run time.
set_source_files_properties(main.cpp PROPERTIES COMPILE_OPTIONS -O0)
install(TARGETS crosswarp)

# The program writes its own man page and completion, so they list the options that it has.
set(manual ${PROJECT_BINARY_DIR}/manual)
file(GLOB templates CONFIGURE_DEPENDS manual/*.in)
set_property(TARGET crosswarp APPEND PROPERTY LINK_DEPENDS ${templates})
add_custom_command(TARGET crosswarp POST_BUILD VERBATIM
  COMMAND crosswarp write-manual ${CMAKE_CURRENT_SOURCE_DIR}/manual ${manual})
install(FILES ${manual}/crosswarp.1 DESTINATION share/man/man1)
install(FILES ${manual}/crosswarp.bash DESTINATION share/bash-completion/completions RENAME crosswarp)
install(FILES ${manual}/_crosswarp DESTINATION share/zsh/vendor-completions)
install(FILES ${manual}/crosswarp.fish DESTINATION share/fish/vendor_completions.d)
