crosswarp_suite(executor crosswarp::executor)
# The OpenCL back end runs the translator, and the package's test installs everything.
add_dependencies(executor_tests crosswarp libraries)
