// Ports the programs in this folder, and builds them against ROCm's own libraries.

#include <gmock/gmock.h>

#include "support/process.hpp"
#include "testing/environment.hpp"

namespace crosswarp {
namespace {

class Wrappers : public ::testing::Test {
 protected:
  void port_and_build(const std::string& name) {
    const std::vector<std::vector<std::string>> steps = {
        {testing::build_root() / "bin/crosswarp", "migrate", "-t", "hip", "-o", "port", "-i",
         testing::source_root() / "tests/catalog" / name},
        {"cmake", "-S", "port/hip", "-B", "build", "-DCMAKE_HIP_ARCHITECTURES=gfx90a",
         "-DCMAKE_BUILD_TYPE=None"},
        {"cmake", "--build", "build"}};
    for (const std::vector<std::string>& step : steps) {
      const ProcessResult result = run_process(step, folder_.path());
      ASSERT_EQ(result.exit_code, 0) << result.out << result.err;
    }
  }

  TemporaryFolder folder_;
};

TEST_F(Wrappers, OverloadsAndOlderSignaturesCompileAndLink) {
  REQUIRE_ROCM("lib/libhipblaslt.so");
  port_and_build("calls");
}

TEST_F(Wrappers, HipRtcAcceptsNvrtcOptions) {
  REQUIRE_ROCM("lib/libhiprtc.so");
  ASSERT_NO_FATAL_FAILURE(port_and_build("run_time_compilation"));
  const fs::path libraries = fs::canonical(testing::rocm_path() / "lib/libhiprtc.so").parent_path();
  const ProcessResult result =
      run_process({"env", "LD_LIBRARY_PATH=" + libraries.string(),
                   folder_.path() / "build/bin/run_time_compilation", "--offload-arch=gfx90a"});
  EXPECT_EQ(result.out,
            "joined: compiled, log ends\nseparate: compiled, log ends\nwrong value: refused, log ends\n")
      << result.err;
}

}  // namespace
}  // namespace crosswarp
