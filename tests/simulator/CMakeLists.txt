set(simulator ${PROJECT_SOURCE_DIR}/runtime/simulator)
file(GLOB retargeting CONFIGURE_DEPENDS ${simulator}/compiler/*.cpp)
list(FILTER retargeting EXCLUDE REGEX "/main\\.cpp$")
add_library(simulator_retargeting STATIC ${retargeting})
target_include_directories(simulator_retargeting PUBLIC ${simulator})
target_compile_options(simulator_retargeting PRIVATE -O0)
target_link_libraries(simulator_retargeting PRIVATE crosswarp_options)

crosswarp_suite(simulator simulator_retargeting)
