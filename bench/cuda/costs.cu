// What the runtime's own calls cost.
#include "benchmarks.h"
#include "device.h"
#include "problems.h"

__global__ void increment(int* counter) { ++*counter; }

bool run_launches(Size) {
  const DeviceArray<int> counter(std::vector<int>(1));
  int launches = 0;
  const auto launch = [&] {
    increment<<<1, 1>>>(counter.data());
    ++launches;
  };
  measure("launch", launch);
  measure("launch_and_wait", [&] {
    launch();
    require(cudaDeviceSynchronize());
  });
  return counter.to_host()[0] == launches;
}

// Each copy takes what the one before it wrote, so the last shows whether all were right.
bool run_copies(Size) {
  const size_t count = 16 << 20;
  const std::vector<unsigned> words = random_words(count, 11);
  std::vector<unsigned> returned(count);
  const DeviceArray<unsigned> first(count), second(count), third(count);
  const size_t bytes = first.bytes();
  unsigned* pinned = nullptr;
  require(cudaMallocHost(&pinned, bytes));

  const auto copy = [](const char* name, void* to, const void* from, size_t size, cudaMemcpyKind kind) {
    measure(name, [&] { require(cudaMemcpy(to, from, size, kind)); });
  };
  copy("64MiB_pageable_to_device", first.data(), words.data(), bytes, cudaMemcpyHostToDevice);
  copy("64MiB_device_to_pinned", pinned, first.data(), bytes, cudaMemcpyDeviceToHost);
  copy("64MiB_pinned_to_device", second.data(), pinned, bytes, cudaMemcpyHostToDevice);
  copy("64MiB_device_to_device", third.data(), second.data(), bytes, cudaMemcpyDeviceToDevice);
  copy("64MiB_device_to_pageable", returned.data(), third.data(), bytes, cudaMemcpyDeviceToHost);
  unsigned word = 0;
  copy("4B_to_device", first.data(), &words.back(), sizeof(word), cudaMemcpyHostToDevice);
  copy("4B_from_device", &word, first.data(), sizeof(word), cudaMemcpyDeviceToHost);

  require(cudaFreeHost(pinned));
  return returned == words && word == words.back();
}
