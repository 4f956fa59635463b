file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(crosswarp_testing STATIC ${sources})
target_include_directories(crosswarp_testing PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_compile_definitions(crosswarp_testing PRIVATE
  SOURCE_ROOT="${PROJECT_SOURCE_DIR}" BUILD_ROOT="${PROJECT_BINARY_DIR}")
target_compile_options(crosswarp_testing PRIVATE -O0)
target_link_libraries(crosswarp_testing PUBLIC crosswarp_support GTest::gmock)

add_library(crosswarp_sanitizer_defaults OBJECT EXCLUDE_FROM_ALL sanitizers/defaults.cpp)
