crosswarp_suite(sycl nlohmann_json::nlohmann_json)
target_sources(sycl_tests PRIVATE ../migrate/project.cpp)
add_dependencies(sycl_tests crosswarp)
