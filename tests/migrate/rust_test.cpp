// What a Rust port holds. That it runs is shown by tests/ports.
#include <fmt/format.h>

#include "migrate/project.hpp"
#include "support/text.hpp"

namespace crosswarp::testing {
namespace {

const std::string kernel = "__global__ void fill(int* p) { *p = 1; }\n";
const std::string c_style_main = "int main() {\n  int* p;\n  cudaMalloc(&p, 4);\n  fill<<<1, 1>>>(p);\n}\n";

std::string rust_file(const Project& project, const std::string& name) {
  return read_file(project.path("out/rust/" + name));
}

TEST(Rust, HostCodeInTheStyleOfCLeavesNoCxx) {
  Project project(Files{{"fill.cuh", kernel}, {"src/main.cu", "#include \"../fill.cuh\"\n" + c_style_main}});
  EXPECT_EQ(project.migrate({"-t", "rust"}).exit_code, 0);
  for (const auto& file : fs::recursive_directory_iterator(project.path("out/rust")))
    EXPECT_THAT(file.path().extension().string(), Not(::testing::AnyOf(".cpp", ".h", ".cuh"))) << file.path();
  EXPECT_THAT(rust_file(project, "fill.rs"), HasSubstr("fn fill("));
  EXPECT_THAT(rust_file(project, "src/main.rs"), HasSubstr("cudaMalloc("));
  EXPECT_THAT(rust_file(project, "Cargo.toml"), HasSubstr("path = \"src/main_.rs\""));
}

TEST(Rust, AUnitWithNoDeviceCodeIsStillTranslated) {
  Project project(
      Files{{"main.cu", kernel + "int code();\nint main() { fill<<<1, 1>>>(0); return code(); }\n"},
            {"code.cu", "int code() { return 3; }\n"}});
  EXPECT_EQ(project.migrate({"-t", "rust"}).exit_code, 0);
  EXPECT_THAT(rust_file(project, "code.rs"), HasSubstr("fn code("));
}

TEST(Rust, SaysWhyHostCodeStaysCxx) {
  const std::map<std::string, std::string> causes = {{"throw 1;", "the host code stays C++"},
                                                     {"cudaProfilerStart();", "it uses 'cudaProfilerStart'"}};
  for (const auto& [statement, cause] : causes) {
    Project project(
        Files{{"main.cu", fmt::format("#include <cuda_profiler_api.h>\n{}int main() {{\n  {}\n}}\n", kernel,
                                      statement)}});
    const ProcessResult result = project.migrate({"-t", "rust", "--check"});
    EXPECT_EQ(result.exit_code, 0);
    EXPECT_THAT(result.err, AllOf(HasSubstr("main.cu:4:3: note"), HasSubstr(cause)));
    EXPECT_THAT(rust_file(project, "main.rust.cpp"), HasSubstr("program.kernel(fill, \"fill\");"));
    EXPECT_THAT(rust_file(project, "build.rs"), HasSubstr(".file(\"main.rust.cpp\")"));
  }
}

TEST(Rust, FindsTheLibraryInWhatMainCalls) {
  Project project(
      Files{{"main.cu",
             "#include <vector>\n" + kernel +
                 "int run() {\n  std::vector<int> all(3);\n  return 0;\n}\nint main() { return run(); }\n"}});
  EXPECT_THAT(project.migrate({"-t", "rust"}).err,
              AllOf(HasSubstr("main.cu:4:3: note"), HasSubstr("it uses 'std::vector<int>'")));
}

TEST(Rust, CxxThatMainCannotReachDoesNotCount) {
  for (const std::string body : {"", "if (false) report();", "return sizeof(report());"}) {
    Project project(
        Files{{"main.cu", fmt::format("#include <iostream>\n{}int report() {{ std::cout << 1; return 0; }}\n"
                                      "int main() {{\n{}\n}}\n",
                                      kernel, body)}});
    EXPECT_THAT(project.migrate({"-t", "rust"}).err, Not(HasSubstr("stays C++"))) << body;
    EXPECT_THAT(rust_file(project, "main.rs"), HasSubstr("fn main")) << body;
  }
}

TEST(Rust, LeavesADefaultStreamForEachThreadToTheCxxRuntime) {
  Project project(Files{{"main.cu", kernel + c_style_main},
                        {"Makefile", "fill: main.cu\n\tnvcc --default-stream per-thread main.cu -o fill\n"}});
  EXPECT_THAT(project.migrate({"-t", "rust"}).err, HasSubstr("a default stream of its own"));
  EXPECT_THAT(rust_file(project, "build.rs"), HasSubstr("CUDA_API_PER_THREAD_DEFAULT_STREAM"));
}

TEST(Rust, DescribesErrorsAsTheCxxRuntimeDoes) {
  const auto rows_of = [](const std::string& file, std::string_view start) {
    const std::string text = read_file(source_root() / "runtime" / file);
    Strings rows;
    for (const std::string_view line : split(text, '\n')) {
      if (!trim(line).starts_with(start)) continue;
      const std::string_view row = trim(line).substr(start.size());
      rows.push_back(fmt::format("{} {}", row.substr(0, row.find_first_of(" ,")), split(row, '"').at(1)));
    }
    return rows;
  };
  const Strings in_rust = rows_of("rust/src/cuda/errors.rs", "const cuda");
  EXPECT_THAT(in_rust, ::testing::Contains("Success no error"));
  EXPECT_EQ(in_rust, rows_of("host/core/error_text.cpp", "CW_ERROR("));
}

TEST(Rust, EachProgramIsAPackageWithItsOwnCopyOfWhatTheyShare) {
  const std::string program = "#include \"fill.cuh\"\n" + c_style_main;
  Project project(Files{{"fill.cuh", kernel}, {"one.cu", program}, {"two.cu", program}});
  EXPECT_EQ(project.migrate({"-t", "rust"}).exit_code, 0);
  EXPECT_THAT(rust_file(project, "Cargo.toml"),
              AllOf(HasSubstr("\"programs/one\""), HasSubstr("\"programs/two\"")));
  EXPECT_THAT(rust_file(project, "programs/two/src/lib.rs"),
              HasSubstr("pub mod fill;\n#[path = \"../../../two.rs\"]\npub mod two;"));
}

TEST(Rust, AnErrorStopsTheBuild) {
  Project project(
      Files{{"main.cu", "__global__ void k() {\n  asm(\"wgmma.fence.sync.aligned;\");\n}\nint main() {}\n"}});
  EXPECT_EQ(project.migrate({"-t", "rust"}).exit_code, 1);
  EXPECT_THAT(rust_file(project, "src/lib.rs"), HasSubstr("compile_error!(\"crosswarp CW0401: main.cu:2"));
}

}  // namespace
}  // namespace crosswarp::testing
