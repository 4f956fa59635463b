crosswarp_suite(run crosswarp_run)
add_dependencies(run_tests crosswarp)
