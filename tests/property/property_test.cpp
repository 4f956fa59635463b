// Generated kernels compute the same in a port as in plain C++.
// CROSSWARP_SEED and CROSSWARP_KERNELS choose others than CI's; CROSSWARP_KEEP names a folder to work in.
#include <cstdlib>

#include "generate.hpp"
#include "support/text.hpp"
#include "testing/environment.hpp"

namespace crosswarp::property {
namespace {

std::string setting(const char* name, const std::string& usual) {
  const char* value = std::getenv(name);
  return value == nullptr ? usual : value;
}

std::string output_of(const std::vector<std::string>& command) {
  const ProcessResult result = run_process(command);
  if (result.exit_code != 0) throw std::runtime_error(command.front() + " failed:\n" + result.err);
  return result.out;
}

void expect_same_as_plain(const std::string& target, bool may_recurse = true) {
  const TemporaryFolder temporary;
  const fs::path folder = setting("CROSSWARP_KEEP", temporary.path());
  const fs::path program = folder / "program";
  const std::string seed = setting("CROSSWARP_SEED", "1");
  const int kernels = std::stoi(setting("CROSSWARP_KERNELS", "12"));
  write_file(program / "kernels.h", generate_kernels(std::stoull(seed), kernels, may_recurse));
  for (const char* name : {"main.cu", "prelude.h"})
    write_file(program / name, read_file(testing::source_root() / "tests/property/program" / name));

  // A trap here is a fault of the generator.
  output_of({"clang++-19", "-std=c++17", "-w", "-fsanitize=undefined", "-fsanitize-trap=all", "-xc++",
             program / "main.cu", "-o", folder / "plain"});
  const std::string plain = output_of({folder / "plain"});
  const std::string ported =
      output_of({testing::build_root() / "bin/crosswarp", "run", program, "-t", target});

  const std::vector<std::string_view> expected = split(plain, '\n');
  const std::vector<std::string_view> actual = split(ported, '\n');
  ASSERT_GT(expected.size(), kernels);
  ASSERT_EQ(actual.size(), expected.size()) << ported;
  for (size_t i = 0; i < expected.size(); ++i) ASSERT_EQ(actual[i], expected[i]) << "with seed " << seed;
}

TEST(GeneratedKernels, OnOpenCL) {
  REQUIRE_OPENCL();
  expect_same_as_plain("opencl");
}

TEST(GeneratedKernels, OnRust) {
  REQUIRE_TOOLCHAIN(find_program("cargo"), "no cargo on PATH");
  expect_same_as_plain("rust");
}

}  // namespace
}  // namespace crosswarp::property
