// The text that each rewrite rule makes. What ports compute is tested by running them, in tests/ports.
#include "migrate/project.hpp"

namespace crosswarp::testing {
namespace {

using ::testing::StartsWith;

TEST(Names, AreRenamedInCodeMacrosAndInactiveArmsButNotInCommentsOrStrings) {
  EXPECT_THAT(port_of(R"(
#define UNUSED(p) cudaFree(p)
void f(void** p) {
  cudaMalloc(p, 4);  // cudaMalloc
  const char* text = "cudaMalloc";
#if 0
  cudaMemset(*p, 0, 4);
#endif
})"),
              AllOf(HasSubstr("#define UNUSED(p) hipFree(p)"), HasSubstr("hipMalloc(p, 4);  // cudaMalloc"),
                    HasSubstr("text = \"cudaMalloc\""), HasSubstr("hipMemset(*p, 0, 4);")));
}

TEST(Launches, WithNothingInTheChevronsAreNoFaultInAnInactiveArm) {
  Project project(
      Files{{"main.cu", "__global__ void k() {}\nint main() {\n#if 0\n  k<<< >>>();\n#endif\n}\n"}});
  EXPECT_EQ(project.migrate({"-t", "all"}).exit_code, 0);
  EXPECT_THAT(project.diagnostics(), IsEmpty());
}

TEST(Names, ThatTheUserDeclaresStay) {
  const std::string own = R"(
struct Shape { int warpSize; int lanes() { return warpSize; } };
int cudaHelper(int cudaSuccess) { return cudaSuccess; }
#define TWICE(cudaFree) (cudaFree + cudaFree)
)";
  EXPECT_THAT(port_of(own + "__device__ int f(Shape s) { return s.warpSize + warpSize; }\n"),
              AllOf(HasSubstr(own), HasSubstr("return s.warpSize + cw_warpSize;")));
}

TEST(Names, FollowNamespaceAliasesAndQualifiers) {
  EXPECT_THAT(
      port_of(R"(#include <cooperative_groups.h>
namespace cg = cooperative_groups;
__global__ void k() { cg::this_thread_block().sync(); }
auto f() -> cudaError_t { return ::cudaFree(0) ? cudaError::cudaErrorInvalidValue : cudaSuccess; }
)"),
      AllOf(HasSubstr("namespace cg = crosswarp::groups;"), HasSubstr("cg::this_thread_block().sync();"),
            HasSubstr(
                "-> hipError_t { return ::hipFree(0) ? hipError_t::hipErrorInvalidValue : hipSuccess; }")));
}

TEST(Names, OfErrorsCanBeAskedForInDeviceCode) {
  Project project(Files{{"main.cu",
                         "__global__ void k(cudaError_t e) { printf(\"%s\", cudaGetErrorString(e)); }\n"
                         "const char* (*describe)(cudaError_t) = cudaGetErrorString;\n"}});
  REQUIRE_ROCM("include/hip/hip_runtime.h");
  const ProcessResult result = project.migrate({"--check"});
  EXPECT_EQ(result.exit_code, 0) << result.err;
}

TEST(Names, ThatStdHasTooAreQualifiedWhereTheTargetsHeadersWouldBringThemIn) {
  Project project(Files{{"main.cu", R"(using namespace std;
__device__ float ratio;
struct milli { int count; };
int kilo(int micro) { return micro; }
__global__ void nano(milli m) { ratio = m.count; }
int main() { nano<<<kilo(1), 1>>>({}); })"}});
  REQUIRE_ROCM("include/hip/hip_runtime.h");
  const ProcessResult result = project.migrate({"--check"});
  EXPECT_EQ(result.exit_code, 0) << result.err;
  EXPECT_THAT(project.ported(), AllOf(HasSubstr("{ ::ratio = m.count; }"), HasSubstr("return micro;")));
}

TEST(Shifts, AreCallsUnlessTheirCountStaysBelowTheWidth) {
  const std::string in_range = R"(
  const int lane = threadIdx.x % 32;
  int warp = threadIdx.x >> 5;
  for (int i = 0; i < 4; ++i) *x = *x << 8 * i | *x >> (31 - lane) | 1 << warp | 1ULL << (n & 63);
  for (int i = 31; i >= 0; i -= 2) *x >>= i;
)";
  EXPECT_THAT(
      port_of(R"(
#define BIT(n) (1 << (n))
#if BIT(1)
#endif
__device__ void f(unsigned* x, int n) {)" +
              in_range + R"(
  int moved = 1;
  moved += n;
  x[1] = *x >> (32 - lane) << moved | BIT(n);
  for (int i = 0; i <= 32; ++i) *x <<= i;
}
int on_host(int n) { return 1 << n; })"),
      AllOf(HasSubstr(in_range), HasSubstr("BIT(n) (1 << (n))"), HasSubstr("return 1 << n;"),
            HasSubstr("crosswarp::shift_left(crosswarp::shift_right(*x, (32 - lane)), moved) | BIT(n);"),
            HasSubstr("crosswarp::shift_left_in_place(*x, i);")));
}

TEST(Shifts, StayInMacrosOnlyIfAConditionExpandsThem) {
  EXPECT_THAT(port_of(R"(#define BIT(n) (1 << (n))
#define FLAG BIT(1)
#define MASK(n) (~0u >> (n))
#if FLAG && defined(MASK)
__device__ unsigned f(int n) { return BIT(n) & MASK(n); }
#endif)"),
              AllOf(HasSubstr("BIT(n) (1 << (n))"), HasSubstr("MASK(n) (crosswarp::shift_right(~0u, (n)))")));
}

TEST(PastedNames, ChangeTheirPrefixWhereThatIsEnough) {
  EXPECT_THAT(port_of("#define RT(f) cuda##f\nvoid g() { RT(Free)(0); }\n"),
              HasSubstr("#define RT(f) hip##f"));
}

TEST(PastedNames, GetAnAliasWhereItIsNot) {
  EXPECT_THAT(
      port_of(
          "#define SHFL(kind) __shfl_##kind##_sync\n__device__ int g() { return SHFL(up)(~0u, 1, 1); }\n"),
      AllOf(HasSubstr("#include \"crosswarp/warp.h\""), HasSubstr("cw_shfl_##kind##_sync")));
  EXPECT_THAT(port_of("#define JOIN(a, b) a##b\nvoid g() { JOIN(cuda, Free)(0); }\n"),
              HasSubstr("#define cudaFree hipFree\n"));
}

TEST(Launches, BecomeTheMacro) {
  EXPECT_THAT(port_of(R"(
template <int A, int B> __global__ void t(int) {}
__global__ void k() {}
void f(cudaStream_t s) {
  k<<<1, 2>>>();
  k <<< 1, 2, 3, s >>> ();
  t<1, 2><<<dim3(1, 2), 3>>>(4);
  t<1, 2>
      <<<1, 2>>>(  // why
          4);
#if 0
  old<<<1, 2>>>(5);
#endif
})"),
              AllOf(HasSubstr("  hipLaunchKernelGGL(k, 1, 2, 0, 0);"),
                    HasSubstr("  hipLaunchKernelGGL(k, 1, 2, 3, s);"),
                    HasSubstr("  hipLaunchKernelGGL(HIP_KERNEL_NAME(t<1, 2>), dim3(1, 2), 3, 0, 0, 4);"),
                    HasSubstr("(t<1, 2>),\n      1, 2, 0, 0,  // why\n          4);"),
                    HasSubstr("  hipLaunchKernelGGL(old, 1, 2, 0, 0, 5);")));
}

TEST(Launches, StayLinedUpWhereTheyWere) {
  Project project(Files{{"main.cu", R"(template <int A, int B> __global__ void scale(int, int) {}
void f() {
  scale<1,
        2><<<3,
             4>>>(5,
                  // why
                  6);
  scale<1, 2><<<3, 4>>>(5,
      6);
})"}});
  EXPECT_EQ(project.migrate({"-t", "all"}).exit_code, 0);
  EXPECT_THAT(project.ported(), HasSubstr(R"(
  hipLaunchKernelGGL(HIP_KERNEL_NAME(scale<1,
                                           2>), 3,
                                                4, 0, 0, 5,
                                                         // why
                                                         6);
  hipLaunchKernelGGL(HIP_KERNEL_NAME(scale<1, 2>), 3, 4, 0, 0, 5,
      6);)"));
  EXPECT_THAT(read_file(project.path("out/opencl/main.opencl.cpp")), HasSubstr(R"(
  CW_LAUNCH((scale<1,
                   2>), 3,
                        4)(5,
                           // why
                           6);)"));
  EXPECT_THAT(read_file(project.path("out/sycl/main.sycl.cpp")), HasSubstr(R"(
  cw::parallel_for<scale<1,
                         2>>(3,
                             4)(5,
                                // why
                                6);)"));
}

TEST(Launches, KeepTheirChevronsInExpressionsAndOperatorsAreLeftAlone) {
  const std::string code = R"(
__global__ void k() {}
void f() { return k<<<1, 2>>>(); }
template <class T> struct S;
template <class T> int operator<<(S<T>, int);
template <class T> struct S { friend int operator<< <T>(S<T>, int); S<S<S<T>>>* inner(); };
)";
  EXPECT_THAT(port_of(code), HasSubstr(code));
}

TEST(Prelude, GoesBelowTheFilesCommentAndAboveAFunctions) {
  EXPECT_EQ(port_of("// Licence.\n\n// Adds.\n__global__ void k() {}\n"),
            "// Licence.\n\n#include <hip/hip_runtime.h>\n#include \"crosswarp/runtime.h\"\n\n"
            "// Adds.\n__global__ void k() {}\n");
}

TEST(Prelude, StaysOutOfACommentThatStartsAfterADirective) {
  EXPECT_THAT(port_of("#include <cuda_runtime.h> /* one\n two */\n__device__ int f() { return warpSize; }\n"),
              HasSubstr("/* one\n two */\n#include \"crosswarp/warp.h\"\n"));
}

TEST(Prelude, TakesThePlaceOfTheUsersInclude) {
  EXPECT_THAT(
      port_of("#include <stdio.h>\n#include <cuda_runtime.h>\n__device__ int f() { return warpSize; }\n"),
      StartsWith("#include <stdio.h>\n#include <hip/hip_runtime.h>\n#include \"crosswarp/runtime.h\"\n"
                 "#include \"crosswarp/warp.h\"\n__device__"));
}

TEST(Prelude, KeepsAByteOrderMarkAndLineEnds) {
  EXPECT_EQ(port_of("\xEF\xBB\xBF#include <stdio.h>\r\nint x;"),
            "\xEF\xBB\xBF#include <hip/hip_runtime.h>\r\n#include \"crosswarp/runtime.h\"\r\n#include "
            "<stdio.h>\r\nint x;");
}

TEST(Vectors, GetEveryComponent) {
  EXPECT_THAT(
      port_of("float4 a = {1}, b = {0}, c = {1, 2, 3, 4}, d = {};\nint2 e[2] = {1, 2, 3};\n"),
      HasSubstr("float4 a = {1, 0, 0, 0}, b = {}, c = {1, 2, 3, 4}, d = {};\nint2 e[2] = {{1, 2}, {3, 0}};"));
}

TEST(Vectors, KeepTheirAlignmentInC) {
  Project project(Files{{"body.c",
                         "#include <vector_types.h>\nstruct Body { char tag; float4 position; };\n"
                         "_Static_assert(sizeof(struct Body) == 32, \"as in CUDA\");\n"}});
  REQUIRE_ROCM("include/hip/hip_runtime.h");
  const ProcessResult result = project.migrate({"--check"});
  EXPECT_EQ(result.exit_code, 0) << result.err;
}

TEST(Overloads, OnlyThoseThatHipCouldHideAreMarked) {
  EXPECT_THAT(port_of(R"(
struct Mine {};
inline float2 operator+(float2 a, float2 b) { return a; }
inline void operator+=(float2& a, float2 b) {}
inline void operator+=(float2& a, Mine b) {}
)"),
              HasSubstr("\nCW_PREFER inline float2 operator+(float2 a, float2 b) { return a; }\n"
                        "CW_PREFER inline void operator+=(float2& a, float2 b) {}\n"
                        "inline void operator+=(float2& a, Mine b) {}\n"));
}

TEST(InlinePtx, HasItsOperandsPortedAndLeavesHostAssemblyAlone) {
  EXPECT_THAT(port_of(R"(
#define TYPE "b32"
__device__ int f() { int r; asm("brev." TYPE " %0, %1;" : "=r"(r) : "r"(warpSize)); return r; }
void g() { asm volatile("pause" ::: "memory"); }
)"),
              AllOf(HasSubstr("r = crosswarp::ptx::brev_b32(cw_warpSize);"),
                    HasSubstr(R"(asm volatile("pause" ::: "memory");)")));
}

TEST(Dialect, WhatOnlyNvccAcceptsIsMended) {
  EXPECT_THAT(port_of(R"(
template <class T> struct Cast { template <int N> __device__ static int to(int a, int b) { return N; } };
template <class T, int N> __global__ void k(int* p) {
  __shared__ alignas(16) int cells[2];
#pragma unroll
  if (N) p[0] = Cast<T>::to<N>(cells[0], 2);
#pragma unroll
  for (int i = 0; i < N; ++i) p[i] = 0;
}
void f() { k<int, 2><<<{1, 2}, 1>>>(nullptr); }
)"),
              AllOf(HasSubstr("  alignas(16) __shared__ int cells[2];\n// nvcc ignores: #pragma unroll\n"),
                    HasSubstr("Cast<T>::template to<N>(cells[0], 2);\n#pragma unroll\n"),
                    HasSubstr("(dim3{1, 2}), 1, 0, 0")));
}

TEST(Includes, OfCudaFilesFollowTheirNewNames) {
  Project project({{"main.cu", "#include \"kernels/add.cu\"\nint main() {}\n"},
                   {"kernels/add.cu", "__global__ void add() {}\n"}});
  ASSERT_EQ(project.migrate().exit_code, 0);
  EXPECT_THAT(project.ported(), HasSubstr("#include \"kernels/add.hip.cpp\""));
  EXPECT_THAT(project.ported("CMakeLists.txt"), Not(HasSubstr("add.hip.cpp")));
}

TEST(Includes, ThatBecomeTheSameAppearOnce) {
  EXPECT_EQ(port_of("#include \"cuda_runtime.h\"\n#include <device_launch_parameters.h>\nint x;\n"),
            "#include <hip/hip_runtime.h>\n#include \"crosswarp/runtime.h\"\nint x;\n");
}

TEST(Includes, OfThrustThatTheProgramLeftOutAreAdded) {
  Project project(Files{
      {"main.cu",
       "#include <thrust/fill.h>\nvoid f(int* p) { thrust::fill(p, p, 0), thrust::sequence(p, p); }\n"}});
  EXPECT_EQ(project.migrate().exit_code, 0);
  EXPECT_THAT(project.ported(),
              HasSubstr(".h\"\n#include <thrust/sequence.h>\n#include <thrust/fill.h>\nvoid"));
}

TEST(Includes, OfTheUsersOwnHeaderWithCudasNameStay) {
  Project project({{"main.cu", "#include \"cuda.h\"\nint x = mine;\n"}, {"cuda.h", "const int mine = 1;\n"}});
  ASSERT_EQ(project.migrate().exit_code, 0);
  EXPECT_THAT(project.ported(), HasSubstr("#include \"cuda.h\""));
}

}  // namespace
}  // namespace crosswarp::testing
