# What the builds of HIP, SYCL and OpenCL ports have in common.

cmake_path(GET CMAKE_CURRENT_LIST_DIR PARENT_PATH CROSSWARP_RUNTIME)
cmake_path(GET CROSSWARP_RUNTIME PARENT_PATH CROSSWARP_PORT)
# The runtime's folder as a pattern of file(GLOB), which matches it alone.
string(REGEX REPLACE "[[*?]" "[\\0]" CROSSWARP_RUNTIME_PATTERN "${CROSSWARP_RUNTIME}")
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
find_package(Threads REQUIRED)
file(STRINGS "${CMAKE_CURRENT_LIST_DIR}/nvcc_leniency.txt" CROSSWARP_LENIENCY REGEX "^-")
set(CROSSWARP_HOST_HEADERS host/*.h host/api/*.h host/core/*.h portable/vector_types.h portable/config.h)
include("${CROSSWARP_RUNTIME}/recorder/recorder.cmake")

# C++ leaves these undefined, and optimisers drop the code around them. They work in nvcc's device code, and in host
# code that is not optimised, as nvcc's is not by default:
#   - using memory as a second type;
#   - reaching the end of a function without a result, which nobody then uses;
#   - passing a variable that only some lanes have set, as to a function that broadcasts it.
function(_crosswarp_tolerate_as_nvcc_does target)
  set(options "")
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    # GCC has no flag for a missing result, but does not call it unreachable under this one, which needs no library.
    set(options -fsanitize=unreachable -fsanitize-undefined-trap-on-error)
  elseif(CMAKE_CXX_COMPILER_ID MATCHES "Clang|IntelLLVM")
    set(options -fno-strict-return)
    if(CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 15)
      list(APPEND options "SHELL:-Xclang -no-enable-noundef-analysis")
    endif()
  endif()
  target_compile_options(${target} PRIVATE -fno-strict-aliasing "$<$<COMPILE_LANGUAGE:CXX>:${options}>")
endfunction()

# Applies CXX_SOURCES, INCLUDE_FIRST and OPENMP, which the calling function has parsed with the prefix `arg`.
function(_crosswarp_host_options target)
  set_source_files_properties(${arg_CXX_SOURCES} PROPERTIES LANGUAGE CXX)
  foreach(header IN LISTS arg_INCLUDE_FIRST)
    target_compile_options(${target} PRIVATE "--include=${CROSSWARP_PORT}/${header}")
  endforeach()
  if(arg_OPENMP)
    target_compile_options(${target} PRIVATE -fopenmp)
    target_link_options(${target} PUBLIC -fopenmp)
  endif()
  set_target_properties(${target} PROPERTIES LINKER_LANGUAGE CXX)
endfunction()

# Opens a folder that builds a part of the runtime, for which the port's settings are not meant.
macro(_crosswarp_runtime_settings standard)
  set_directory_properties(PROPERTIES COMPILE_DEFINITIONS "" COMPILE_OPTIONS "" INCLUDE_DIRECTORIES "")
  string(TOUPPER "${CMAKE_BUILD_TYPE}" build_type)
  set(CMAKE_CXX_FLAGS_${build_type} "")
  set(CMAKE_CXX_STANDARD ${standard})
  set(CMAKE_CXX_VISIBILITY_PRESET default)
  if(CMAKE_CXX_COMPILER_LAUNCHER)
    list(PREPEND CMAKE_CXX_COMPILER_LAUNCHER "${CMAKE_COMMAND}" -E env "CCACHE_BASEDIR=${CMAKE_BINARY_DIR}")
  endif()
endmacro()

# _crosswarp_add_unit(TARGET NAME OPTIMISATION PATTERN...) compiles the runtime's sources that match as one unit, which
# parses the system's headers only once. The patterns must match the headers too: all are compiled from a copy in the
# build folder, where they are the same to ccache in every port.
function(_crosswarp_add_unit target name optimisation)
  list(TRANSFORM ARGN PREPEND "${CROSSWARP_RUNTIME_PATTERN}/" OUTPUT_VARIABLE patterns)
  file(GLOB files CONFIGURE_DEPENDS RELATIVE "${CROSSWARP_RUNTIME}" ${patterns})
  set(includes "")
  foreach(file IN LISTS files)
    configure_file("${CROSSWARP_RUNTIME}/${file}" crosswarp/${file} COPYONLY)
    if(file MATCHES "\\.cpp$")
      string(APPEND includes "#include \"crosswarp/${file}\"\n")
    endif()
  endforeach()
  set(unit "${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp")
  file(CONFIGURE OUTPUT "${unit}" CONTENT "${includes}")
  set_source_files_properties("${unit}" PROPERTIES COMPILE_OPTIONS ${optimisation})
  target_sources(${target} PRIVATE "${unit}")
  target_include_directories(${target} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/crosswarp")
endfunction()
