#pragma once

#include <gtest/gtest.h>

#include <map>
#include <string>

#include "support/files.hpp"
#include "support/process.hpp"

namespace crosswarp::testing {

fs::path source_root();
fs::path build_root();

/// ROCm's folder, as ./dev sets it; empty if there is none.
fs::path rocm_path();

/// Whether OCL_ICD_VENDORS, which ./dev sets, lists Intel's CPU runtime.
bool has_intel_opencl();

/// Whether a test may skip for want of a toolchain. In CI it may not.
bool may_skip();

/// Writes each text to its path under the folder.
void write_tree(const fs::path& folder, const std::map<std::string, std::string>& files);

/// Makes FOLDER/crosswarp, with a target's headers laid out as in a port.
void copy_runtime(const std::string& target, const fs::path& folder);

}  // namespace crosswarp::testing

/// Ends the test unless the toolchain is there.
#define REQUIRE_TOOLCHAIN(is_there, lack)                    \
  do {                                                       \
    if (!(is_there)) {                                       \
      ASSERT_TRUE(crosswarp::testing::may_skip()) << (lack); \
      GTEST_SKIP() << (lack) << "; ./dev test installs it";  \
    }                                                        \
  } while (false)

/// `file` is under ROCm's folder: "include/hip/hip_runtime.h", "lib/libamdhip64.so".
#define REQUIRE_ROCM(file)                                                             \
  REQUIRE_TOOLCHAIN(std::filesystem::exists(crosswarp::testing::rocm_path() / (file)), \
                    std::string("ROCM_PATH has no ") + (file))
#define REQUIRE_OPENCL() REQUIRE_TOOLCHAIN(crosswarp::testing::has_intel_opencl(), "no Intel CPU runtime")
#define REQUIRE_SYCL() REQUIRE_TOOLCHAIN(crosswarp::find_program("icpx"), "no icpx on PATH")
