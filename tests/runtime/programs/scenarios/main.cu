// What a port does about its devices and their failures. The argument names a scenario.
#include <cassert>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <map>
#include <string>
#include <thread>

__device__ int counter = 5;

__global__ void vote(unsigned* votes) { *votes = __ballot_sync(0xffffffff, threadIdx.x % 4 == 0); }
__global__ void add(int* sum, int step) { *sum += step + counter++; }
__global__ void say(int number) { printf("device %d\n", number); }
__global__ void insist(int value) { assert(value > 0); }

void linger(void* = nullptr) { std::this_thread::sleep_for(std::chrono::milliseconds(50)); }

template <class T>
T* on_device(T value) {
  T* place = nullptr;
  cudaMalloc(&place, sizeof value);
  cudaMemcpy(place, &value, sizeof value, cudaMemcpyHostToDevice);
  return place;
}

template <class T>
T on_host(const T* place) {
  T value = 0;
  cudaMemcpy(&value, place, sizeof value, cudaMemcpyDeviceToHost);
  return value;
}

// Like many programs, it checks no call.
void votes() {
  unsigned* result = on_device(0U);
  vote<<<1, 32>>>(result);
  printf("%x\n", on_host(result));
}

// C++ leaves these undefined, and nvcc's builds run them as they read.
int add_on_host(int* sum) { *sum += 3; }
__device__ int add_on_device(int* sum) { *sum += 4; }
__device__ int from_first_lane(int value) { return __shfl_sync(0xffffffff, value, 0); }

__global__ void reserve(int* next, int* last) {
  int first;
  if (threadIdx.x == 0) first = atomicAdd(next, 32);
  const int own = from_first_lane(first) + threadIdx.x;
  if (threadIdx.x == 31) *last = own;
}

__global__ void reserve_in_array(int* next, int* last) {
  int first[2];
  if (threadIdx.x == 0) first[1] = atomicAdd(next, 32);
  const int own = from_first_lane(first[1]) + threadIdx.x;
  if (threadIdx.x == 31) *last = own;
}

__global__ void drop_result(int* sum) { add_on_device(sum); }

__attribute__((noinline)) float overwrite(float* real, int* bits) {
  *real = 1;
  *bits = 0;
  return *real;
}

void broadcast() {
  int* next = on_device(100);
  int* last = on_device(0);
  reserve<<<1, 32>>>(next, last);
  printf("%d %d\n", on_host(next), on_host(last));
  reserve_in_array<<<1, 32>>>(next, last);
  printf("%d %d\n", on_host(next), on_host(last));
}

void liberties() {
  int* total = on_device(100);
  drop_result<<<1, 1>>>(total);
  int sum = on_host(total);
  add_on_host(&sum);
  float real;
  void* volatile same = &real;
  printf("%d %g\n", sum, overwrite(&real, static_cast<int*>(same)));
}

void count() {
  int devices = -1;
  const cudaError_t error = cudaGetDeviceCount(&devices);
  printf("%d %s\n", devices, cudaGetErrorName(error));
}

void printing() {
  puts("before");
  say<<<1, 1>>>(1);
  linger();
  puts("between");
  cudaDeviceSynchronize();
  puts("after");
}

void leaving() {
  cudaLaunchHostFunc(nullptr, linger, nullptr);
  say<<<1, 1>>>(2);
  exit(7);
}

void failure() {
  int* sum = on_device(0);
  add<<<1, 1>>>(sum, 0);
  insist<<<1, 1>>>(0);
  printf("%d", cudaDeviceSynchronize());
  printf(" %d", cudaGetLastError());
  printf(" %d", cudaGetLastError());
  printf(" %d", cudaFree(sum));
  printf(" %d", cudaDeviceReset());
  printf(" %d", cudaFree(sum));
  sum = on_device(0);
  add<<<1, 1>>>(sum, 0);
  printf(" %d\n", on_host(sum));
}

void callback() {
  cudaError_t inside = cudaSuccess;
  cudaLaunchHostFunc(
      nullptr, [](void* error) { *static_cast<cudaError_t*>(error) = cudaDeviceSynchronize(); }, &inside);
  cudaDeviceSynchronize();
  puts(cudaGetErrorName(inside));
}

// Each device has its own counter, and the second waits for the first.
void two_devices() {
  int* first = on_device(0);
  cudaEvent_t done;
  cudaEventCreate(&done);
  cudaLaunchHostFunc(nullptr, linger, nullptr);
  add<<<1, 1>>>(first, 100);
  cudaEventRecord(done);

  cudaSetDevice(1);
  int* second = on_device(0);
  cudaStreamWaitEvent(nullptr, done);
  cudaMemcpyPeerAsync(second, 1, first, 0, sizeof(int));
  add<<<1, 1>>>(second, 1000);
  printf("%d %d %d\n", on_host(first), on_host(second), cudaEventRecord(done));
}

int main(int, char** arguments) {
  const std::map<std::string, void (*)()> scenarios = {
      {"votes", votes},        {"count", count},       {"printing", printing},       {"leaving", leaving},
      {"failure", failure},    {"callback", callback}, {"two_devices", two_devices}, {"liberties", liberties},
      {"broadcast", broadcast}};
  scenarios.at(arguments[1])();
}
