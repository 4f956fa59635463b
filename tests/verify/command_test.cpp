#include <fmt/format.h>
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "recording/summary.hpp"
#include "run/file_state.hpp"
#include "support/text.hpp"
#include "testing/environment.hpp"
#include "verify/original.hpp"

namespace crosswarp::verify {
namespace {

using Json = nlohmann::json;
using ::testing::AllOf;
using ::testing::ContainsRegex;
using ::testing::HasSubstr;
using ::testing::Not;

struct Fault {
  const char* file;
  const char* right;
  const char* wrong;
  int launch;
  const char* kernel;
  const char* element;  ///< The first that the launch gets wrong.
};

class VerifyCommand : public ::testing::Test {
 protected:
  void SetUp() override { REQUIRE_ROCM("include/hip/hip_runtime.h"); }

  [[nodiscard]] fs::path path(const std::string& name) const { return folder_.path() / name; }

  void copy_in(const std::string& source, const std::string& name) const {
    fs::create_directories(path(name));
    fs::copy(testing::source_root() / "tests" / source, path(name), fs::copy_options::recursive);
  }

  // With 7 on standard input, and a cache folder of the test's own. ccache keeps its usual one.
  [[nodiscard]] ProcessResult crosswarp(const std::string& arguments) const {
    return run_process(
        {"sh", "-c",
         "export CCACHE_DIR=$(ccache -k cache_dir) XDG_CACHE_HOME=$PWD/.cache; echo 7 | \"$0\" " + arguments,
         testing::build_root() / "bin/crosswarp"},
        folder_.path());
  }

  std::string expect_verify(const std::string& arguments, int exit_code) const {
    const ProcessResult result = crosswarp("verify " + arguments);
    EXPECT_EQ(result.exit_code, exit_code) << arguments << "\n" << result.err << result.out;
    return result.err + result.out;
  }

  // Plants the fault in the port under `out`, verifies that, and takes the fault out again.
  void expect_traced(const Fault& fault, const std::string& flags) const {
    SCOPED_TRACE(fault.wrong);
    const fs::path file = path("out") / fault.file;
    const std::string right = read_file(file);
    ASSERT_THAT(right, HasSubstr(fault.right));
    const fs::file_time_type date = fs::last_write_time(file);
    write_file(file, replace_all(right, fault.right, fault.wrong));
    fs::last_write_time(file, date);  // An edit counts, whatever its date.
    const std::string state = run::tree_state(path("out"));

    const std::string text = expect_verify("--json result.json " + flags, 1);
    EXPECT_EQ(run::tree_state(path("out")), state);
    write_file(file, right);
    const Json port = Json::parse(read_file(path("result.json"))).at("programs").at(0).at("ports").at(0);
    EXPECT_EQ(port.at("verdict"), "differs");
    const Json& launch = port.at("first_wrong_launch");
    ASSERT_TRUE(launch.is_object()) << text;
    EXPECT_EQ(launch.at("number"), fault.launch) << text;
    EXPECT_EQ(launch.at("kernel"), fault.kernel);
    const std::string source = read_file(path("chain/main.cu"));
    EXPECT_THAT(split(source, '\n').at(launch.at("line").get<size_t>() - 1),
                HasSubstr(fmt::format(" {}<<<", fault.kernel)));
    EXPECT_THAT(text, AllOf(HasSubstr(fault.kernel), HasSubstr(fault.element)));
  }

 private:
  TemporaryFolder folder_;
};

TEST_F(VerifyCommand, TracesFaultsInAHipPort) {
  copy_in("verify/chain", "chain");
  ASSERT_EQ(crosswarp("migrate -i chain -o out -t hip").exit_code, 0);
  expect_traced({"hip/main.hip.cpp", "__syncthreads();", "", 5, "reverse", "reversed[0]"}, "--port out");
  // It is right at 32 lanes, and in the lower half of 64.
  expect_traced(
      {"hip/main.hip.cpp", "cw_ballot_sync(0xffffffff, ", "(unsigned)__ballot(", 6, "vote", "ballots[32]"},
      "--port out/hip");
}

TEST_F(VerifyCommand, TracesFaultsInAnOpenclPortAgainstASavedRecording) {
  REQUIRE_OPENCL();
  copy_in("verify/chain", "chain");
  ASSERT_EQ(crosswarp("migrate -i chain -o out -t opencl").exit_code, 0);
  EXPECT_THAT(expect_verify("chain --port out --record chain.cwrec -- word", 0),
              ContainsRegex("opencl +- +yes +yes +yes +[0-9.]+ s"));
  const std::string flags = "--port out --against chain.cwrec";
  expect_traced({"opencl/main.cl", "0.25f", "0.26f", 3, "scale", "scaled[1]"}, flags);
  expect_traced({"opencl/main.cl", "(i + 1) % count", "(i + 2) % count", 4, "add_neighbour", "sums[0]"},
                flags);
  expect_traced({"opencl/main.opencl.cpp", "count * sizeof(unsigned)", "count", 7, "weigh", "weights[128]"},
                flags);
  EXPECT_THAT(expect_verify("chain " + flags + " -- other", 2), HasSubstr("other arguments (word)"));

  // Where no line is left to compare, the buffers keep a wrong port from passing.
  EXPECT_THAT(expect_verify("chain --ignore . " + flags, 0), HasSubstr("prints no line"));
  write_file(path("out/opencl/main.cl"),
             replace_all(read_file(path("out/opencl/main.cl")), "0.25f", "0.26f"));
  EXPECT_THAT(expect_verify("chain --ignore . " + flags, 1),
              ContainsRegex("opencl +- +yes +yes +not checked"));

  // The last good build must not stand in for one that fails.
  write_file(path("out/opencl/main.opencl.cpp"), "#error edited\n");
  EXPECT_THAT(expect_verify("chain " + flags, 1), AllOf(HasSubstr("out/opencl/main.opencl.cpp:1"),
                                                        ContainsRegex("opencl +- +no +not run +not run")));
}

TEST_F(VerifyCommand, RaisesNoFalseAlarmOnAcceptanceCases) {
  REQUIRE_OPENCL();
  std::vector<std::string> folders = {"core/atomics_all", "cpp/struct_of_pointers"};
  if (EVERY_CASE) folders = {"core", "cpp", "warp"};
  for (const std::string& folder : folders) copy_in("cases/" + folder, "cases/" + folder);
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(path("cases"))) {
    if (entry.path().filename() == "expected.txt")
      write_file(path("expected") / entry.path().parent_path().filename() += ".txt", read_file(entry.path()));
  }
  EXPECT_THAT(expect_verify("cases --expect expected -t opencl", 0),
              ContainsRegex("atomics_all +opencl +yes +yes +yes +yes"));
  if (EVERY_CASE) {
    expect_verify("cases --expect expected -t hip", 0);
    expect_verify("cases -t hip,opencl", 0);
    copy_in("cases/library", "library");
    expect_verify("library -t hip", 0);
  }
}

constexpr const char* chatty_program = R"(
#include <unistd.h>
#include <cstdio>
#include <cstring>
__global__ void greet(int number) { for (int i = 0; i < 2; ++i) printf("turn %d has %d\n", i, number); }
int main(int argc, char** argv) {
  if (argc < 2) return printf("usage: %s WORD\n", argv[0]);
  while (strcmp(argv[1], "hang") == 0) pause();
  int piped = 0, stored = 0;
  FILE* file = fopen("number.txt", "r+");
  if (scanf("%d", &piped) != 1 || fscanf(file, "%d", &stored) != 1) return 99;
  fputs("0", file);
  printf("%s is process %d\n", argv[0], getpid());
  greet<<<1, 1>>>(piped * stored);
  cudaDeviceSynchronize();
  return argc - 2;
}
)";

TEST_F(VerifyCommand, SaysWhatWasNotChecked) {
  REQUIRE_OPENCL();
  testing::write_tree(path(""), {{"app/main.cu", chatty_program},
                                 {"app/number.txt", "6"},
                                 {"expected.txt", "turn 1 has 42\nturn 0 has 42\n"}});
  const std::string state = run::tree_state(path("app"));
  EXPECT_THAT(expect_verify("app -t opencl --ignore '[.]/app is [a-z]' --expect expected.txt -- a", 0),
              AllOf(HasSubstr("expected output in expected.txt"), HasSubstr("came in another")));
  EXPECT_THAT(expect_verify("app -t opencl --ignore process --expect expected.txt -- a b", 1),
              HasSubstr("exited with code 1, where the reference exited with code 0"));
  EXPECT_THAT(expect_verify("app -t opencl --ignore process -- a b", 0),
              ContainsRegex("opencl +yes +yes +exit 1 +yes"));
  EXPECT_THAT(expect_verify("app -t opencl -- a", 1),
              AllOf(HasSubstr("differs from itself"), ContainsRegex("opencl +yes +yes +yes +not checked")));
  EXPECT_THAT(expect_verify("app -t opencl", 1),
              AllOf(HasSubstr("before any launch"), HasSubstr("Nothing was checked")));
  EXPECT_THAT(expect_verify("app -t opencl --timeout 0.3 -- hang", 1),
              ContainsRegex("timed out +not checked"));
  EXPECT_EQ(run::tree_state(path("app")), state);
}

TEST_F(VerifyCommand, JudgesEachProgramByItself) {
  REQUIRE_OPENCL();
  testing::write_tree(path(""),
                      {{"two/plain.cu", "#include <cstdio>\nint main() { puts(\"hi\"); }\n"},
                       {"two/graph.cu", "int main() { cudaGraph_t g; return cudaGraphCreate(&g, 0); }\n"},
                       {"expected/plain.txt", "hi"},
                       {"expected/graph.txt", ""}});
  EXPECT_THAT(expect_verify("two -t opencl --expect expected", 1),
              AllOf(ContainsRegex("plain +opencl +yes +yes +yes +yes"),
                    ContainsRegex("graph +opencl +no +- +not run +not run")));
  EXPECT_THAT(expect_verify("two --expect expected/plain.txt", 2), HasSubstr("several programs"));
}

TEST_F(VerifyCommand, ExplainsBadInputBeforeItBuilds) {
  testing::write_tree(path(""), {{"a.cu", "int main() {}\n"}, {"library.cu", "__global__ void idle() {}\n"}});
  for (const auto& [arguments, message] :
       std::map<std::string, std::string>{{"absent.cu", "absent.cu"},
                                          {"library.cu", "no main function"},
                                          {"a.cu -t hip,metal", "no target 'metal'"},
                                          {"a.cu --expect absent.txt", "absent.txt"},
                                          {"a.cu --against library.cu", "library.cu"},
                                          {"a.cu --record library.cu", "overwrites only a recording"},
                                          {"a.cu --port .", "holds no port"},
                                          {"-t hip", "give the path"},
                                          {"a.cu --ignore '['", "not a regular expression"},
                                          {"a.cu --tolerance nan", "--tolerance"},
                                          {"a.cu --timeout 0", "--timeout"}}) {
    EXPECT_THAT(expect_verify(arguments, 2), AllOf(HasSubstr(message), Not(HasSubstr("building"))));
  }
}

// These programs launch nothing, so they need no GPU. A script round nvcc makes the probe claim one.
TEST_F(VerifyCommand, BuildsTheOriginalWithItsOwnFlags) {
  REQUIRE_TOOLCHAIN(find_program("nvcc"), "no nvcc on PATH");
  testing::write_tree(
      path("my app"),
      {{"CMakeLists.txt", R"cmake(
project(app CXX C CUDA)
add_library(parts parts.c)
add_executable(good main.cu)
target_include_directories(good PRIVATE headers)
target_compile_definitions(good PRIVATE COUNT=3 [[TEXT="a, `b`"]])
target_link_libraries(good parts)
add_executable(odd "`touch marker`.cu"))cmake"},
       {"headers/parts.h", "extern \"C\" int part();\n"},
       {"parts.c", "int part(void) { return sizeof('a'); }\n"},
       {"main.cu",
        "#include <cstdio>\n#include <parts.h>\nint main() { printf(TEXT \" %d\", COUNT * part()); }\n"},
       {"`touch marker`.cu", "int main() {}\n"}});
  write_file(path("nvcc"), R"(#!/bin/sh
case $2 in *nvidia_gpu.cu) printf '#!/bin/sh\necho a GPU\n' >"$4" && chmod +x "$4" ;; *) exec nvcc "$@" ;; esac)");
  fs::permissions(path("nvcc"), fs::perms::owner_all);
  Options options;
  options.input.discovery.input = path("my app");
  const migrate::Analysis analysis = migrate::analyze(options.input);
  const Context context{options,
                        path("my app"),
                        analysis,
                        subjects_of(analysis),
                        {.has_nvidia_gpu = true, .nvcc = path("nvcc")},
                        [](const std::string& text) { fmt::print("{}", text); }};
  setenv("XDG_CACHE_HOME", path(".cache").c_str(), 1);
  Originals originals(context);
  const Originals::Original good = originals.get(context.subjects.at(0));
  EXPECT_EQ(good.description, "the original under nvcc, on a GPU");
  EXPECT_EQ(run_process({good.executable.path}).out, "a, `b` 12");
  run_process({"env", "CROSSWARP_RECORD=good.cwrec", originals.with_recorder(context.subjects.at(0)).path},
              path(""));
  EXPECT_EQ(recording::summarize(path("good.cwrec")).output, "a, `b` 12");

  const Originals::Original odd = originals.get(context.subjects.at(1));
  EXPECT_EQ(odd.kind, ReferenceKind::none);
  EXPECT_THAT(odd.why_not_nvcc.value_or(""), HasSubstr("as plain text"));
}

}  // namespace
}  // namespace crosswarp::verify
