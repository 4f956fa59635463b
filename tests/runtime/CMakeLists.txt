set(runtime ${PROJECT_SOURCE_DIR}/runtime)
crosswarp_suite(runtime)
# The parts that need no device are tested by themselves, and the rest through the ports of programs/.
target_sources(runtime_tests PRIVATE ${runtime}/host/core/heap.cpp ${runtime}/opencl/backend/ptx.cpp)
target_include_directories(runtime_tests PRIVATE ${runtime})
add_dependencies(runtime_tests crosswarp)
