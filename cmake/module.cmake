add_library(crosswarp_options INTERFACE)
target_include_directories(crosswarp_options INTERFACE ${PROJECT_SOURCE_DIR}/src)
target_compile_options(crosswarp_options INTERFACE
  -Wall -Wextra -Wshadow -Wno-missing-field-initializers $<$<CXX_COMPILER_ID:Clang>:-Werror>)
target_link_libraries(crosswarp_options INTERFACE fmt::fmt)

# crosswarp_module(NAME [DEPENDENCY...]): the library crosswarp_NAME, from every source under this folder.
function(crosswarp_module name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  add_library(crosswarp_${name} STATIC ${sources})
  target_link_libraries(crosswarp_${name} PUBLIC crosswarp_options ${ARGN})
  crosswarp_sanitized_twin(crosswarp_${name})
endfunction()

# crosswarp_suite(NAME [DEPENDENCY...]): the test program NAME_tests, from this folder's *_test.cpp files.
function(crosswarp_suite name)
  file(GLOB sources CONFIGURE_DEPENDS *_test.cpp)
  add_executable(${name}_tests ${sources})
  target_link_libraries(${name}_tests PRIVATE crosswarp_testing GTest::gmock_main ${ARGN})
  # Unoptimised test code builds several times faster, and spends its time in what it calls.
  target_compile_options(${name}_tests PRIVATE -O0)
  # The executor loads OpenCL drivers and compilers into the test's process, which ASan cannot follow.
  if(NOT crosswarp::executor IN_LIST ARGN)
    crosswarp_sanitize(${name}_tests)
  endif()
  gtest_discover_tests(${name}_tests TEST_PREFIX ${name}. DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES
    PROPERTIES TIMEOUT 1200)
endfunction()
