#include <gmock/gmock.h>

#include "run/routes.hpp"
#include "support/error.hpp"
#include "support/process.hpp"
#include "support/text.hpp"
#include "testing/environment.hpp"

namespace crosswarp::run {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::ThrowsMessage;

const OpenclDevice gpu = {.name = "a GPU", .is_gpu = true};
const OpenclDevice cpu = {.name = "a CPU"};
const OpenclDevice cpu_without_warps = {.name = "a plain CPU", .warp_problem = "it has no sub-groups"};
const OpenclDevice old_gpu = {.name = "an old GPU", .is_gpu = true, .problem = "it has no shared memory"};

std::vector<std::string> choices(const std::string& target, const Machine& machine) {
  std::vector<std::string> names;
  for (const Route& route : routes_for(target, machine))
    names.push_back(route.target + " on " + route.device);
  return names;
}

TEST(Routes, PreferAGpuThenACapableCpuThenTheSimulator) {
  const char* simulator = "hip on the CPU simulator";
  EXPECT_THAT(choices("", {{"gfx90a"}, {gpu}, "/rocm"}), ElementsAre("hip on gfx90a"));
  EXPECT_THAT(choices("", {{"gfx90a"}, {gpu}}), ElementsAre("opencl on a GPU"));
  EXPECT_THAT(choices("", {{}, {gpu, cpu}, "/rocm"}), ElementsAre("opencl on a GPU", simulator));
  EXPECT_THAT(choices("", {{}, {old_gpu, cpu}, "/rocm"}), ElementsAre("opencl on a CPU", simulator));
  EXPECT_THAT(choices("", {{}, {cpu_without_warps}, "/rocm"}), ElementsAre(simulator));
  EXPECT_THAT(choices("", {{}, {cpu_without_warps}}), ElementsAre("opencl on a plain CPU"));
  EXPECT_THAT(choices("hip", {{}, {gpu}, "/rocm"}), ElementsAre(simulator));
  EXPECT_THAT(choices("opencl", {{"gfx90a"}, {cpu}, "/rocm"}), ElementsAre("opencl on a CPU"));
}

TEST(Routes, SayWhatIsMissing) {
  const auto refusal = [](const char* target) { return [=] { routes_for(target, {{}, {old_gpu}}); }; };
  EXPECT_THAT(refusal(""), ThrowsMessage<Error>(AllOf(HasSubstr("an old GPU"), HasSubstr("ROCM_PATH"))));
  EXPECT_THAT(refusal("opencl"), ThrowsMessage<Error>(HasSubstr("it has no shared memory")));
  EXPECT_THAT(refusal("sycl"), ThrowsMessage<Error>(HasSubstr("icpx")));
  EXPECT_THAT(refusal("all"), ThrowsMessage<Error>(HasSubstr("choose hip, opencl")));
}

// Reads a number, has a kernel multiply it by FACTOR and add OFFSET, and returns its count of arguments.
constexpr const char* multiplier = R"(
#include <cstdio>
#include "factor.h"
__global__ void multiply(int* value) { *value = *value * FACTOR + OFFSET; }
int main(int argc, char** argv) {
  int* value;
  cudaMallocManaged(&value, sizeof(int));
  if (scanf("%d", value) != 1) return 99;
  multiply<<<1, 1>>>(value);
  cudaDeviceSynchronize();
  printf("%d %s\n", *value, argv[argc - 1]);
  return argc;
}
)";

class RunCommand : public ::testing::Test {
 protected:
  void write(const std::map<std::string, std::string>& files) { testing::write_tree(folder_.path(), files); }

  // With 7 on standard input, and a cache folder of the test's own. ccache keeps its usual one.
  ProcessResult run(const std::string& arguments) {
    const std::string ccache =
        find_program("ccache") ? std::string(trim(run_process({"ccache", "-k", "cache_dir"}).out)) : "";
    return run_process(
        {"env", "CCACHE_DIR=" + ccache, "XDG_CACHE_HOME=" + (folder_.path() / "cache").string(), "sh", "-c",
         "echo 7 | \"$0\" run " + arguments, testing::build_root() / "bin/crosswarp"},
        folder_.path());
  }

 private:
  TemporaryFolder folder_;
};

TEST_F(RunCommand, RunsTheProgramAsItsOwnAndRebuildsOnlyAfterAChange) {
  REQUIRE_OPENCL();
  write({{"app/main.cu", multiplier},
         {"app/factor.h", "#define FACTOR 2\n"},
         {"app/Makefile", "include ../flags.mk\napp: main.cu\n\tnvcc $(FLAGS) main.cu -o app\n"},
         {"flags.mk", "FLAGS = -DOFFSET=0\n"}});
  const ProcessResult first = run("app -- -v '[a,b]'");
  EXPECT_EQ(first.out, "14 [a,b]\n");
  EXPECT_EQ(first.exit_code, 3);
  EXPECT_THAT(first.err, HasSubstr("building the opencl port"));

  write({{"app/results.txt", "what a program writes is no change"}});
  const ProcessResult second = run("app -- again");
  EXPECT_EQ(second.out, "14 again\n");
  EXPECT_EQ(second.err, "");

  write({{"app/factor.h", "#define FACTOR 3\n"}});
  EXPECT_EQ(run("app -- header").out, "21 header\n");
  write({{"flags.mk", "FLAGS = -DOFFSET=1\n"}});
  EXPECT_EQ(run("app -- flags").out, "22 flags\n");
}

TEST_F(RunCommand, TakesATargetAndCompilerFlags) {
  REQUIRE_SYCL();
  write({{"main.cu", multiplier}, {"headers/factor.h", "#define FACTOR 2\n"}});
  const ProcessResult result = run("main.cu -t sycl -I headers -D OFFSET=5 -v -- last");
  EXPECT_EQ(result.out, "19 last\n");
  EXPECT_THAT(result.err, HasSubstr("(sycl)"));
}

TEST_F(RunCommand, FallsBackOnTheSimulator) {
  REQUIRE_OPENCL();
  REQUIRE_ROCM("include/hip/hip_runtime.h");
  write({{"graph.cu", "int main() {\n  cudaGraph_t graph;\n  return cudaGraphCreate(&graph, 0) + 5;\n}\n"}});
  const ProcessResult chosen = run("graph.cu");
  EXPECT_EQ(chosen.exit_code, 5);
  EXPECT_THAT(chosen.err,
              AllOf(HasSubstr("not using opencl"), HasSubstr("graph.cu:2"), HasSubstr("simulator")));

  const ProcessResult forced = run("graph.cu -t opencl");
  EXPECT_EQ(forced.exit_code, 1);
  EXPECT_THAT(forced.err, AllOf(HasSubstr("error[CW"), Not(HasSubstr("building"))));
}

TEST_F(RunCommand, ExplainsBadInput) {
  REQUIRE_ROCM("include/hip/hip_runtime.h");
  write({{"two/a.cu", "int main() {}\n"},
         {"two/b.cu", "int main() {}\n"},
         {"library.cu", "__global__ void idle() {}\n"},
         {"broken.cu", "int main() { return missing; }\n"}});
  const auto expect = [&](const std::string& arguments, int exit_code, const std::string& message) {
    const ProcessResult result = run(arguments);
    EXPECT_EQ(result.exit_code, exit_code) << arguments;
    EXPECT_THAT(result.err, HasSubstr(message));
  };
  expect("absent.cu", 2, "absent.cu");
  expect("two", 2, "several programs (a, b)");
  expect("library.cu", 2, "no main function");
  expect("broken.cu", 1, "broken.cu:1:21: error");
}

}  // namespace
}  // namespace crosswarp::run
