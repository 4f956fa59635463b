crosswarp_suite(verify crosswarp_verify)
add_dependencies(verify_tests crosswarp)

# No acceptance case may give a false alarm. A usual run takes those with atomics and with pointers in buffers.
target_compile_definitions(verify_tests PRIVATE EVERY_CASE=$<BOOL:${CROSSWARP_EVERY_PORT}>)
