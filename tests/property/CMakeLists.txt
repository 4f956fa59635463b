crosswarp_suite(property)
target_sources(property_tests PRIVATE expressions.cpp generate.cpp)
add_dependencies(property_tests crosswarp)
