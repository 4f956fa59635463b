crosswarp_suite(builder crosswarp::ir crosswarp::executor)
target_sources(builder_tests PRIVATE divergence_cases.cpp language_cases.cpp warp_cases.cpp)
# A usual run takes every operation of warps for int, and a few for each other type.
target_compile_definitions(builder_tests PRIVATE EVERY_WARP_OPERATION=$<BOOL:${CROSSWARP_EVERY_PORT}>)
