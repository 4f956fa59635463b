// Measures a launch, a cache hit and the memory that launches leave behind. Exits with 1 if a goal is missed.
#include <cuda.h>
#include <malloc.h>
#include <unistd.h>

#include <chrono>
#include <crosswarp/executor.hpp>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <stdexcept>
#include <string>
#include <vector>

using namespace crosswarp;

namespace {

constexpr auto source = R"(
__global__ void saxpy(float* y, const float* x, float a, int n) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) y[i] += a * x[i];
})";
constexpr int count = 32;

void check(CUresult status) {
  if (status != CUDA_SUCCESS) throw std::runtime_error("CUDA's error " + std::to_string(status));
}

template <class Work>
double microseconds_of(const Work& work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - start).count();
}

double median(const std::vector<double>& values) { return Statistics::of(values).median; }

/// The host's time for one call. A batch is too short to fill the driver's queue, where the GPU would set the
/// pace.
template <class Launch>
double time_batch(const Stream& stream, const Launch& launch) {
  constexpr int batch = 200;
  const double time = microseconds_of([&] {
    for (int i = 0; i < batch; ++i) launch();
  });
  stream.synchronize();
  return time / batch;
}

bool measure_launch(const Kernel& saxpy, const Stream& stream) {
  const Buffer<float> x{stream.device(), count};
  const Buffer<float> y{stream.device(), count};
  PreparedLaunch prepared = saxpy.prepare(y, x, 2.0F, count);

  CUmodule module = nullptr;
  CUfunction function = nullptr;
  check(cuModuleLoadData(&module, saxpy.cubin().data()));
  check(cuModuleGetFunction(&function, module, saxpy.symbol().c_str()));
  void* x_address = x.address();
  void* y_address = y.address();
  float a = 2;
  int n = count;
  void* arguments[] = {&y_address, &x_address, &a, &n};
  const auto handle = static_cast<CUstream>(stream.native_handle());
  const auto launch_bare = [&] {
    check(cuLaunchKernel(function, 1, 1, 1, count, 1, 1, 0, handle, arguments, nullptr));
  };

  std::vector<double> bare;
  std::vector<double> ours;
  std::vector<double> unprepared;
  for (int round = 0; round < 500; ++round) {
    bare.push_back(time_batch(stream, launch_bare));
    ours.push_back(time_batch(stream, [&] { prepared.enqueue(); }));
    unprepared.push_back(time_batch(stream, [&] { saxpy.enqueue(y, x, 2.0F, count); }));
  }
  check(cuModuleUnload(module));
  std::printf("cuLaunchKernel           %8.3f us\n", median(bare));
  std::printf("PreparedLaunch::enqueue  %8.3f us  %.3f times\n", median(ours), median(ours) / median(bare));
  std::printf("Kernel::enqueue          %8.3f us  %.3f times\n", median(unprepared),
              median(unprepared) / median(bare));
  return median(ours) <= 1.10 * median(bare);
}

/// From the text to a launch that is ready, so with the loading of the module.
bool measure_cache(const Device& device) {
  const Buffer<float> values{device, count};
  std::vector<double> misses;
  std::vector<double> hits;
  for (int round = 0; round < 30; ++round) {
    // No cache, NVIDIA's included, has seen this kernel.
    const std::string name =
        "saxpy_" + std::to_string(std::chrono::system_clock::now().time_since_epoch().count());
    const auto time_from = [&](CodeOrigin expected) {
      Cache::clear_memory();
      std::optional<Kernel> kernel;
      const double time = microseconds_of([&] {
        kernel =
            Program{source}.kernel(name).compile(device, options::Define("saxpy", name)).configure(1, count);
        (void)kernel->prepare(values, values, 2.0F, count);
      });
      if (kernel->origin() != expected)
        throw std::runtime_error("the kernel did not come from where it should");
      return time;
    };
    misses.push_back(time_from(CodeOrigin::compiler));
    hits.push_back(time_from(CodeOrigin::disk_cache));
  }
  std::printf("compiling                %8.0f us\n", median(misses));
  std::printf("disk-cache hit           %8.0f us  %.0f times faster\n", median(hits),
              median(misses) / median(hits));
  return median(misses) >= 20 * median(hits);
}

struct Usage {
  long heap;
  long resident;
  long device;
};

Usage usage_of(const Device& device) {
  device.synchronize();
  long pages = 0;
  std::ifstream("/proc/self/statm") >> pages >> pages;
  const struct mallinfo2 heap = mallinfo2();
  return {static_cast<long>(heap.uordblks + heap.hblkhd), pages * sysconf(_SC_PAGESIZE),
          static_cast<long>(device.total_memory() - device.free_memory())};
}

template <class Launch>
bool measure_growth(const char* title, const Device& device, const Launch& launch) {
  constexpr int launches = 100'000;
  for (int i = 0; i < launches / 10; ++i) launch();
  const Usage before = usage_of(device);
  const double time = microseconds_of([&] {
    for (int i = 0; i < launches; ++i) launch();
  });
  const Usage after = usage_of(device);
  std::printf("%d %s, %.1f us each: heap %+ld, resident %+ld, device %+ld bytes\n", launches, title,
              time / launches, after.heap - before.heap, after.resident - before.resident,
              after.device - before.device);
  // A leak takes at least a byte each time.
  return after.heap - before.heap < launches && after.device <= before.device;
}

bool measure_leaks(const Kernel& saxpy, const Device& device) {
  const std::vector<float> x(count, 1);
  std::vector<float> y(count);
  const Buffer x_on_device{device, x};
  const Buffer y_on_device{device, y};
  PreparedLaunch prepared = saxpy.prepare(y_on_device, x_on_device, 1.0F, count);
  bool is_tight = measure_growth("prepared launches", device, [&] { prepared.enqueue(); });
  is_tight &= measure_growth("launches with copies", device, [&] { saxpy.launch(y, x, 1.0F, count); });
  if (y[0] != 110'000 || y_on_device.download() != y) throw std::runtime_error("some launches did not run");
  return is_tight;
}

}  // namespace

int main() try {
  const std::filesystem::path cache =
      std::filesystem::temp_directory_path() / ("executor-bench-" + std::to_string(getpid()));
  Cache::configure({.folder = cache});
  const Device device{Backend::cuda};
  const Stream stream{device};
  const Kernel saxpy = Program{source}.kernel("saxpy").compile(device).configure(1, count, 0, stream);
  std::printf("%s\n", device.name().c_str());
  bool is_met = measure_launch(saxpy, stream);
  is_met &= measure_cache(device);
  is_met &= measure_leaks(saxpy, device);
  std::filesystem::remove_all(cache);
  return is_met ? 0 : 1;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
