// What only the OpenCL back end has to get right. This program has the system's libstdc++, as users' do.
#include <gmock/gmock.h>
#include <sys/resource.h>

#include <array>
#include <cmath>
#include <crosswarp/executor.hpp>
#include <numeric>

#include "testing/environment.hpp"

namespace crosswarp::opencl_tests {
namespace {

using ::testing::AllOf;
using ::testing::Each;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::ThrowsMessage;

class OpenClExecutor : public ::testing::Test {
 protected:
  void SetUp() override {
    REQUIRE_OPENCL();
    Cache::configure({.folder = cache_.path()});
  }

  static Kernel compiled(const Program& program, std::string_view name, const Options& options = {}) {
    return program.kernel(name).compile(Device(Backend::opencl), options).configure(1, 1);
  }

  TemporaryFolder cache_;
};

long faults_of_child_processes() {
  rusage usage{};
  getrusage(RUSAGE_CHILDREN, &usage);
  return usage.ru_minflt;
}

TEST_F(OpenClExecutor, TakesTextThatWasWrittenForNvrtc) {
  const Program program(
      R"(
    typedef long long int64_t;
    namespace std { template <class A, class B> struct is_same { static const bool value = false; }; }
    #include <cooperative_groups.h>
    #include <lib/scale.h>
    __device__ int stage(int n) { __shared__ int one; one = n; __syncthreads(); return one; }
    #ifdef __CUDACC_RTC__
    extern "C" __global__ void select(int64_t* out, bool flag) { *out = scale(T(__CUDA_ARCH__)) + stage(flag) + EXTRA; }
    #endif
    __global__ void uses_what_does_not_exist(int* out) { __device__ int elsewhere(); *out = elsewhere(); })",
      {{"lib/scale.h",
        "#include \"../../factor.h\"\nT scale(T x) { __syncthreads(); return x * factor + threadIdx.x; }"},
       {"../factor.h", "consteval int three() { return 3; }\nconstexpr int factor = three();"}});
  const Options options{options::Define("T", "int"), "-DEXTRA=1", "-UEXTRA", "-DEXTRA=20",
                        options::Standard(20),       "-lineinfo"};
  std::array<std::int64_t, 1> out{};
  compiled(program, "select", options).launch(out, true);
  EXPECT_EQ(out[0], 2421);
}

TEST_F(OpenClExecutor, ReadsHeadersBesideAFileAndPicksAnOverload) {
  testing::write_tree(cache_.path(),
                      {{"common.h", "struct Pair { int* to; char tag; double value; };"}, {"src/put.cu", R"(
    #include "../common.h"
    namespace ns {
    __global__ void put(float* out) { *out = 1; }
    __global__ void put(Pair pair) { *pair.to = pair.tag + pair.value; }
    })"}});
  const Program program(load(cache_.path() / "src/put.cu"));
  EXPECT_THAT([&] { compiled(program, "ns::put"); }, ThrowsMessage<CompileError>(HasSubstr("overloaded")));

  const Buffer<int> out(Device(Backend::opencl), 1);
  const struct {
    void* to;
    char tag;
    double value;
  } pair{out.address(), 2, 40};
  compiled(program, "static_cast<void (*)(Pair)>(ns::put)").launch(pair);
  EXPECT_THAT(out.download(), ElementsAre(42));
}

TEST_F(OpenClExecutor, GivesVariablesTheirInitialValues) {
  const Kernel kernel = compiled(Program(R"(
    struct Mixed { char tag; double weight; short pair[2]; unsigned low : 3, high : 5; };
    __constant__ Mixed mixed[2] = {{'a', 0.5, {-1, 2}, 5, 17}, {'b'}};
    namespace ns { __constant__ float table[4] = {1.5f, 2}; __device__ int unused = -7; }
    __device__ const float* second = ns::table + 1;
    __device__ const char* word = "hi";
    __managed__ int calls = 10;
    __global__ void gather(double* out) {
      const Mixed& m = mixed[0];
      const double all[] = {(double)m.tag, m.weight, (double)m.pair[0], (double)m.high, (double)mixed[1].tag,
                            *second, (double)word[1], (double)++calls};
      for (int i = 0; i < 8; ++i) out[i] = all[i];
    })"),
                                 "gather");
  std::array<double, 8> out{};
  kernel.launch(out);
  EXPECT_THAT(out, ElementsAre('a', 0.5, -1, 17, 'b', 2, 'i', 11));
  EXPECT_EQ(kernel.read<int>("ns::unused"), -7);

  kernel.write("ns::table", std::array{0.0F, 9.0F});
  kernel.launch(out);
  EXPECT_EQ(out[5], 9);
  EXPECT_EQ(kernel.read<int>("calls"), 12);
}

TEST_F(OpenClExecutor, RunsWarpsAcrossRowsWithDynamicSharedMemory) {
  Kernel kernel = compiled(Program(R"(
    template <class T> __global__ void __launch_bounds__(64) sum(T* data) {
      extern __shared__ T sums[];
      const int thread = threadIdx.y * blockDim.x + threadIdx.x;
      T value = data[thread];
      for (int distance = 16; distance > 0; distance /= 2) value += __shfl_xor_sync(~0u, value, distance);
      if (thread % warpSize == 0) sums[thread / warpSize] = value;
      __syncthreads();
      data[thread] = sums[1] - sums[0];
    })"),
                           "sum<int>");
  std::vector<int> data(64);
  std::iota(data.begin(), data.end(), 0);
  kernel.configure(1, {8, 8}, 2 * sizeof(int)).launch(data);
  EXPECT_THAT(data, Each(32 * 32));
  EXPECT_THAT([&] { kernel.configure(1, 65, 8).launch(data); }, ThrowsMessage<LaunchError>(HasSubstr("64")));
}

TEST_F(OpenClExecutor, PrintsAndTellsEachStreamOfItsFailure) {
  Kernel kernel = compiled(Program(R"(
    __global__ void check(int n) {
      assert(n > 0);
      printf("n is %d\n", n);
    })"),
                           "check");
  const Stream failing(kernel.device());
  const Stream other(kernel.device());
  kernel.configure(1, 1, 0, failing).enqueue(0);
  other.wait_for(failing);
  const auto fails = ThrowsMessage<LaunchError>(AllOf(HasSubstr("program.cu:3"), HasSubstr("n > 0")));
  EXPECT_THAT([&] { other.synchronize(); }, fails);
  EXPECT_THAT([&] { failing.synchronize(); }, fails);

  ::testing::internal::CaptureStdout();
  kernel.launch(7);
  EXPECT_EQ(::testing::internal::GetCapturedStdout(), "n is 7\n");
}

TEST_F(OpenClExecutor, RoundsTwiceWithoutFmadAndStartsNoTranslatorForACachedKernel) {
  const char* source = "__global__ void mad(float* x) { x[0] = x[0] * x[0] + x[1]; }";
  const long at_start = faults_of_child_processes();
  compiled(Program(source), "mad", options::FMAD(false));
  const long after_miss = faults_of_child_processes();
  EXPECT_GT(after_miss, at_start);

  Cache::clear_memory();
  const Kernel kernel = compiled(Program(source), "mad", options::FMAD(false));
  std::array x{1 + std::ldexp(1.0F, -12), -1 - std::ldexp(1.0F, -11)};
  kernel.launch(x);
  EXPECT_EQ(x[0], 0);  // Fused, it would be 2^-24.
  EXPECT_EQ(kernel.origin(), CodeOrigin::disk_cache);
  EXPECT_EQ(faults_of_child_processes(), after_miss);
}

TEST_F(OpenClExecutor, SaysWhatItCannotTranslate) {
  const Program program(
      "__global__ void look(float* out, cudaTextureObject_t t) {\n*out = tex1Dfetch<float>(t, 0); }");
  EXPECT_THAT([&] { compiled(program, "look"); },
              ThrowsMessage<CompileError>(
                  AllOf(HasSubstr("\nprogram.cu:1:"), HasSubstr("OpenCL"), Not(HasSubstr("crosswarp-")))));
  EXPECT_THAT([&] { compiled(program, "look", "--no-such-flag"); },
              ThrowsMessage<CompileError>(HasSubstr("--no-such-flag")));
}

}  // namespace
}  // namespace crosswarp::opencl_tests
