crosswarp_suite(convergence crosswarp_lower nlohmann_json::nlohmann_json)
target_sources(convergence_tests PRIVATE ../migrate/project.cpp)
add_dependencies(convergence_tests crosswarp)
