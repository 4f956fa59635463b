crosswarp_suite(input crosswarp_migrate nlohmann_json::nlohmann_json)
target_sources(input_tests PRIVATE ../migrate/project.cpp)
target_compile_definitions(input_tests PRIVATE $<$<BOOL:${CROSSWARP_SANITIZE}>:CROSSWARP_SANITIZED>)
add_dependencies(input_tests crosswarp)
