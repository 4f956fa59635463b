crosswarp_suite(input nlohmann_json::nlohmann_json)
target_sources(input_tests PRIVATE ../migrate/project.cpp)
add_dependencies(input_tests crosswarp)
