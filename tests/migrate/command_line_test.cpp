#include <nlohmann/json.hpp>

#include "migrate/project.hpp"

namespace crosswarp::testing {
namespace {

using ::testing::ContainsRegex;

const Files sample = {
    {"main.cu",
     "template <int N> __global__ void fill(int* p) { p[0] = N; }\n"
     "int main() {\n  int* p;\n  cudaMalloc(&p, 4);\n  fill<3><<<1, 32>>>(p);\n}\n"},
    {"slow.cu",
     "__device__ long long t() {\n  long long t;\n  asm(\"mov.u64 %0, %%clock64;\" : \"=l\"(t));\n"
     "  return t;\n}\n"}};

TEST(Migrate, WritesTheReport) {
  const Project project(sample);
  ASSERT_EQ(
      project.run({"migrate", "--input", "in", "--output", "out", "--target", "hip", "--verbose"}).exit_code,
      0);
  const auto report = nlohmann::json::parse(read_file(project.path("out/migration-report.json")));
  EXPECT_EQ(report["schema_version"], 1);
  EXPECT_THAT(report["started_at"].get<std::string>(), ContainsRegex("^20..-..-..T..:..:..Z$"));
  EXPECT_EQ(report["input"], "in");
  EXPECT_EQ(report["output"], "out");
  EXPECT_EQ(
      report["files"][0].dump(),
      R"({"diagnostics":[],"outputs":[["hip","out/hip/main.hip.cpp"]],"source":"in/main.cu","warnings":[]})");
  EXPECT_EQ(report["files"][1]["warnings"][0][0], "warning");
  const auto& diagnostic = report["files"][1]["diagnostics"][0];
  EXPECT_EQ(diagnostic["code"], "CW0402");
  EXPECT_EQ(diagnostic["target"], "hip");
  EXPECT_EQ(diagnostic["line"], 3);
  EXPECT_EQ(diagnostic["column"], 3);
  EXPECT_THAT(diagnostic["message"].get<std::string>(), HasSubstr("%clock64"));
  EXPECT_THAT(diagnostic["help"].get<std::string>(), Not(IsEmpty()));
}

TEST(Migrate, DryRunWritesNothing) {
  Project project(sample);
  EXPECT_THAT(project.migrate({"--dry-run"}).out, HasSubstr("in/main.cu -> out/hip/main.hip.cpp"));
  EXPECT_FALSE(fs::exists(project.path("out")));
}

TEST(Migrate, TakesAFilterOrOneFile) {
  for (const bool by_filter : {true, false}) {
    Project project(sample);
    EXPECT_EQ(
        (by_filter ? project.migrate({"--filter", "slow"}) : project.migrate({}, "in/slow.cu")).exit_code, 0);
    EXPECT_TRUE(project.has_ported("slow.hip.cpp"));
    EXPECT_FALSE(project.has_ported("main.hip.cpp"));
  }
}

TEST(Migrate, PassesTheStandardToTheParseAndTheBuild) {
  Project project(Files{{"main.cu", "template <class T> concept Any = true;\nint main() {}\n"}});
  EXPECT_EQ(project.migrate().exit_code, 1);
  EXPECT_EQ(project.migrate({"--std", "c++20"}).exit_code, 0);
  EXPECT_THAT(project.ported("CMakeLists.txt"), HasSubstr("-std=gnu++20"));
}

TEST(BadUsage, ExitsWith2AndNamesTheCause) {
  const Project project(sample);
  fs::create_directory(project.path("empty"));
  const std::map<Strings, std::string> causes = {
      {{}, "subcommand"},
      {{"migrate", "-i", "in"}, "--output"},
      {{"migrate", "-i", "absent", "-o", "out"}, "absent"},
      {{"migrate", "-i", "empty", "-o", "out"}, "no CUDA, C++ or C source"},
      {{"migrate", "-i", "in", "-o", "in/"}, "is the input"},
      {{"migrate", "-i", "in", "-o", "in/main.cu"}, "is a file"},
      {{"migrate", "-i", "in", "-o", "out", "-t", "metal"}, "no target 'metal'"},
      {{"migrate", "-i", "in", "-o", "out", "-p", "absent.json"}, "absent.json"},
      {{"list-apis", "-t", "metal"}, "no target 'metal'"}};
  for (const auto& [arguments, cause] : causes) {
    const ProcessResult result = project.run(arguments);
    EXPECT_EQ(result.exit_code, 2) << cause;
    EXPECT_THAT(result.err, HasSubstr(cause));
  }
  EXPECT_FALSE(fs::exists(project.path("out")));
}

TEST(Inspect, ListsKernelsLaunchesAndNames) {
  EXPECT_THAT(Project(sample).run({"inspect", "-i", "in", "--filter", "main"}).out,
              AllOf(HasSubstr("kernel  line 1     fill<...>(int *p)"),
                    HasSubstr("launch  line 5     fill<<<1, 32>>>"), ContainsRegex("api +x1 +cudaMalloc"),
                    Not(HasSubstr("slow.cu"))));
}

TEST(ListApis, ShowsWhatEachNameBecomes) {
  EXPECT_THAT(Project(sample).run({"list-apis", "-t", "hip"}).out,
              AllOf(ContainsRegex("cudaMalloc +function +hipMalloc\n"),
                    ContainsRegex("__barrier_sync +device +unsupported")));
}

TEST(ListApis, CountsAreThoseOfTheManual) {
  const ProcessResult counts = Project(sample).run({"list-apis", "--coverage"});
  ASSERT_THAT(counts.out, AllOf(HasSubstr("| Warps"), HasSubstr("## OpenCL")));
  EXPECT_THAT(read_file(source_root() / "docs/api-coverage.md"), HasSubstr(counts.out));
}

TEST(Doctor, FindsTheToolchain) {
  REQUIRE_ROCM("include/hip/hip_runtime.h");
  EXPECT_THAT(Project(sample).run({"doctor"}).out,
              AllOf(ContainsRegex("ok +HIP headers"), HasSubstr(rocm_path().string()),
                    HasSubstr("clang version 19")));
}

}  // namespace
}  // namespace crosswarp::testing
