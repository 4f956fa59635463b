// A port is right, or says where it is not.
#include "migrate/project.hpp"

namespace crosswarp::testing {
namespace {

constexpr const char* hip_headers = "include/hip/hip_runtime.h";

Project one_file(const std::string& text) { return Project(Files{{"main.cu", text}}); }

TEST(RejectedByNvcc, WrongArgumentTypeIsReportedAndThePortWritten) {
  Project project =
      one_file("__global__ void k(int* p) {}\nvoid f(float* p) {\n  k<<<1, 1>>>(p);\n  cudaFree(p);\n}\n");
  const ProcessResult result = project.migrate();
  EXPECT_EQ(result.exit_code, 1);
  EXPECT_THAT(project.diagnostics(), ElementsAre("error CW0101 in/main.cu:3"));
  EXPECT_THAT(result.err, AllOf(HasSubstr("in/main.cu:3:15: error[CW0101]"),
                                HasSubstr("    3 |   k<<<1, 1>>>(p);\n"), HasSubstr("of type 'float *'")));
  EXPECT_THAT(project.ported(), HasSubstr("hipLaunchKernelGGL(k, 1, 1, 0, 0, p);\n  hipFree(p);"));
}

TEST(RejectedByNvcc, UnknownNameDoesNotLeaveTheOutputUnchanged) {
  Project project = one_file("Unknown f(Other x) {\n  cudaDeviceSynchronize(nothing);\n}\n");
  const ProcessResult result = project.migrate();
  EXPECT_EQ(result.exit_code, 1);
  EXPECT_THAT(result.err, HasSubstr("unknown type name 'Unknown'"));
  EXPECT_THAT(project.ported(), HasSubstr("hipDeviceSynchronize(nothing);"));
}

TEST(RejectedByNvcc, MissingHeaderIsTheOnlyCauseGiven) {
  Project project = one_file("#include \"absent.h\"\nvoid f(Absent a) { cudaFree(a.p); }\n");
  const ProcessResult result = project.migrate();
  EXPECT_EQ(result.exit_code, 1);
  EXPECT_THAT(project.diagnostics(), ElementsAre("error CW0102 in/main.cu:1"));
  EXPECT_THAT(result.err, HasSubstr("'absent.h'"));
  EXPECT_THAT(project.ported(), AllOf(HasSubstr("#include \"absent.h\""), HasSubstr("hipFree(a.p)")));
}

TEST(RejectedByNvcc, ErrorOnTheDeviceSideAloneIsFound) {
  Project project = one_file("__device__ int f() {\n#ifdef __CUDA_ARCH__\n  return nothing;\n#endif\n}\n");
  EXPECT_EQ(project.migrate().exit_code, 1);
  EXPECT_THAT(project.diagnostics(), ElementsAre("error CW0101 in/main.cu:3"));
}

TEST(FalseSuccess, TemplateThatIsNeverInstantiatedIsPorted) {
  EXPECT_THAT(port_of("template <class T> __global__ void k(T x) { __shfl_sync(~0u, x, 0); }\n"
                      "template <class T> void f(T* p) { cudaFree(p); k<T><<<1, 1>>>(*p); }\n"),
              AllOf(HasSubstr("cw_shfl_sync(~0u, x, 0)"),
                    HasSubstr("hipFree(p); hipLaunchKernelGGL(k<T>, 1, 1, 0, 0, *p);")));
}

TEST(FalseSuccess, UnknownCallInATemplateThatIsNeverInstantiatedIsAnError) {
  Project project = one_file("template <class T> void f(T x) {\n  cudaNoSuchThing(x);\n}\n");
  EXPECT_EQ(project.migrate().exit_code, 1);
  EXPECT_THAT(project.diagnostics(), ElementsAre("error CW0301 in/main.cu:2"));
}

TEST(FalseSuccess, FaultInCodeThatUsesThrustIsFoundByCompilingThePort) {
  Project project =
      one_file("#include <thrust/pair.h>\nint f(thrust::pair<int, int> p) { return p.third; }\n");
  EXPECT_THAT(project.migrate({"--dry-run"}).err, HasSubstr("warning[CW0103]: this file uses Thrust"));
  REQUIRE_ROCM("include/thrust");
  const ProcessResult result = project.migrate();
  EXPECT_EQ(result.exit_code, 1);
  EXPECT_THAT(result.err,
              AllOf(HasSubstr("out/hip/main.hip.cpp:"), HasSubstr("[CW0105]"), HasSubstr("return p.third;")));
}

TEST(Markers, StopThePortFromBuilding) {
  Project project = one_file("__global__ void k() {\n  asm volatile(\"wgmma.fence.sync.aligned;\");\n}\n");
  const ProcessResult result = project.migrate();
  EXPECT_EQ(result.exit_code, 1);
  EXPECT_THAT(project.diagnostics(), ElementsAre("error CW0401 in/main.cu:2"));
  EXPECT_THAT(result.err, HasSubstr("wgmma"));
  EXPECT_THAT(project.ported(), HasSubstr("asm volatile(\"wgmma.fence.sync.aligned;\");"));
  REQUIRE_ROCM(hip_headers);
  EXPECT_THAT(project.compile().err, HasSubstr("error: \"crosswarp CW0401"));
}

TEST(Markers, InCodeThatIsNotCompiledFireOnlyOnceItIs) {
  Project project = one_file(R"(#define WAIT __barrier_sync(1)
__global__ void k() {
#ifdef BY_ARM
  __barrier_sync(1);
#elif defined(BY_MACRO)
  WAIT;
#endif
})");
  EXPECT_EQ(project.migrate().exit_code, 0);
  EXPECT_THAT(project.diagnostics(),
              ElementsAre("warning CW0301 in/main.cu:1", "warning CW0301 in/main.cu:4"));
  REQUIRE_ROCM(hip_headers);
  EXPECT_EQ(project.compile().exit_code, 0);
  EXPECT_THAT(project.compile("main.hip.cpp", {"-DBY_ARM"}).err, HasSubstr("error: \"crosswarp CW0301"));
  EXPECT_THAT(project.compile("main.hip.cpp", {"-DBY_MACRO"}).err, HasSubstr("error: crosswarp CW0301"));
}

TEST(Unsupported, LibraryIsNamedOnce) {
  Project project = one_file("#include <cudnn.h>\ncudnnHandle_t handle;\n");
  EXPECT_EQ(project.migrate().exit_code, 1);
  EXPECT_THAT(project.diagnostics(), ElementsAre("error CW0303 in/main.cu:1"));
}

TEST(Libraries, NumberCastToAnEnumerationGetsAWarning) {
  Project project = one_file(
      "#include <cublas_v2.h>\nauto a = (cublasOperation_t)1;\nauto b = (cublasOperation_t)CUBLAS_OP_T;\n");
  EXPECT_THAT(project.migrate({"--dry-run"}).err,
              AllOf(HasSubstr("main.cu:2:10: warning[CW0302]"), Not(HasSubstr("main.cu:3"))));
}

TEST(Libraries, WarpSizeIsNotMissedInCodeThatClangCannotFollow) {
  Project project = one_file(
      "#include <cub/cub.cuh>\nint f(int warpSize);\n"
      "__device__ void g() { cub::WarpReduce<int>::TempStorage s[64 / warpSize]; }\n");
  project.migrate();
  EXPECT_THAT(project.ported(), HasSubstr("s[64 / cw_warpSize]"));
}

TEST(Unsupported, LaunchFromDeviceCode) {
  Project project =
      one_file("__global__ void child() {}\n__global__ void parent() {\n  child<<<1, 1>>>();\n}\n");
  EXPECT_EQ(project.migrate().exit_code, 1);
  EXPECT_THAT(project.diagnostics(), ElementsAre("error CW0406 in/main.cu:3"));
}

TEST(NvidiaOnlyArm, IsNotReplacedByOneThatGivesUpOrIsForTheHost) {
  for (const std::string other : {"__trap();", "on_host();"}) {
    Project project = one_file(
        "void on_host();\n__device__ void f() {\n#if __CUDA_ARCH__ >= 700\n  asm(\"pmevent 1;\");\n"
        "#elif defined(__CUDA_ARCH__)\n  " +
        other +
        "\n#else\n  f();\n#endif\n}\n"
        "__global__ void k() { f(); }\n");
    EXPECT_EQ(project.migrate().exit_code, 1) << other;
    EXPECT_THAT(project.diagnostics(), ElementsAre("error CW0401 in/main.cu:4")) << other;
  }
}

TEST(Scheduling, ShuffleThatJoinsTwoBranchesIsAnError) {
  const auto kernel = [](const std::string& condition) {
    return "__global__ void k(int* v) {\n  const int lane = threadIdx.x & 31;\n  if (" + condition +
           ") v[0] = __shfl_sync(~0u, 1, 31);\n  else v[1] = __shfl_sync(~0u, 2, 0);\n}\n";
  };
  const std::map<std::string, Strings> expected = {{"lane < 16", {"error CW0403 in/main.cu:4"}},
                                                   {"v[lane] > 0", {"warning CW0403 in/main.cu:4"}},
                                                   {"threadIdx.x / warpSize == 1", {}},
                                                   {"v[0] > 0", {}}};
  for (const auto& [condition, diagnostics] : expected) {
    Project project = one_file(kernel(condition));
    project.migrate();
    EXPECT_EQ(project.diagnostics(), diagnostics) << condition;
  }
}

TEST(Scheduling, BarrierInBothBranchesIsAnErrorIfTheySplitAWavefront) {
  for (const int threads : {32, 64}) {
    Project project = one_file("__global__ void k() {\n  if (threadIdx.x < " + std::to_string(threads) +
                               ") __syncthreads();\n  else __syncthreads();\n}\n");
    project.migrate();
    EXPECT_EQ(project.diagnostics(), threads == 32 ? Strings{"error CW0403 in/main.cu:3"} : Strings{});
  }
}

TEST(Scheduling, SpinLockGetsAWarningAndARetryLoopDoesNot) {
  Project project = one_file(R"(__global__ void k(int* lock) {
  while (atomicCAS(lock, 0, 1) != 0) {}
  int seen = 0;
  while (atomicCAS(lock, seen, seen + 1) != seen) seen = *lock;
})");
  EXPECT_EQ(project.migrate().exit_code, 0);
  EXPECT_THAT(project.diagnostics(), ElementsAre("warning CW0404 in/main.cu:2"));
}

TEST(BadInput, BinaryFileDoesNotStopTheOthers) {
  Project project({{"main.cu", "int main() {}\n"},
                   {"blob.cu", std::string("\x7f"
                                           "ELF\0\0",
                                           6)}});
  EXPECT_EQ(project.migrate().exit_code, 1);
  EXPECT_THAT(project.diagnostics(), ElementsAre("error CW0104 in/blob.cu:0"));
  EXPECT_TRUE(project.has_ported("main.hip.cpp"));
}

}  // namespace
}  // namespace crosswarp::testing
