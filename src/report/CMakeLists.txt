crosswarp_module(report crosswarp_support nlohmann_json::nlohmann_json)
target_compile_definitions(crosswarp_report PRIVATE CROSSWARP_VERSION="${PROJECT_VERSION}")
