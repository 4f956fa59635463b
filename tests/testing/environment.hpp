#pragma once

#include <gtest/gtest.h>

#include <map>
#include <string>

#include "support/files.hpp"

namespace crosswarp::testing {

fs::path source_root();
fs::path build_root();

/// ROCm's folder, as ./dev sets it; empty if there is none.
fs::path rocm_path();

/// Whether a test may skip for want of a toolchain. In CI it may not.
bool may_skip();

/// Writes each text to its path under the folder.
void write_tree(const fs::path& folder, const std::map<std::string, std::string>& files);

}  // namespace crosswarp::testing

/// Ends the test unless ROCm has the file: "include/hip/hip_runtime.h", "lib/libamdhip64.so".
#define REQUIRE_ROCM(file)                                                          \
  do {                                                                              \
    if (!std::filesystem::exists(crosswarp::testing::rocm_path() / (file))) {       \
      ASSERT_TRUE(crosswarp::testing::may_skip()) << "ROCM_PATH has no " << (file); \
      GTEST_SKIP() << "ROCM_PATH has no " << (file) << "; ./dev test installs it";  \
    }                                                                               \
  } while (false)
