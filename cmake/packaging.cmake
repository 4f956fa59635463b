# The manual, and the Debian package that `cpack` makes of all that is installed.
install(FILES README.md DESTINATION share/doc/crosswarp)
install(DIRECTORY docs examples DESTINATION share/doc/crosswarp)

set(CPACK_GENERATOR DEB)
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_PACKAGE_CONTACT "The crosswarp developers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "ports CUDA projects to HIP, SYCL, OpenCL and Rust")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
  "A port builds and gives CUDA's results, or crosswarp says where it does not.
Neither the CUDA toolkit nor a GPU is needed. The package also has the C++
libraries that compile and launch kernels at run time.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
# Parsing needs Clang's own headers and those of the C and C++ libraries, which clang-19 brings. The rest are
# Debian 12's libraries. dpkg-shlibdeps does not always find LLVM's, so tests/install checks this list instead.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
  "clang-19, libclang-cpp19, libllvm19, libfmt${fmt_VERSION_MAJOR}, libstdc++6 (>= 12), libgcc-s1, libc6 (>= 2.36)")
# These build and run ports.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
  "cmake, g++, ninja-build | make, ocl-icd-libopencl1, lld-19, clang-tools-19, libclang-rt-19-dev, libboost-context-dev")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "ccache, libomp-19-dev")
include(CPack)
