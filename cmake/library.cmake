# The libraries that programs link, and the package through which find_package(crosswarp) gives them.
include(CMakePackageConfigHelpers)

add_library(crosswarp_library_options INTERFACE)
target_include_directories(crosswarp_library_options INTERFACE ${PROJECT_SOURCE_DIR}/include)
target_link_libraries(crosswarp_library_options INTERFACE crosswarp_options crosswarp_support ${CMAKE_DL_LIBS})

# Debian has no static fmt, so the libraries get their own copy of its compiled part.
add_library(crosswarp_fmt OBJECT ${PROJECT_SOURCE_DIR}/cmake/fmt.cpp)
target_link_libraries(crosswarp_fmt PRIVATE fmt::fmt)
set_target_properties(crosswarp_fmt PROPERTIES EXPORT_COMPILE_COMMANDS OFF)

add_custom_target(libraries)

# crosswarp_library(TARGET NAME SOURCE...): lib/libcrosswarp-NAME.so, known as crosswarp::NAME.
function(crosswarp_library target name)
  set(exports ${PROJECT_SOURCE_DIR}/cmake/exports.map)
  add_library(${target} SHARED ${ARGN})
  add_library(crosswarp::${name} ALIAS ${target})
  add_dependencies(libraries ${target})
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_include_directories(${target} INTERFACE
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:include>)
  target_link_libraries(${target} PRIVATE crosswarp_library_options crosswarp_fmt)
  target_link_options(${target} PRIVATE LINKER:--as-needed,--gc-sections,--no-undefined,--version-script=${exports})
  set_target_properties(${target} PROPERTIES
    EXPORT_NAME ${name} OUTPUT_NAME crosswarp-${name} LINK_DEPENDS ${exports}
    VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR}
    LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
  install(TARGETS ${target} EXPORT crosswarp LIBRARY DESTINATION lib)
endfunction()

# crosswarp_embed(OUTPUT ROOT FILE...): writes `{"path under ROOT", "text"},` for each file, for C++ to include.
function(crosswarp_embed output root)
  set(entries "")
  foreach(file IN LISTS ARGN)
    file(READ ${file} text)
    cmake_path(RELATIVE_PATH file BASE_DIRECTORY ${root} OUTPUT_VARIABLE name)
    string(APPEND entries "{\"${name}\", R\"cw_embedded(${text})cw_embedded\"},\n")
  endforeach()
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${ARGN})
  file(CONFIGURE OUTPUT ${output} CONTENT "@entries@" @ONLY)
endfunction()

install(DIRECTORY include/crosswarp DESTINATION include)
install(EXPORT crosswarp NAMESPACE crosswarp:: FILE crosswarp-config.cmake DESTINATION lib/cmake/crosswarp)
write_basic_package_version_file(crosswarp-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES ${PROJECT_BINARY_DIR}/crosswarp-config-version.cmake DESTINATION lib/cmake/crosswarp)
