#include <gmock/gmock.h>

#include "recorder/code_object.h"
#include "recording/summary.hpp"
#include "support/text.hpp"
#include "testing/environment.hpp"

namespace crosswarp::recording {
namespace {

fs::path pipeline() { return testing::source_root() / "tests/recording/pipeline"; }

/// The port must pass against nvcc's recording, and fail at the right launch once `right` has become `wrong`.
void check_against_nvcc(const std::string& target, const std::string& edited_file, std::string_view right,
                        std::string_view wrong, const char* finding) {
  const TemporaryFolder folder;
  const std::string crosswarp = testing::build_root() / "bin/crosswarp";
  const fs::path port = folder.path() / "port";
  ASSERT_EQ(run_process({crosswarp, "migrate", "-i", pipeline(), "-o", port, "-t", target}).exit_code, 0);
  // The cache is the test's own, but ccache keeps its usual one.
  const std::string ccache = run_process({"sh", "-c", "ccache -k cache_dir"}).out;
  const auto verify = [&] {
    return run_process({"env", "CCACHE_DIR=" + std::string(trim(ccache)),
                        "XDG_CACHE_HOME=" + (folder.path() / "cache").string(), crosswarp, "verify",
                        pipeline(), "-t", target, "--port", port, "--against", pipeline() / "nvcc.cwrec"});
  };
  const ProcessResult passed = verify();
  EXPECT_EQ(passed.exit_code, 0) << passed.out << passed.err;
  EXPECT_THAT(passed.out, ::testing::HasSubstr("CUDA on NVIDIA H200"));

  const fs::path file = port / target / edited_file;
  write_file(file, replace_all(read_file(file), right, wrong));
  const ProcessResult failed = verify();
  EXPECT_EQ(failed.exit_code, 1) << failed.out << failed.err;
  EXPECT_THAT(failed.out, ::testing::ContainsRegex(finding));
}

TEST(Platforms, NvccsRecordingJudgesTheOpenclPort) {
  REQUIRE_OPENCL();
  check_against_nvcc("opencl", "main.cl", "'a'", "'b'",
                     "first wrong launch: launch 2, sample, at main.cu:70 .*'table': "
                     R"(table.samples\[0\]\[0\].label is 97 in the reference and 98 in the port)");
}

// The fault is in the second of two launches of a template, whose input is in the order of atomics.
TEST(Platforms, NvccsRecordingJudgesTheSyclPort) {
  REQUIRE_SYCL();
  check_against_nvcc("sycl", "main.sycl.cpp", "kept, 1000", "kept, 1001",
                     R"(launch 5, add<int>, at main.cu:73 .*'values': values\[0\] is 1165 in the reference)");
}

// With no GPU the program ends at once, and says so by its exit code.
TEST(Platforms, TheRecipeForNvccNeedsOnlyTheRecordersFolder) {
  REQUIRE_TOOLCHAIN(find_program("nvcc"), "no nvcc on PATH");
  const TemporaryFolder folder;
  const fs::path recorder = folder.path() / "the recorder, copied";
  fs::copy(testing::source_root() / "runtime/recorder", recorder, fs::copy_options::recursive);
  const ProcessResult built =
      run_process({"sh", recorder / "nvcc.sh", pipeline() / "main.cu", "-o", "program"}, folder.path());
  ASSERT_EQ(built.exit_code, 0) << built.err;
  const ProcessResult ran = run_process({"env", "CROSSWARP_RECORD=run", "./program"}, folder.path());
  const Summary summary = summarize(folder.path() / "run");
  EXPECT_EQ(summary.platform, "CUDA");
  EXPECT_EQ(summary.exit_code, ran.exit_code);
  EXPECT_EQ(summary.launches, ran.exit_code == 0 ? 6 : 0);
}

TEST(Platforms, AmdsDeviceCodeGivesTheSizesOfArguments) {
  REQUIRE_TOOLCHAIN(find_program("clang++-19"), "no clang++-19 on PATH");
  const TemporaryFolder folder;
  write_file(folder.path() / "kernels.hip", R"(
      struct Large { char bytes[300]; };
      extern "C" __attribute__((global)) void some(short, Large, unsigned* out) {
        *out = __builtin_amdgcn_workgroup_size_x();
      }
      extern "C" __attribute__((global)) void none() {})");
  const ProcessResult built = run_process({"clang++-19", "-nogpuinc", "-nogpulib", "--offload-arch=gfx90a",
                                           "--offload-device-only", "-c", "kernels.hip", "-o", "bundle"},
                                          folder.path());
  ASSERT_EQ(built.exit_code, 0) << built.err;
  cw::recorder::SizesByKernel sizes;
  cw::recorder::read_bundle(read_file(folder.path() / "bundle").c_str(), sizes);
  EXPECT_EQ(sizes, (cw::recorder::SizesByKernel{{"none", {}}, {"some", {2, 300, 8}}}));
}

}  // namespace
}  // namespace crosswarp::recording
