# Builds the recorder into a port's programs, if asked to. They then record to the file that CROSSWARP_RECORD names.

option(CROSSWARP_RECORDER "Build the recorder of launches into the programs" OFF)

# What links the library gets the recorder, with the hooks of HOOKS.cpp.
function(_crosswarp_add_recorder library hooks)
  if(CROSSWARP_RECORDER)
    set(CROSSWARP_RECORDER_HOOKS ${hooks})
    add_subdirectory("${CMAKE_CURRENT_FUNCTION_LIST_DIR}" "${PROJECT_BINARY_DIR}/crosswarp-recorder")
    target_link_libraries(${library} INTERFACE crosswarp_recorder)
  endif()
endfunction()
