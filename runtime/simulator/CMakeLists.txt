# The simulator's compiler launcher and its library, which stands in for libamdhip64 and ROCm's device libraries.

find_path(CROSSWARP_BOOST_INCLUDE boost/context/detail/fcontext.hpp)
find_library(CROSSWARP_BOOST_CONTEXT boost_context)
if(NOT CROSSWARP_BOOST_INCLUDE OR NOT CROSSWARP_BOOST_CONTEXT)
  message(FATAL_ERROR "The simulator needs Boost.Context. On Debian and Ubuntu, install libboost-context-dev.")
endif()

# The port's settings are not meant for these targets.
set_directory_properties(PROPERTIES COMPILE_DEFINITIONS "" COMPILE_OPTIONS "" INCLUDE_DIRECTORIES "")
string(TOUPPER "${CMAKE_BUILD_TYPE}" build_type)
set(CMAKE_CXX_FLAGS_${build_type} "")
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_VISIBILITY_PRESET default)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "$<1:${CMAKE_CURRENT_BINARY_DIR}>")
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")

# Every port builds the same files. Compiled from a copy in the build folder, they are the same to ccache too.
if(CMAKE_CXX_COMPILER_LAUNCHER)
  list(PREPEND CMAKE_CXX_COMPILER_LAUNCHER "${CMAKE_COMMAND}" -E env "CCACHE_BASEDIR=${CMAKE_BINARY_DIR}")
endif()

# Writes FOLDER.cpp, which includes the folder's sources: one unit parses the system's headers only once.
function(_crosswarp_unit folder optimisation)
  file(GLOB files CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" ${folder}/*pp)
  set(includes "")
  foreach(file IN LISTS files)
    configure_file(${file} ${file} COPYONLY)
    if(file MATCHES "\\.cpp$")
      string(APPEND includes "#include \"${file}\"\n")
    endif()
  endforeach()
  file(CONFIGURE OUTPUT ${folder}.cpp CONTENT "${includes}")
  set_source_files_properties("${CMAKE_CURRENT_BINARY_DIR}/${folder}.cpp" PROPERTIES COMPILE_OPTIONS ${optimisation})
endfunction()

# Gives the target a stand-in for each function that the header declares with the result type.
function(_crosswarp_refuse_the_rest target header result)
  file(READ "${CROSSWARP_ROCM}/include/${header}" text)
  string(REGEX MATCHALL "${result}[ \n]+hip[A-Za-z0-9_]+ ?\\(" names "${text}")
  list(TRANSFORM names REPLACE "${result}[ \n]+([A-Za-z0-9_]+).*" "CW_DECLARED(\\1)")
  list(REMOVE_DUPLICATES names)
  list(JOIN names "\n" names)
  file(CONFIGURE OUTPUT ${target}.inc CONTENT "${names}\n")
  configure_file(unmodelled.cpp unmodelled.cpp COPYONLY)
  target_sources(${target} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/unmodelled.cpp")
  target_compile_definitions(${target} PRIVATE CW_DECLARED_FUNCTIONS="${target}.inc")
endfunction()

# Optimising it would take longer than it runs.
_crosswarp_unit(compiler -O0)
add_executable(crosswarp_simulate compiler.cpp)
set_target_properties(crosswarp_simulate PROPERTIES OUTPUT_NAME crosswarp-simulate)

add_compile_definitions(__HIP_PLATFORM_AMD__)
add_compile_options(-fno-semantic-interposition -ffp-contract=off)
include_directories(SYSTEM "${CROSSWARP_ROCM}/include" "${CROSSWARP_BOOST_INCLUDE}")

# Shared, so that a program and its own shared libraries see one device.
_crosswarp_unit(device -O2)
_crosswarp_unit(host -O0)
add_library(crosswarp_simulator SHARED device.cpp host.cpp lanes.cpp)
file(CONFIGURE OUTPUT lanes.cpp CONTENT "extern \"C\" const unsigned __cw_sim_lanes = ${CROSSWARP_SIMULATE};\n")
target_link_libraries(crosswarp_simulator PRIVATE "${CROSSWARP_BOOST_CONTEXT}" Threads::Threads)
_crosswarp_refuse_the_rest(crosswarp_simulator hip/hip_runtime_api.h hipError_t)

# simulator.cmake links crosswarp_simulator_NAME in place of ROCm's library NAME.
if(EXISTS "${CROSSWARP_ROCM}/include/hipblas/hipblas.h")
  _crosswarp_unit(hipblas -O1)
  add_library(crosswarp_simulator_hipblas SHARED hipblas.cpp)
  target_link_libraries(crosswarp_simulator_hipblas PRIVATE crosswarp_simulator)
  _crosswarp_refuse_the_rest(crosswarp_simulator_hipblas hipblas/hipblas.h hipblasStatus_t)
endif()
