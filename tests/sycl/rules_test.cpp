// The text that each rule of the SYCL target makes, and what it refuses.
#include "migrate/project.hpp"

namespace crosswarp::testing {
namespace {

std::string sycl_file(const Project& project, const std::string& name = "main.sycl.cpp") {
  return read_file(project.path("out/sycl/" + name));
}

std::string sycl_of(const std::string& cuda, Strings flags = {}) {
  Project project(Files{{"main.cu", cuda}});
  flags.insert(flags.end(), {"-t", "sycl"});
  const ProcessResult result = project.migrate(flags);
  EXPECT_EQ(result.exit_code, 0) << result.err;
  return sycl_file(project);
}

TEST(WorkItems, AreCastTo32BitsInArithmetic) {
  EXPECT_THAT(sycl_of(R"(
__global__ void k(int* out, int n) {
  int row = threadIdx.y;
  size_t wide = blockIdx.x * blockDim.x;
  if (threadIdx.z < n) out[threadIdx.x] = (threadIdx.x - 40) / 7;
  __syncthreads();
})"),
              HasSubstr(R"(
void k(int* out, int n) {
  const sycl::nd_item<3> item = cw::this_item();
  int row = item.get_local_id(1);
  size_t wide = unsigned(item.get_group(2)) * unsigned(item.get_local_range(2));
  if (item.get_local_id(0) < n) out[item.get_local_id(2)] = (unsigned(item.get_local_id(2)) - 40) / 7;
  sycl::group_barrier(item.get_group());
})"));
}

TEST(WorkItems, AreRewrittenInMacrosAndInactiveArmsButTheUsersNamesStay) {
  const std::string port = sycl_of(R"(
#define INDEX(axis) threadIdx.axis
void host() { dim3 blockDim(8); blockDim.x = 4; }
__global__ void k(int* item) {
#ifdef OTHER
  __shared__ int cells[4];
  *item = blockDim.x;
#endif
})");
  EXPECT_THAT(port, AllOf(HasSubstr("INDEX(axis) cw::local_id().axis"), HasSubstr("blockDim.x = 4;"),
                          HasSubstr("auto& cells = CW_LOCAL(int[4]);"),
                          HasSubstr("*item = unsigned(work_item.get_local_range(2));")));
}

TEST(Launches, TakeTheSimplestFormThatChoosesCudasKernel) {
  EXPECT_THAT(sycl_of(R"(
template <class T> __global__ void k(T value, int* out) {}
__global__ void vote(int* out) { *out = __any_sync(~0u, 1); }
void f(void (*pointer)(int*)) {
  k<float><<<1, 2>>>(1, NULL);
  k<<<1, 2>>>(1, NULL);
  vote<<<1, 32>>>(0);
  pointer<<<1, 2>>>(0);
})"),
              AllOf(HasSubstr("cw::parallel_for<k<float>>(1, 2)(1, NULL);"),
                    HasSubstr("cw::parallel_for(CW_OVERLOADS(k), 1, 2)(1, nullptr);"),
                    HasSubstr("cw::parallel_for_warps<vote>(1, 32)(0);"),
                    HasSubstr("cw::parallel_for(pointer, 1, 2)(0);"), Not(HasSubstr("CW_ADDRESSABLE"))));
}

TEST(Launches, AskForWarpsWhereAnyArmOrVolatileSharedMemoryNeedsThem) {
  EXPECT_THAT(sycl_of(R"(
__device__ int other_arm(int x) {
#ifdef FAST
  x = __shfl_sync(~0u, x, 0);
#endif
  return x;
}
__global__ void a(int* out) { *out = other_arm(1); }
__global__ void b(int* out) { __shared__ volatile int s[32]; *out = s[0]; }
__global__ void c(volatile int* flag) { *flag = *flag + 1; }
void f() { a<<<1, 32>>>(0); b<<<1, 32>>>(0); c<<<1, 32>>>(0); })"),
              AllOf(HasSubstr("parallel_for_warps<a>"), HasSubstr("parallel_for_warps<b>"),
                    HasSubstr("parallel_for<c>")));
}

TEST(Variables, BecomeConstUnlessSomethingMayWriteThem) {
  EXPECT_THAT(sycl_of(R"(
__constant__ int table[2] = {1, 2};
__constant__ int uploaded[2] = {1, 2};
__global__ void k(int* out) {
  *out = table[1] + uploaded[1];
}
void f(int* from) { cudaMemcpyToSymbol(uploaded, from, 8); })"),
              HasSubstr(R"(
const int table[2] = {1, 2};
int uploaded[2] = {1, 2};
CW_DEVICE_VARIABLE(uploaded);
void k(int* out) {
  auto& uploaded = cw::on_device<::uploaded>();
  *out = table[1] + uploaded[1];
})"));
}

TEST(Math, IsSyclsWhereNoArgumentIsConverted) {
  EXPECT_THAT(
      sycl_of("__device__ float f(float x, double y) { return std::exp(x) + powf(x, x) + sqrtf(y); }\n"
              "float g(float x) { return sinf(x); }\n"),
      AllOf(HasSubstr("sycl::exp(x) + sycl::pow(x, x) + sqrtf(y)"), HasSubstr("return sinf(x);")));
}

TEST(Conversions, ToIntegersSaturateInTheTextOnlyBesideWarps) {
  const std::string cuda =
      "template <class T> __device__ T f(float x) { return T(x) + (char)x + int(x); }\n"
      "__global__ void k(int* out, float x) { *out = f<int>(x) * x; }\n";
  EXPECT_THAT(sycl_of(cuda), HasSubstr("T(x) + (char)int(x) + int(x);"));
  EXPECT_THAT(
      sycl_of(cuda + "__global__ void w() { __syncwarp(); }\n"),
      AllOf(HasSubstr("T(cw::saturate<T>(x)) + (char)cw::saturate<int>(x) + int(cw::saturate<int>(x));"),
            HasSubstr("*out = cw::saturate<int>(f<int>(x) * x);")));
}

TEST(Conversions, ToNarrowIntegersSaturateToAWordInTemplatesToo) {
  EXPECT_THAT(sycl_of("template <class T> __global__ void k(T* out, float x) { T y = x; *out += y * x; }\n"
                      "template __global__ void k(char*, float);\n"),
              HasSubstr("T y = cw::saturate<T>(x); cw::saturating(*out) += y * x;"));
}

TEST(Collisions, WithTheHeadersOfSyclAreAvoided) {
  EXPECT_THAT(sycl_of(R"(using namespace std;
struct array { int size; };
int count;
__global__ void reduce(array a) {}
void f() { reduce<<<N, count>>>({}); })",
                      {"-DN=4", "-DBLOCK_SIZE=8"}),
              AllOf(HasSubstr("void reduce(::array a)"), HasSubstr("parallel_for<::reduce>(N, ::count)"),
                    HasSubstr("#undef N\n#include \"crosswarp/runtime.h\""), Not(HasSubstr("BLOCK_SIZE"))));
}

TEST(Obstacles, AreRefusedWhereAKernelReachesThem) {
  Project project(Files{{"main.cu", R"(#include <cooperative_groups.h>
struct Shape { __device__ virtual int area() { return 1; } };
__device__ int unused(int n) { return n ? unused(n - 1) : 0; }
__device__ int depth(int n) { return n ? depth(n - 1) : 0; }
__device__ int cell, *address = &cell;
__global__ void k(int (*f)(int), Shape* shape, const char* format) {
  f(depth(3));
  shape->area();
  malloc(4);
  clock64();
  printf(format);
  printf("%*d", 2, 3);
  cooperative_groups::this_grid().sync();
  goto end;
  __shared__ int passed;
end:;
  static int calls;
})"}});
  EXPECT_EQ(project.migrate({"-t", "sycl"}).exit_code, 1);
  Strings expected = {"warning CW0302 in/main.cu:10"};
  for (const int line : {4, 5, 7, 8, 9, 11, 12, 13, 15, 17})
    expected.push_back("error CW0406 in/main.cu:" + std::to_string(line));
  Strings found = project.diagnostics();
  // The check of barriers may give up on such a kernel.
  std::erase_if(found, [](const std::string& line) { return line.starts_with("warning CW0403"); });
  EXPECT_THAT(found, ::testing::UnorderedElementsAreArray(expected));
  EXPECT_THAT(sycl_file(project),
              HasSubstr("#error \"crosswarp CW0406: a SYCL kernel cannot call a recursive function"));
}

TEST(Obstacles, IncludeObjectsOfTheHostWhereTheirParameterCannotChange) {
  Project project(Files{{"main.cu", R"(struct Owner { ~Owner(); };
struct Derived : Owner {};
template <class T> __global__ void generic(T) {}
__global__ void defaulted(Derived, int = 0) {}
__global__ void addressed(Derived) {}
int main() {
  generic<Derived><<<1, 1>>>({});
  defaulted<<<1, 1>>>(Derived());
  void (*kernel)(Derived) = addressed;
}
Owner::~Owner() { puts("gone"); })"}});
  EXPECT_EQ(project.migrate({"-t", "sycl"}).exit_code, 1);
  EXPECT_THAT(project.diagnostics(), ElementsAre("error CW0406 in/main.cu:3", "error CW0406 in/main.cu:8",
                                                 "error CW0406 in/main.cu:9"));
}

// program/ checks its own results.
TEST(Program, ThatUsesEachRuleGivesCudasResults) {
  REQUIRE_SYCL();
  Project project(Files{});
  const ProcessResult ported = project.migrate({"-t", "sycl"}, source_root() / "tests/sycl/program");
  ASSERT_EQ(ported.exit_code, 0) << ported.err;
  const std::string build = project.path("build");
  for (const Strings& command :
       {Strings{"cmake", "-S", project.path("out/sycl"), "-B", build}, Strings{"cmake", "--build", build}}) {
    const ProcessResult step = run_process(command);
    ASSERT_EQ(step.exit_code, 0) << step.out << step.err;
  }
  const ProcessResult run = run_process({build + "/bin/program"});
  EXPECT_EQ(run.out, "1 -3 200 1.5 text 4 1\n");
  EXPECT_EQ(run.exit_code, 0) << run.err;
}

}  // namespace
}  // namespace crosswarp::testing
