// What the host's part of an OpenCL port looks like. That it runs is shown by tests/recorded/faults.
#include "migrate/project.hpp"

namespace crosswarp::testing {
namespace {

ProcessResult to_opencl(Project& project, Strings flags = {}) {
  flags.insert(flags.end(), {"-t", "opencl"});
  return project.migrate(flags);
}

std::string opencl_file(const Project& project, const std::string& name = "main.opencl.cpp") {
  return read_file(project.path("out/opencl/" + name));
}

/// The host's text of one file, whose port must have no errors and must compile.
std::string host_text(const std::string& cuda) {
  Project project(Files{{"main.cu", cuda}});
  const ProcessResult result = to_opencl(project, {"--check"});
  EXPECT_EQ(result.exit_code, 0) << result.err;
  return opencl_file(project);
}

TEST(OpenCl, MovesDeviceCodeAndItsCommentsOut) {
  Project project(Files{{"main.cu", R"(// The program.

// Squares it.
template <class T>
__device__ __forceinline__ T square(T x) { return x * x; }  // exactly

__shared__ float tile[32], spare;

struct __align__(8) Pair {
  float a, b;
  template <int N> __device__ float times() const { return N * a; }
  __host__ __device__ float sum() const { return a + b; }
};

// Does the work.
__global__ void __launch_bounds__(32) work(float* out, Pair pair) {
  tile[threadIdx.x] = square(pair.times<2>()) + __popc(3);
  *out = tile[0];
}

int main() { work<<<1, 32>>>(nullptr, {1, 2}); }
)"}});
  EXPECT_EQ(to_opencl(project, {"--check"}).exit_code, 0);
  EXPECT_EQ(opencl_file(project), R"(// The program.

#include "crosswarp/runtime.h"
#include "crosswarp/host/nvcc.h"

struct __attribute__((aligned(8))) Pair {
  float a, b;
  float sum() const { return a + b; }
};

// Does the work.
void work(float* out, Pair pair) { cw::launch(work, out, pair); }

int main() { CW_LAUNCH(work, 1, 32)(nullptr, {1, 2}); }

CW_CHECK_LAYOUT(8, 8, Pair);

CW_PROGRAM("main.cl") {
  program.kernel(work, "work");
  program.launch_bounds("work", 32);
}
)");
  EXPECT_THAT(opencl_file(project, "main.cl"), AllOf(HasSubstr("Squares it."), HasSubstr("void work(")));
  EXPECT_THAT(read_file(project.path("out/migration-report.json")), HasSubstr("out/opencl/main.cl"));
}

TEST(OpenCl, KeepsTheDeviceCodeThatTheHostMentions) {
  EXPECT_THAT(
      host_text(R"(
constexpr __device__ int width() { return 4; }
__device__ int inner() { extern __shared__ int cells[]; __syncthreads(); return cells[threadIdx.x]; }
__device__ int outer() { return inner(); }
__device__ int unmentioned() { return outer(); }
template <int (*F)()> __global__ void call(int* out) { *out = F() + unmentioned(); }
int table[width()];
int main() { call<outer><<<1, 1, 4>>>(table); }
)"),
      AllOf(HasSubstr("constexpr int width()"), HasSubstr("int inner() {"), Not(HasSubstr("unmentioned"))));
}

TEST(OpenCl, KeepsADeviceFunctionThatAHostUnitSharesAsItsOwn) {
  Project project(
      Files{{"twice.h", "#ifdef __CUDACC__\n__device__\n#endif\ninline int twice(int x) { return 2 * x; }\n"},
            {"kernel.cu", "#include \"twice.h\"\n__global__ void k(int* p) { *p = twice(*p); }\n"},
            {"main.cpp", "#include \"twice.h\"\nint main() { return twice(0); }\n"}});
  EXPECT_EQ(to_opencl(project, {"--check"}).exit_code, 0);
  EXPECT_THAT(opencl_file(project, "twice.h"), HasSubstr("inline int twice"));
}

TEST(OpenCl, TakesAConfigurationFromAMacro) {
  EXPECT_THAT(
      host_text(
          "#define SIZES(g, b) <<< g, b >>>\n__global__ void k(int) {}\nint main() { k SIZES(1, 2) (3); }\n"),
      AllOf(HasSubstr("#define SIZES(g, b) g, b\n"), HasSubstr("CW_LAUNCH(k, SIZES(1, 2)) (3);")));
}

TEST(OpenCl, DeviceCodeThatWasLeftOutCannotBeSwitchedOn) {
  Project project(Files{{"main.cu", R"(
#ifdef EXTRA
__global__ void extra() {}
#endif
__global__ void k(float* p) {
#ifdef FAST
  *p = __expf(*p);
#endif
}
int main() {}
)"}});
  EXPECT_EQ(to_opencl(project).exit_code, 0);
  EXPECT_THAT(project.diagnostics(), ElementsAre("warning CW0103 in/main.cu:3"));
  for (const std::string flag : {"-DOTHER", "-DEXTRA", "-DFAST"}) {
    const ProcessResult result =
        run_process({"clang++-19", "-E", "-I.", flag, "main.opencl.cpp"}, project.path("out/opencl"));
    EXPECT_EQ(result.err.find("crosswarp CW0103") != std::string::npos, flag != "-DOTHER") << flag;
  }
}

TEST(OpenCl, ReportsALibraryOnce) {
  Project project(
      Files{{"main.cu",
             "#include <cublas_v2.h>\nint main() {\n  cublasHandle_t handle;\n  cublasCreate(&handle);\n"
             "  cublasDestroy(handle);\n}\n"}});
  EXPECT_EQ(to_opencl(project).exit_code, 1);
  EXPECT_THAT(project.diagnostics(), ElementsAre("error CW0303 in/main.cu:1"));
  EXPECT_THAT(opencl_file(project), HasSubstr("#error \"crosswarp CW0303"));
}

TEST(OpenCl, AFaultInRemovedCodeStopsTheBuild) {
  const std::map<std::string, std::string> faults = {
      {"asm volatile(\"wgmma.fence.sync.aligned;\");", "CW0401"},
      {"extern __device__ int absent(); *(int*)p = absent();", "CW0206"}};
  for (const auto& [statement, code] : faults) {
    Project project(
        Files{{"main.cu", "__global__ void k(void* p) {\n  " + statement + "\n}\nint main() {}\n"}});
    EXPECT_EQ(to_opencl(project).exit_code, 1);
    EXPECT_THAT(project.diagnostics(), ::testing::Contains("error " + code + " in/main.cu:2"));
    EXPECT_THAT(opencl_file(project), HasSubstr("#error \"crosswarp " + code + ": main.cu:2"));
  }
}

TEST(OpenCl, RefusesAKernelThatTheHostCannotName) {
  Project project(Files{{"main.cu",
                         "template <class F> __global__ void k(F) {}\n"
                         "int main() { struct Local {}; k<<<1, 1>>>(Local()); }\n"}});
  EXPECT_EQ(to_opencl(project).exit_code, 1);
  EXPECT_THAT(project.diagnostics(), ElementsAre("error CW0406 in/main.cu:1"));
}

TEST(OpenCl, ASourceThatIsBuiltInTwoWaysGetsTwoPrograms) {
  Project project(
      Files{{"Makefile",
             "all: a b\na: main.cu\n\tnvcc -DN=11 main.cu -o a\nb: main.cu\n\tnvcc -DN=22 main.cu -o b\n"},
            {"main.cu", "__global__ void k(int* p) { *p = N; }\nint main() {}\n"}});
  EXPECT_EQ(to_opencl(project, {"--check"}).exit_code, 0);
  EXPECT_THAT(opencl_file(project, "main.cl"), HasSubstr("11"));
  EXPECT_THAT(opencl_file(project, "main.2.cl"), HasSubstr("22"));
  EXPECT_THAT(opencl_file(project), HasSubstr("#if CW_UNIT == 2\nCW_PROGRAM(\"main.2.cl\")"));
  EXPECT_THAT(opencl_file(project, "CMakeLists.txt"),
              AllOf(HasSubstr("N=22 CW_UNIT=2"), HasSubstr("(b KERNELS main.2.cl)")));
}

TEST(Targets, EachChoosesItsOwnArms) {
  Project project(Files{{"main.cu", R"(
__device__ float sample(unsigned long long texture, float* p) {
#if __CUDA_ARCH__ >= 300
  return tex1Dfetch<float>(texture, 0);
#else
  return *p;
#endif
}
int main() {}
)"}});
  project.migrate({"-t", "all"});
  EXPECT_THAT(project.ported(), HasSubstr("#if CW_CUDA_ARCH >= 300"));
  EXPECT_THAT(project.diagnostics(), ::testing::Contains("warning CW0304 in/main.cu:3"));
}

TEST(Inspect, ShowsTheIr) {
  const ProcessResult result =
      Project(Files{{"main.cu", "__global__ void k(int* p) { *p = threadIdx.x; }\n"}})
          .run({"inspect", "-i", "in", "--ir"});
  EXPECT_EQ(result.exit_code, 0);
  EXPECT_THAT(result.out, AllOf(HasSubstr("in/main.cu"), HasSubstr("thread_index")));
}

}  // namespace
}  // namespace crosswarp::testing
