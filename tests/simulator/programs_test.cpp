// Builds the HIP programs in programs/ as a port would, and runs them.
#include <gmock/gmock.h>

#include "support/process.hpp"
#include "testing/environment.hpp"

namespace crosswarp {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;

class Programs : public ::testing::Test {
 protected:
  void SetUp() override {
    REQUIRE_ROCM("include/hip/hip_runtime.h");
    fs::copy(testing::source_root() / "tests/simulator/programs", source_);
    fs::create_directory(source_ / "crosswarp");
    fs::copy(resource_folder("runtime") / "cmake", source_ / "crosswarp/cmake");
    fs::copy(resource_folder("runtime") / "hip/cmake", source_ / "crosswarp/cmake");
    fs::copy(resource_folder("runtime") / "recorder", source_ / "crosswarp/recorder");
    fs::copy(resource_folder("runtime") / "simulator", source_ / "crosswarp/simulator",
             fs::copy_options::recursive);
  }

  ProcessResult configure(const std::string& lanes, std::vector<std::string> options) {
    options.insert(options.begin(), {"cmake", "-S", source_, "-B", build_, "-DCROSSWARP_SIMULATE=" + lanes,
                                     "-DROCM_PATH=" + testing::rocm_path().string()});
    if (find_program("ccache")) options.emplace_back("-DCMAKE_CXX_COMPILER_LAUNCHER=ccache");
    return run_process(options);
  }

  ProcessResult build(const std::string& target) {
    return run_process({"cmake", "--build", build_, "--target", target});
  }

  ProcessResult run(const std::string& program, const std::string& mode = "") {
    return run_process({"env", "CROSSWARP_DEADLOCK_SECONDS=1", build_ / "bin" / program, mode});
  }

  void expect_output(const std::string& program, const std::string& output) {
    const ProcessResult result = run(program);
    EXPECT_EQ(result.out, output) << program;
    EXPECT_EQ(result.err, "") << program;
    EXPECT_EQ(result.exit_code, 0) << program;
  }

  void expect_failure(const std::string& mode, const std::string& message) {
    const ProcessResult result = run("progress", mode);
    EXPECT_THAT(result.err, HasSubstr(message));
    EXPECT_NE(result.exit_code, 0) << mode;
  }

  TemporaryFolder folder_;
  const fs::path source_ = folder_.path() / "a port [2]";
  const fs::path build_ = folder_.path() / "its build";
};

::testing::AssertionResult succeeded(const ProcessResult& result) {
  return ::testing::AssertionResult(result.exit_code == 0) << result.out << result.err;
}

TEST_F(Programs, RunOn64Lanes) {
  ASSERT_TRUE(succeeded(configure("64", {"-G", "Ninja"})));
  ASSERT_TRUE(succeeded(build("all")));
  expect_output("lockstep", "ballot ffffffffffffffff, lane 0 reads lane 32\nok\n");
  for (const char* program : {"host_api", "linked", "progress"}) expect_output(program, "ok\n");

  const ProcessResult device_code = run("device_code");
  EXPECT_EQ(device_code.out, "host first\nlane 0|lane 1|-5    2.2 1099511627776 x 100%\nok\n");
  EXPECT_THAT(device_code.err, HasSubstr("assertion `value > 0' failed"));

  const ProcessResult branches = run("progress", "branches");
  EXPECT_EQ(branches.out, "ok\n");
  EXPECT_THAT(branches.err, HasSubstr("an AMD GPU does not join lanes from different branches"));
  EXPECT_EQ(branches.err.find('\n'), branches.err.size() - 1) << "It warns once";

  expect_failure("deadlock", "deadlock in kernel (anonymous namespace)::wait_for_own_wavefront");
  expect_failure("assembly", "\"v_bfrev_b32 $0, 1\" is not modelled");
  expect_failure("fault", "memory access fault");
  expect_failure("unmodelled", "hipIpcCloseMemHandle is not modelled");

  const ProcessResult library = build("needs_library");
  EXPECT_NE(library.exit_code, 0);
  EXPECT_THAT(library.out, HasSubstr("hipfft library, which the simulator does not model"));

  REQUIRE_ROCM("include/hipblas/hipblas.h");
  expect_output("blas", "ok\n");
}

TEST_F(Programs, RunOn32LanesFromADebugBuildByMake) {
  if (!find_program("make")) GTEST_SKIP() << "make is not installed";
  ASSERT_TRUE(succeeded(configure("32", {"-G", "Unix Makefiles", "-DCMAKE_BUILD_TYPE=Debug"})));
  ASSERT_TRUE(succeeded(build("lockstep")));
  expect_output("lockstep", "ballot ffffffff, lane 0 reads lane 16\nok\n");

  // A program and its shared library use one device.
  ASSERT_TRUE(succeeded(build("uses_shared")));
  expect_output("uses_shared", "");

  write_file(source_ / "device_only.h", "#error The header has changed\n");
  EXPECT_THAT(build("uses_shared").err, HasSubstr("The header has changed"));
}

TEST_F(Programs, RefuseOtherWidths) {
  const ProcessResult result = configure("16", {"-G", "Ninja"});
  EXPECT_NE(result.exit_code, 0);
  EXPECT_THAT(result.err, AllOf(HasSubstr("CROSSWARP_SIMULATE is the number of lanes"), HasSubstr("'16'")));
}

}  // namespace
}  // namespace crosswarp
