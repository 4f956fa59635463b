// What goes where in a port, and how it is built.
#include "migrate/project.hpp"

namespace crosswarp::testing {
namespace {

constexpr const char* hip_library = "lib/libamdhip64.so";

TEST(Programs, EachMainGetsTheSourcesThatItNeeds) {
  Project project({{"a/main.cu", "int shared(); int own();\nint main() { return shared() + own(); }\n"},
                   {"a/own.cpp", "int own() { return 0; }\n"},
                   {"b/tool.cu", "int own();\nint main() { return own(); }\n"},
                   {"b/own.cpp", "int own() { return 1; }\n"},
                   {"common/shared.cu", "int shared() { return 0; }\n"}});
  ASSERT_EQ(project.migrate().exit_code, 0);
  EXPECT_THAT(
      project.ported("CMakeLists.txt"),
      AllOf(HasSubstr("add_executable(a a/main.hip.cpp a/own.cpp common/shared.hip.cpp)"),
            HasSubstr("add_executable(tool b/tool.hip.cpp b/own.cpp)"), Not(HasSubstr("add_library"))));
}

TEST(Programs, FilesWithNoMainBecomeALibrary) {
  Project project(Files{{"kernels.cu", "__global__ void k() {}\n"}});
  ASSERT_EQ(project.migrate().exit_code, 0);
  REQUIRE_ROCM(hip_library);
  EXPECT_EQ(project.build().exit_code, 0);
  EXPECT_TRUE(fs::exists(project.path("build/libin.a")));
}

TEST(Programs, MissingDefinitionIsNamed) {
  Project project(Files{
      {"main.cu",
       "void elsewhere(), maybe();\ninline void unused() { maybe(); }\nint main() { elsewhere(); }\n"}});
  EXPECT_THAT(project.migrate().err,
              AllOf(HasSubstr("error[CW0206]: 'elsewhere'"), HasSubstr("warning[CW0206]: 'maybe'")));
}

TEST(Programs, MissingLibraryIsNamed) {
  Project project({{"Makefile", "app: main.cu\n\tnvcc main.cu -o app -lm -lcudart -lz -lnowhere\n"},
                   {"main.cu", "int main() {}\n"}});
  EXPECT_THAT(project.migrate().err, HasSubstr("-lnowhere"));
  EXPECT_THAT(project.diagnostics(), ElementsAre("error CW0204 in/main.cu:0"));
}

TEST(Tree, HeadersAloneArePorted) {
  Project project(
      Files{{"include/sum.cuh", "#pragma once\n__device__ inline int lanes() { return warpSize; }\n"}});
  ASSERT_EQ(project.migrate().exit_code, 0);
  EXPECT_THAT(project.ported("include/sum.cuh"),
              AllOf(HasSubstr("crosswarp/warp.h"), HasSubstr("return cw_warpSize;")));
}

TEST(Tree, OtherFilesAreCopiedAndOnlyTheRuntimeInUse) {
  const std::string plain = "#include <algorithm>\nint half(int min) { return std::max(min, 2); }\n";
  Project project({{"main.cu", "int main() {}\n"},
                   {"plain.cpp", plain},
                   {"data/input.txt", "cudaMalloc"},
                   {".git/HEAD", "x"}});
  ASSERT_EQ(project.migrate().exit_code, 0);
  EXPECT_EQ(project.ported("plain.cpp"), plain);
  EXPECT_EQ(project.ported("data/input.txt"), "cudaMalloc");
  EXPECT_FALSE(project.has_ported(".git"));
  EXPECT_TRUE(project.has_ported("crosswarp/runtime.h"));
  EXPECT_FALSE(project.has_ported("crosswarp/warp.h"));
}

TEST(Tree, KernelThatIsReadAtRunTimeKeepsItsName) {
  Project project({{"Makefile", "app: main.cu\n\tnvcc main.cu -o app\n"},
                   {"main.cu", "const char* name = \"jit.cu\";\nint main() {}\n"},
                   {"jit.cu", "__global__ void k() {}\n"}});
  ASSERT_EQ(project.migrate().exit_code, 0);
  EXPECT_EQ(project.ported("jit.cu"), "__global__ void k() {}\n");
}

TEST(Tree, FileThatCMakeWouldGenerateIsInThePort) {
  Project project(
      {{"CMakeLists.txt",
        "project(p LANGUAGES CUDA)\nset(N 7)\nconfigure_file(n.h.in n.h)\n"
        "add_executable(app main.cu)\ntarget_include_directories(app PRIVATE ${CMAKE_BINARY_DIR})\n"},
       {"n.h.in", "#define N @N@\n"},
       {"main.cu", "#include \"n.h\"\nstatic_assert(N == 7);\nint main() {}\n"}});
  REQUIRE_ROCM(hip_library);
  const ProcessResult result = project.migrate({"--check"});
  EXPECT_EQ(result.exit_code, 0) << result.err;
  EXPECT_THAT(project.ported("CMakeLists.txt"),
              HasSubstr("target_include_directories(app PRIVATE generated"));
}

TEST(Tree, FilesFromOutsideTheInputBuildFromExternal) {
  Project project({{"main.cu",
                    "#include \"../near/a.h\"\n#include <b.h>\n#if 0\n#include \"../near/off.h\"\n#endif\n"
                    "int main() { return a() + b(); }\n"},
                   {"../near/a.h", "inline int a() { return cudaFree(0); }\n"},
                   {"../near/off.h", "cudaStream_t stream;\n"},
                   {"../near/unused.h", ""},
                   {"../far away/b.h", "inline int b() { return NAME[0]; }\n"}});
  ASSERT_EQ(project.migrate({"-I", "far away", "-DNAME=\"a;$<b> ${c}\""}).exit_code, 0);
  EXPECT_THAT(project.ported("external/near/a.h"), HasSubstr("hipFree"));
  EXPECT_THAT(project.ported("external/near/off.h"), HasSubstr("hipStream_t"));
  EXPECT_FALSE(project.has_ported("external/near/unused.h"));
  REQUIRE_ROCM(hip_library);
  fs::remove_all(project.path("near"));
  const ProcessResult built = project.build();
  EXPECT_EQ(built.exit_code, 0) << built.out << built.err;
}

TEST(Tree, MakefileGivesProgramsLibrariesFlagsAndModules) {
  Project project({{"Makefile",
                    "all: app kernel.fatbin\n"
                    "app: main.cpp libk.a\n\tnvcc -x cu -DSIZE=4 --use_fast_math main.cpp -o app -L. -lk "
                    "-lcublas -lcudart\n"
                    "libk.a: k.cu\n\tnvcc -include first.h -lib k.cu -o libk.a\n"
                    "kernel.fatbin: module.cu\n\tnvcc -fatbin module.cu -o kernel.fatbin\n"},
                   {"main.cpp",
                    "#include <cublas_v2.h>\nint k();\n__global__ void g() {}\n"
                    "int main() { cublasHandle_t h; g<<<SIZE, 1>>>(); return cublasCreate(&h) + k(); }\n"},
                   {"k.cu", "int k() { return FIRST; }\n"},
                   {"first.h", "#define FIRST 1\n"},
                   {"module.cu", "extern \"C\" __global__ void loaded() {}\n"}});
  const ProcessResult result = project.migrate();
  ASSERT_EQ(result.exit_code, 0) << result.err;
  REQUIRE_ROCM("lib/libhipblas.so");
  const ProcessResult built = project.build();
  ASSERT_EQ(built.exit_code, 0) << built.out << built.err;
  EXPECT_THAT(read_file(project.path("build/bin/app")), HasSubstr("libhipblas.so"));
  EXPECT_THAT(read_file(project.path("build/bin/kernel.fatbin")),
              AllOf(HasSubstr("gfx90a"), HasSubstr("loaded")));
}

TEST(Tree, IsTheSameWhereverAndHoweverItIsMade) {
  const Files files = {{"main.cu", "#include \"a.cuh\"\nint main() { k<<<1, 1>>>(); }\n"},
                       {"a.cuh", "__global__ void k() { __syncwarp(); }\n"},
                       {"other.cu", "int main() {}\n"}};
  Project first(files);
  Project second(files);
  first.migrate({"-j1"});
  second.migrate({"-j2"}, second.path("in").string());
  EXPECT_EQ(run_process({"diff", "-r", first.path("out/hip"), second.path("out/hip")}).exit_code, 0);
}

TEST(PortingAgain, KeepsEditsUnlessForced) {
  Project project({{"main.cu", "int main() {}\n"}, {"old.cu", "int old;\n"}});
  ASSERT_EQ(project.migrate().exit_code, 0);
  fs::remove(project.path("in/old.cu"));
  ASSERT_EQ(project.migrate().exit_code, 0);
  EXPECT_FALSE(project.has_ported("old.hip.cpp"));

  write_file(project.path("out/hip/main.hip.cpp"), "by hand");
  const ProcessResult refused = project.migrate();
  EXPECT_EQ(refused.exit_code, 2);
  EXPECT_THAT(refused.err, AllOf(HasSubstr("main.hip.cpp"), HasSubstr("--force")));
  EXPECT_EQ(project.ported(), "by hand");
  EXPECT_EQ(project.migrate({"--force"}).exit_code, 0);
  EXPECT_THAT(project.ported(), HasSubstr("int main"));
}

TEST(PortingAgain, IntoTheInputDoesNotPortThePort) {
  const Project project(Files{{"main.cu", "int main() {}\n"}});
  for (int run = 0; run < 2; ++run)
    EXPECT_THAT(project.run({"migrate", "-i", "in", "-o", "in/out", "-t", "hip"}).out, HasSubstr("1 file "));
}

}  // namespace
}  // namespace crosswarp::testing
