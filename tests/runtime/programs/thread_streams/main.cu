// Built with a default stream for each thread, and linked with a unit that is not.
#include <atomic>
#include <chrono>
#include <cstdio>
#include <thread>

unsigned long long id_in_other_unit();

unsigned long long id_of(cudaStream_t stream) {
  unsigned long long id = 0;
  cudaStreamGetId(stream, &id);
  return id;
}

__global__ void add(int* total, int amount) { *total += amount; }

std::atomic<bool> is_released{false}, has_given_up{false};

void hold(void*) {
  for (int round = 0; round < 6000 && !is_released; ++round) std::this_thread::sleep_for(std::chrono::milliseconds(10));
  has_given_up = !is_released;
}

int main() {
  unsigned long long in_other_thread = 0;
  std::thread([&] { in_other_thread = id_of(0); }).join();
  printf("own %d, other thread's %d, other unit's %d\n", id_of(0) == id_of(cudaStreamPerThread),
         id_of(0) == in_other_thread, id_in_other_unit() == id_of(cudaStreamLegacy));

  int *total, result = 0;
  cudaMalloc(&total, sizeof *total);
  cudaMemset(total, 0, sizeof *total);
  add<<<1, 1>>>(total, 1);
  cudaDeviceSynchronize();

  // The legacy stream would wait for this one.
  cudaStream_t held;
  cudaStreamCreate(&held);
  cudaLaunchHostFunc(held, hold, nullptr);
  add<<<1, 1>>>(total, 2);
  cudaMemcpy(&result, total, sizeof result, cudaMemcpyDeviceToHost);
  is_released = true;
  cudaDeviceSynchronize();
  printf("total %d, waited %d\n", result, int(has_given_up));
}
