#include "executor/fixture.hpp"

namespace crosswarp::testing {
namespace {

std::string output_of(const std::vector<std::string>& command) {
  const ProcessResult result = run_process(command);
  EXPECT_EQ(result.exit_code, 0) << ::testing::PrintToString(command) << '\n' << result.out << result.err;
  return result.out;
}

TEST(Package, ServesTheExamplesAsAProjectOutsideTheCheckout) {
  using ::testing::ContainsRegex;
  using ::testing::HasSubstr;
  using ::testing::Not;
  REQUIRE_DEVICE();
  const TemporaryFolder folder;
  const std::string prefix = folder.path() / "moved prefix";
  const std::string project = folder.path() / "project";
  const std::string build = folder.path() / "build";
  output_of({"cmake", "--install", build_root(), "--prefix", folder.path() / "prefix"});
  fs::rename(folder.path() / "prefix", prefix);
  fs::copy(source_root() / "examples", project, fs::copy_options::recursive);

  // The libraries are built by Clang, so this also shows that GCC can use them.
  output_of({"cmake", "-S", project, "-B", build, "-DCMAKE_PREFIX_PATH=" + prefix, "-DCMAKE_CXX_COMPILER=g++",
             "-DCMAKE_CXX_FLAGS=-Wall -Wextra -Werror", "-DCMAKE_NO_SYSTEM_FROM_IMPORTED=ON"});
  output_of({"cmake", "--build", build});
  const std::string results =
      output_of({"env", "CROSSWARP_KERNEL_CACHE=" + (folder.path() / "cache").string(), "ctest", "--test-dir",
                 build, "-V"});
  EXPECT_THAT(results, HasSubstr("8, 8, 8, 8, 8, 9, 9, 9, 9, 9, 10, 10"));
  EXPECT_THAT(results, ContainsRegex("builder_[a-z]+ \\.+ +Passed"));

  for (const char* name : {"executor", "ir"}) {
    const std::string library = prefix + "/lib/libcrosswarp-" + name + ".so";
    EXPECT_THAT(output_of({"ldd", library}), Not(ContainsRegex("LLVM|clang|fmt|cuda|nvrtc|OpenCL")));
    EXPECT_THAT(output_of({"nm", "-DC", "--defined-only", library}),
                Not(ContainsRegex(" [A-Z] (fmt|std|crosswarp::executor|crosswarp::emit)::")));
  }
}

}  // namespace
}  // namespace crosswarp::testing
