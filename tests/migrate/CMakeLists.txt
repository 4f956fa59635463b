# These tests use the program as its users do.
crosswarp_suite(migrate nlohmann_json::nlohmann_json)
target_sources(migrate_tests PRIVATE project.cpp)
add_dependencies(migrate_tests crosswarp)
