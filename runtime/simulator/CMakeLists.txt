# The simulator's compiler launcher and its library, which stands in for libamdhip64 and ROCm's device libraries.

find_path(CROSSWARP_BOOST_INCLUDE boost/context/detail/fcontext.hpp)
find_library(CROSSWARP_BOOST_CONTEXT boost_context)
if(NOT CROSSWARP_BOOST_INCLUDE OR NOT CROSSWARP_BOOST_CONTEXT)
  message(FATAL_ERROR "The simulator needs Boost.Context. On Debian and Ubuntu, install libboost-context-dev.")
endif()

_crosswarp_runtime_settings(20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "$<1:${CMAKE_CURRENT_BINARY_DIR}>")
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")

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

add_executable(crosswarp_simulate)
# Optimising it would take longer than it runs.
_crosswarp_add_unit(crosswarp_simulate compiler -O0 simulator/compiler/*pp)
set_target_properties(crosswarp_simulate PROPERTIES OUTPUT_NAME crosswarp-simulate)

add_compile_definitions(__HIP_PLATFORM_AMD__)
add_compile_options(-fno-semantic-interposition -ffp-contract=off)
include_directories(SYSTEM "${CROSSWARP_ROCM}/include" "${CROSSWARP_BOOST_INCLUDE}")

# Shared, so that a program and its own shared libraries see one device.
add_library(crosswarp_simulator SHARED lanes.cpp)
_crosswarp_add_unit(crosswarp_simulator device -O2 simulator/device/*pp)
_crosswarp_add_unit(crosswarp_simulator host -O0 simulator/host/*pp)
file(CONFIGURE OUTPUT lanes.cpp CONTENT "extern \"C\" const unsigned __cw_sim_lanes = ${CROSSWARP_SIMULATE};\n")
target_link_libraries(crosswarp_simulator PRIVATE "${CROSSWARP_BOOST_CONTEXT}" Threads::Threads)
_crosswarp_refuse_the_rest(crosswarp_simulator hip/hip_runtime_api.h hipError_t)

# simulator.cmake links crosswarp_simulator_NAME in place of ROCm's library NAME.
if(EXISTS "${CROSSWARP_ROCM}/include/hipblas/hipblas.h")
  add_library(crosswarp_simulator_hipblas SHARED)
  _crosswarp_add_unit(crosswarp_simulator_hipblas hipblas -O1 simulator/hipblas/*pp)
  target_link_libraries(crosswarp_simulator_hipblas PRIVATE crosswarp_simulator)
  _crosswarp_refuse_the_rest(crosswarp_simulator_hipblas hipblas/hipblas.h hipblasStatus_t)
endif()
