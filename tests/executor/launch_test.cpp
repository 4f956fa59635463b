// Launches, on the best device here. A kernel takes a second to compile for OpenCL, so each test is wide.
#include <array>
#include <numeric>
#include <thread>

#include "executor/fixture.hpp"

namespace crosswarp::testing {
namespace {

using ::testing::Each;
using ::testing::ElementsAre;

class Launch : public WithEmptyCache {
 protected:
  void SetUp() override { REQUIRE_DEVICE(); }
};

struct Affine {
  double unused[4];
  int scale;
  int offset;
};

constexpr auto affine_source = R"(
struct Affine { double unused[4]; int scale; int offset; };
__global__ void apply(int* out, const int* in, Affine map) {
  const int i = (blockIdx.y * gridDim.x + blockIdx.x) * blockDim.x + threadIdx.x;
  if (out != nullptr) out[i] += in[i] * map.scale + map.offset;
})";

void check_host_buffers(Kernel apply) {
  const Affine map{.scale = 10, .offset = 1};
  const std::array<int, 4> in = {1, 2, 3, 4};
  std::vector<int> out(4, 100);
  struct dim3 {
    unsigned x, y, z;
  };
  const KernelTime time = apply.configure(dim3{1, 2, 1}, 2).launch(std::span{out}, in, map);
  EXPECT_THAT(out, ElementsAre(111, 121, 131, 141));
  EXPECT_EQ(time.upload_bytes, 32);
  EXPECT_EQ(time.download_bytes, 16);
  EXPECT_GT(time.kernel_bandwidth(), 0);
  EXPECT_GT(time.total, time.upload + time.download);

  apply.configure({2, 2}, 1).launch(
      {ProgramArg{out.data(), 16}, ProgramArg{in.data(), 16}, ProgramArg{&map}});
  EXPECT_THAT(out, ElementsAre(111, 121, 131, 141)) << "it was not to be copied back";
  apply.launch(ProgramArg::output(out), std::vector{4, 3, 2, 1}, map);
  EXPECT_THAT(out, ElementsAre(41, 31, 21, 11));
  apply.launch(out, out, Affine{.scale = 1});
  EXPECT_THAT(out, ElementsAre(82, 62, 42, 22)) << "both arguments are one buffer";
  apply.configure(1, 2).launch(std::span{out}.last(2), out, Affine{.scale = 1});
  EXPECT_THAT(out, ElementsAre(82, 62, 124, 84));
  apply.launch(std::span<int>(), nullptr, map);
}

void check_device_buffers(Kernel apply) {
  const Device device = apply.device();
  const Stream first{device};
  const Stream second{device};
  std::vector<int> numbers(1 << 16);
  std::iota(numbers.begin(), numbers.end(), 0);
  Buffer<int> in{device, numbers.size()};
  const Buffer<int> middle{device, numbers.size()};
  const Buffer<int> out{device, numbers.size()};
  const Affine copy{.scale = 1};

  in.upload(numbers, first);
  PreparedLaunch add = apply.configure(numbers.size() / 64, 64, 0, first).prepare(middle, in, copy);
  for (int i = 0; i < 10; ++i) add.enqueue();
  second.wait_for(first);
  apply.configure(numbers.size() / 64, 64, 0, second).enqueue(out, middle, copy);
  std::array<int, 2> last = {};
  out.download(last, second, numbers.size() - 2);
  second.synchronize();
  EXPECT_THAT(last, ElementsAre(655340, 655350));

  const Benchmark times = add.benchmark(5);
  EXPECT_EQ(times.size(), 5);
  EXPECT_GT(times.kernel.min, 0);
  EXPECT_EQ(middle.download(), out.download());
  apply.configure(1, 2).benchmark(3, last, in.from(7), copy);
  EXPECT_THAT(last, ElementsAre(655340, 655350));
  apply.launch(last, in.from(7), copy);
  EXPECT_THAT(last, ElementsAre(655347, 655358));
  apply.benchmark(1, in.from(1), DevicePointer{out.address()}, Affine{.offset = 1});
  EXPECT_EQ(in.download(), numbers);

  EXPECT_THAT([&] { in.upload(last, numbers.size() - 1); }, Refuses<ArgumentError>("cannot copy 8 bytes"));
  EXPECT_THROW((Buffer<char>{device, size_t{1} << 50}), OutOfMemory);
}

void check_threads(const Kernel& apply) {
  std::vector<std::jthread> threads(4);
  for (int id = 0; std::jthread & thread : threads) {
    thread = std::jthread([&, offset = ++id] {
      std::vector<int> sums(32);
      for (int i = 0; i < 50; ++i) apply.launch(sums, sums, Affine{.offset = offset});
      EXPECT_THAT(sums, Each(50 * offset));
    });
  }
}

void check_refusals(Kernel apply) {
  std::vector<int> values(1);
  const auto launch = [&] { apply.launch(values, values, Affine()); };
  EXPECT_THAT(launch, Refuses<LaunchError>("call configure"));
  apply.configure(0, 1);
  EXPECT_THAT(launch, Refuses<LaunchError>("an extent is 0"));
  apply.configure(1, {1024, 1024});
  EXPECT_THAT(launch, Refuses<LaunchError>("block"));
  apply.configure(1, 1, 1 << 30);
  EXPECT_THAT(launch, Refuses<LaunchError>("shared memory"));
  apply.configure(1, 1);
  EXPECT_THAT([&] { apply.launch(values, values); }, Refuses<ArgumentError>("takes 3 arguments"));
  EXPECT_THAT([&] { apply.launch(values, values, 1); }, Refuses<ArgumentError>("expected 40-byte value"));
  EXPECT_THAT([&] { apply.launch(ProgramArg{static_cast<void*>(nullptr), 4}, values, Affine()); },
              Refuses<ArgumentError>("argument 1 is no buffer"));
  EXPECT_THAT([&] { apply.benchmark(0, values, values, Affine()); }, Refuses<ArgumentError>("at least one"));
}

TEST_F(Launch, PassesEveryKindOfArgument) {
  const Kernel apply = Program{affine_source}.kernel("apply").compile();
  check_refusals(apply);
  check_host_buffers(apply);
  check_device_buffers(apply);
  check_threads(Kernel(apply).configure(1, 32));

  Cache::clear_memory();
  const Kernel from_disk = Program{affine_source}.kernel().compile();
  EXPECT_EQ(from_disk.origin(), CodeOrigin::disk_cache);
  check_host_buffers(from_disk);
}

TEST_F(Launch, MovesAddressesOfVariablesWithThem) {
  const Program program{R"(
    __device__ int table[3] = {1, 2, 3};
    __device__ int* given = table;
    __device__ int* stored;
    __global__ void point() { stored = table + 2; }
    __global__ void follow(int* out) {
      table[0] = 10;
      table[2] = 30;
      __threadfence();
      out[0] = *given;
      out[1] = *stored;
    })"};
  std::vector<int> seen(2);
  program.kernel("point").configure(1, 1).launch();
  program.kernel("follow").configure(1, 1).launch(seen);
  EXPECT_EQ(seen, (std::vector{10, 30}));
}

TEST_F(Launch, SharesVariablesBetweenTheKernelsOfAProgram) {
  const char* source = R"(
    #include "start.h"
    __device__ int counter = START;
    namespace tables { __constant__ int steps[2] = {1, 2}; }
    template <int which> __global__ void step() {
      extern __shared__ int scratch[];
      scratch[LAST] = tables::steps[which];
      __syncthreads();
      counter += scratch[LAST];
    })";
  // Above 48 KiB, CUDA must be asked.
  const size_t shared_bytes = std::min<size_t>(Device().max_shared_memory_per_block() / 2, 100'000);
  const Options options{options::Define("LAST", shared_bytes / sizeof(int) - 1)};
  const Headers headers{{"start.h", "#define START 100"}};
  const Program program{source, headers};
  const auto step = [&](const Program& of, int which) {
    return of.kernel("step").instantiate(which).compile(options).configure(1, 1, shared_bytes);
  };
  const Kernel small = step(program, 0);
  small.launch();
  step(program, 1).launch();
  small.enqueue();
  EXPECT_EQ(step(program, 1).read<int>("counter"), 104);

  small.write("tables::steps", std::array{10, 20});
  small.write("counter", 0);
  step(program, 1).launch();
  small.benchmark(3);
  EXPECT_EQ(small.read<int>("counter"), 20);
  std::array<int, 1> first = {};
  small.read("tables::steps", first);
  EXPECT_EQ(first[0], 10);
  EXPECT_EQ(step(Program{source, headers}, 0).read<int>("counter"), 100) << "another program has its own";

  EXPECT_THAT([&] { small.write("countr", 1); }, Refuses<ArgumentError>("did you mean 'counter'?"));
  EXPECT_THAT([&] { small.write("counter", 1.0); }, Refuses<ArgumentError>("has 4 bytes, not 8"));
  EXPECT_THAT([&] { program.kernel("stpe").instantiate(0).compile(options); },
              Refuses<KernelNotFound>("'stpe'", "did you mean 'step'?"));
}

TEST_F(Launch, UsesWhatOnlyCudasDriverOffers) {
  if (Device().backend() != Backend::cuda) GTEST_SKIP() << "no NVIDIA GPU";
  const Program program{R"(
    static __device__ int total;
    __global__ void __launch_bounds__(64) add(int* sum, short value) {
      if (value < 0) __trap();
      *sum = total += value;
    })"};
  std::array<int, 1> sum = {};
  // PTX alone; a cubin for an older GPU; and no signature from the compiler, so the driver's.
  for (const char* flag : {"-arch=compute_75", "-arch=sm_75", "-std=c++11"}) {
    Kernel add = program.kernel("add").compile(flag).configure(1, 1);
    add.write("total", 40);
    add.launch(sum, short{2});
    EXPECT_EQ(sum[0], 42) << flag;
    EXPECT_THAT([&] { add.launch(sum, 2); }, Refuses<ArgumentError>("argument 2", "2-byte"));
    EXPECT_THAT([&] { add.configure(1, 65).launch(sum, short{2}); }, Refuses<LaunchError>("allow 64"));
  }

  // After a kernel's fault, CUDA refuses the whole process.
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  const auto trap = [&] {
    try {
      program.kernel().configure(1, 1).launch(sum, short{-1});
    } catch (const LaunchError& error) {
      std::cerr << error.what();
      std::_Exit(3);
    }
  };
  EXPECT_EXIT(trap(), ::testing::ExitedWithCode(3), "cannot run add");
}

TEST_F(Launch, ChoosesADevice) {
  const std::vector<Device> devices = Devices::list();
  const Device& last = devices.back();
  EXPECT_EQ(Device(devices.size() - 1), last);
  EXPECT_EQ(Device(last.name()).name(), last.name());
  EXPECT_EQ(Devices::by_uuid("GPU-" + last.uuid()).uuid(), last.uuid());
  EXPECT_EQ(Device(last.backend()).backend(), last.backend());
  EXPECT_THAT(last.uuid(), ::testing::MatchesRegex("[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}"));
  EXPECT_GE(last.max_threads_per_block(), 256);
  EXPECT_GT(last.total_memory(), 0);
  EXPECT_THAT([&] { Device{devices.size()}; }, Refuses<DeviceError>("the devices are", last.name()));
  EXPECT_THAT([] { Device{-1}; }, Refuses<DeviceError>("no device -1"));
  EXPECT_THAT([] { Devices::by_name("abacus"); }, Refuses<DeviceError>("named 'abacus'"));
}

TEST(Reference, TakesAKernelsArguments) {
  const CProgram apply{R"(
    #include <math.h>
    #include <stddef.h>
    typedef struct { double unused[4]; int scale, offset; } Affine;
    typedef float real;
    static void apply(int out[], int* restrict in, Affine map, const size_t count, real square);
    static void apply(int out[], int* restrict in, Affine map, const size_t count, real square) {
      for (size_t i = 0; i < count; ++i) out[i] = in[i]++ * map.scale + map.offset + sqrtf(square) + EXTRA;
    })",
                       "apply", Options{options::Define("EXTRA", 100), "-arch=sm_90"}};
  std::vector<int> in = {1, 2};
  std::vector<int> out(2);
  const Affine map{.scale = 10, .offset = 1};
  apply.launch(std::vector{ProgramArg{out.data(), 8, true}, ProgramArg{in.data(), 8}, ProgramArg{&map},
                           ProgramArg{in.size()}, ProgramArg{9.0F}});
  EXPECT_THAT(out, ElementsAre(114, 124));
  EXPECT_THAT(in, ElementsAre(1, 2));

  std::vector<float> floats(2);
  EXPECT_THAT([&] { apply.launch(out, in, map, 2, 9.0F); },
              Refuses<ArgumentError>("argument 4", "8-byte integer"));
  EXPECT_THAT([&] { apply.launch(out, in, map, in.size(), 9); }, Refuses<ArgumentError>("argument 5"));
  EXPECT_THAT([&] { apply.launch(floats, in, map, in.size(), 9.0F); }, Refuses<ArgumentError>("argument 1"));
  EXPECT_THAT([] { CProgram("void f(void) {}", "g"); }, Refuses<KernelNotFound>("'g'"));
  EXPECT_THAT([] { CProgram("void f(void) { oops; }", "f"); }, Refuses<CompileError>("oops"));
}

TEST(Timing, GivesStatistics) {
  const Statistics of = Statistics::of({9, 1, 3, 7});
  EXPECT_THAT((std::array{of.min, of.median, of.mean, of.max}), ElementsAre(1, 5, 5, 9));
  EXPECT_NEAR(of.stddev, 3.6515, 1e-4);
  EXPECT_EQ((KernelTime{.upload = 2, .upload_bytes = 8'000'000}).upload_bandwidth(), 4);
  EXPECT_EQ(KernelTime().download_bandwidth(), 0);
}

}  // namespace
}  // namespace crosswarp::testing
