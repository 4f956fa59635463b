// The runtime API's meanings and error codes, as far as they are the same on every device.
#include <algorithm>
#include <atomic>
#include <chrono>
#include <cstdio>
#include <initializer_list>
#include <numeric>
#include <thread>
#include <vector>

constexpr int count = 256;
constexpr size_t bytes = count * sizeof(int);

__device__ int totals[4] = {1, 2, 3, 4};
__managed__ int launches = 10;

// data[i] becomes data[i] * factor + i, for i from `first`.
__global__ void mix(int* data, int first, int factor) {
  const int i = first + threadIdx.x;
  data[i] = data[i] * factor + i;
}

__global__ void __launch_bounds__(64) tally(const int* const* table) {
  if (threadIdx.x < 4) totals[threadIdx.x] += table[threadIdx.x % 2][threadIdx.x];
  if (threadIdx.x == 0) ++launches;
}

__global__ void through_shared(int* data, int words) {
  extern __shared__ int buffer[];
  for (int i = threadIdx.x; i < words; i += blockDim.x) buffer[i] = i;
  __syncthreads();
  data[threadIdx.x] = buffer[words - 1 - threadIdx.x];
}

void report(const char* label, std::initializer_list<long long> values) {
  std::printf("%s:", label);
  for (const long long value : values) std::printf(" %lld", value);
  std::printf("\n");
  cudaGetLastError();
}

long long hash_of(const void* memory, size_t size) {
  std::vector<unsigned char> copy(size);
  if (const cudaError_t error = cudaMemcpy(copy.data(), memory, size, cudaMemcpyDefault)) return -error;
  unsigned hash = 0;
  for (const unsigned char byte : copy) hash = hash * 31 + byte;
  return hash;
}

int first_of(const int* memory) {
  int value = -1;
  cudaMemcpy(&value, memory, sizeof value, cudaMemcpyDefault);
  return value;
}

int* new_ramp(int start) {
  std::vector<int> values(count);
  std::iota(values.begin(), values.end(), start);
  int* data = nullptr;
  cudaMalloc(&data, bytes);
  cudaMemcpy(data, values.data(), bytes, cudaMemcpyHostToDevice);
  return data;
}

void linger(void*) { std::this_thread::sleep_for(std::chrono::milliseconds(30)); }

void hold(void* is_free) {
  while (!static_cast<std::atomic<bool>*>(is_free)->load()) std::this_thread::yield();
}

// It launches before main starts, and frees after main has ended.
struct Early {
  Early() { mix<<<1, count>>>(data, 0, 2); }
  ~Early() { report("late", {first_of(data + 5), cudaFree(data)}); }
  int* data = new_ramp(7);
} early;

void errors() {
  int* data = new_ramp(0);
  int host[count + 1] = {};
  void* none = &none;
  report("empty", {cudaMalloc(&none, 0), none == nullptr, cudaFree(nullptr),
                   cudaMemcpy(data, host, 0, cudaMemcpyHostToDevice)});
  report("allocation",
         {cudaMalloc(&none, size_t{1} << 50), cudaPeekAtLastError(), cudaGetLastError(), cudaGetLastError(),
          cudaFree(host), cudaFree(data + 1), cudaFreeHost(host), cudaMallocManaged(&none, 8, 77)});
  report("copies", {cudaMemcpy(host, data, sizeof host, cudaMemcpyDeviceToHost),
                    cudaMemcpy(data, nullptr, 4, cudaMemcpyHostToDevice),
                    cudaMemcpy(data, host, 4, static_cast<cudaMemcpyKind>(7)),
                    cudaMemcpy2D(data, 4, host, 8, 8, 2, cudaMemcpyHostToDevice), cudaMemset(host, 0, 4),
                    cudaMemset(data, 0, sizeof host)});
  report("wrong directions", {cudaMemcpy(host, host + 1, 4, cudaMemcpyHostToDevice),
                              cudaMemcpy(host, data, 4, cudaMemcpyHostToDevice),
                              cudaMemcpy(data, host, 4, cudaMemcpyDeviceToHost),
                              cudaMemcpy(data, host, 4, cudaMemcpyDeviceToDevice),
                              cudaMemcpy(data, data + 1, 4, cudaMemcpyHostToDevice),
                              cudaMemcpy(data, data + 1, 4, cudaMemcpyDeviceToHost)});
  report("symbols", {cudaMemcpyToSymbol(host, host, 4), cudaMemcpyToSymbol(totals, host, 8, 12),
                     cudaMemcpyToSymbol(totals, host, 4, 0, cudaMemcpyDeviceToHost)});
  const auto launch = [&](dim3 grid, dim3 block, size_t shared) {
    mix<<<grid, block, shared>>>(data, 0, 1);
    return cudaGetLastError();
  };
  report("launches", {launch(0, 1, 0), launch(1, 1025, 0), launch(1, dim3(1, 1, 65), 0),
                      launch(dim3(1, 65536), 1, 0), launch(1, dim3(64, 32), 0), launch(1, 1, 49153)});
  cudaStream_t stream;
  cudaEvent_t event;
  report("handles", {cudaStreamCreateWithFlags(&stream, 8), cudaEventCreateWithFlags(&event, 64),
                     cudaStreamDestroy(nullptr), cudaSetDevice(-1), cudaDeviceEnablePeerAccess(0, 0)});
  std::printf("%s, %s\n", cudaGetErrorName(cudaErrorNotReady), cudaGetErrorString(cudaErrorMemoryAllocation));
  cudaFree(data);
}

void boxes() {
  constexpr size_t width = 37, height = 11, depth = 3;
  std::vector<unsigned char> host(64 * 16 * 4);
  std::iota(host.begin(), host.end(), 0);
  char* flat = nullptr;
  size_t pitch = 0;
  cudaMallocPitch(&flat, &pitch, width, height);
  cudaMemset(flat, 0, pitch * height);
  cudaMemcpy2D(flat, pitch, host.data() + 3, 64, width, height, cudaMemcpyHostToDevice);
  cudaMemset2D(flat + pitch + 2, pitch, 0x1ab, 5, 7);
  cudaMemcpy2D(flat + 100, pitch, flat + 1, 2 * pitch, 9, 5, cudaMemcpyDeviceToDevice);
  cudaMemcpy2D(flat + 200, pitch, flat + 3, pitch, 8, height, cudaMemcpyDeviceToDevice);
  report("pitched", {static_cast<long long>(pitch), hash_of(flat, pitch * height)});

  cudaPitchedPtr box;
  cudaMalloc3D(&box, make_cudaExtent(width, height, depth));
  cudaMemset3D(box, 9, make_cudaExtent(width, height, depth));
  cudaMemcpy3DParms copy = {};
  copy.srcPtr = make_cudaPitchedPtr(host.data(), 64, 64, 16);
  copy.srcPos = make_cudaPos(5, 2, 1);
  copy.dstPtr = box;
  copy.dstPos = make_cudaPos(1, 3, 1);
  copy.extent = make_cudaExtent(20, 6, 2);
  copy.kind = cudaMemcpyDefault;
  cudaMemcpy3D(&copy);
  cudaMemcpy2D(host.data(), 40, box.ptr, box.pitch, width, height * depth, cudaMemcpyDeviceToHost);
  report("box", {hash_of(host.data(), host.size()), cudaFree(box.ptr), cudaFree(flat)});

  constexpr size_t large = (3 << 20) + 5;
  cudaMalloc(&flat, large);
  cudaMemset(flat, 1, large);
  cudaMemset(flat + 3, 2, large - 9);
  report("large", {hash_of(flat, large), cudaFree(flat)});
}

void pointers() {
  int* device = new_ramp(1);
  int* pinned = nullptr;
  int* managed = nullptr;
  cudaMallocHost(&pinned, bytes);
  cudaMallocManaged(&managed, bytes);
  std::vector<int> pageable(2048, 3);
  cudaMemcpy(pinned, device, bytes, cudaMemcpyDeviceToHost);
  cudaMemset(managed, 1, bytes);
  // Inside an allocation, at its end, and far outside it.
  mix<<<1, 16>>>(pinned + 3, 0, 5);
  mix<<<1, 16>>>(managed + 7, 0, 2);
  mix<<<1, 16>>>(device + count, -16, 3);
  mix<<<1, 16>>>(device - (1 << 28), 1 << 28, 1);
  report("arguments", {cudaDeviceSynchronize(), pinned[5], managed[9], hash_of(device, bytes)});

  const int* table[] = {device, pinned};
  const int** table_on_device = nullptr;
  cudaMalloc(&table_on_device, sizeof table);
  cudaMemcpy(table_on_device, table, sizeof table, cudaMemcpyHostToDevice);
  tally<<<1, 64>>>(table_on_device);
  void* address = nullptr;
  size_t size = 0;
  cudaGetSymbolAddress(&address, totals);
  cudaGetSymbolSize(&size, totals);
  report("stored pointers", {hash_of(address, size), static_cast<long long>(size), launches});

  const auto type_of = [](const void* pointer) {
    cudaPointerAttributes attributes;
    cudaPointerGetAttributes(&attributes, pointer);
    return attributes.type;
  };
  report("types", {type_of(device + 9), type_of(pinned), type_of(managed), type_of(pageable.data()),
                   type_of(address)});

  int* mapped = nullptr;
  report("register", {cudaHostRegister(pageable.data(), 8192, cudaHostRegisterMapped),
                      cudaHostRegister(pageable.data(), 8192, 0), type_of(&pageable[1]),
                      cudaHostGetDevicePointer(&mapped, &pageable[1], 0)});
  cudaMemcpyAsync(pageable.data(), device, 8, cudaMemcpyDeviceToHost);
  report("unregister", {cudaDeviceSynchronize(), cudaHostUnregister(pageable.data()),
                        cudaHostUnregister(pageable.data()), pageable[1], pageable[2]});
  report("free", {cudaFree(pinned), cudaFreeHost(pinned), cudaFree(managed), cudaFree(device),
                  cudaFree(device), cudaFree(table_on_device)});
}

void streams() {
  cudaStream_t blocking, other, apart;
  cudaStreamCreate(&blocking);
  cudaStreamCreate(&other);
  cudaStreamCreateWithFlags(&apart, cudaStreamNonBlocking);
  int* data = new_ramp(1);

  // Each step depends on the one before, which a pause holds up.
  cudaLaunchHostFunc(blocking, linger, nullptr);
  mix<<<1, count, 0, blocking>>>(data, 0, 3);
  mix<<<1, count>>>(data, 0, 5);
  mix<<<1, count, 0, other>>>(data, 0, 7);
  report("default stream", {hash_of(data, bytes)});

  cudaEvent_t start, end, untimed;
  cudaEventCreate(&start);
  cudaEventCreate(&end);
  cudaEventCreateWithFlags(&untimed, cudaEventDisableTiming);
  float milliseconds = 0;
  report("unrecorded", {cudaEventQuery(start), cudaEventSynchronize(start),
                        cudaEventElapsedTime(&milliseconds, start, end)});

  std::atomic<bool> is_free{false};
  int value = 40;
  cudaEventRecord(start, apart);
  cudaEventSynchronize(start);
  cudaLaunchHostFunc(apart, hold, &is_free);
  cudaMemcpyAsync(data, &value, sizeof value, cudaMemcpyHostToDevice, apart);
  value = 0;
  cudaEventRecord(end, apart);
  cudaEventRecord(untimed, apart);
  report("held",
         {cudaStreamQuery(apart), cudaEventQuery(end), cudaEventElapsedTime(&milliseconds, start, end),
          cudaPeekAtLastError(), cudaStreamQuery(nullptr)});
  cudaStreamWaitEvent(other, untimed);
  mix<<<1, 1, 0, other>>>(data, 0, 2);
  linger(nullptr);
  is_free = true;
  report("released",
         {first_of(data), cudaEventElapsedTime(&milliseconds, start, end),
          milliseconds > 25 && milliseconds < 20000, cudaEventElapsedTime(&milliseconds, start, untimed)});

  cudaLaunchHostFunc(other, linger, nullptr);
  cudaStreamAddCallback(
      other, [](cudaStream_t, cudaError_t status, void* seen) { *static_cast<int*>(seen) = 100 + status; },
      &value, 0);
  report("destroyed",
         {cudaStreamDestroy(other), cudaStreamSynchronize(nullptr), cudaDeviceSynchronize(), value});

  cudaMemPool_t pool;
  unsigned long long used = 1;
  cudaDeviceGetDefaultMemPool(&pool, 0);
  for (int round = 0; round < 3; ++round) {
    int* scratch = nullptr;
    cudaMallocAsync(&scratch, bytes, blocking);
    cudaMemcpyAsync(scratch, data, bytes, cudaMemcpyDeviceToDevice, blocking);
    mix<<<1, count, 0, blocking>>>(scratch, 0, round + 2);
    cudaMemcpyAsync(data, scratch, bytes, cudaMemcpyDeviceToDevice, blocking);
    cudaFreeAsync(scratch, blocking);
  }
  report("pool", {hash_of(data, bytes), cudaDeviceSynchronize(),
                  cudaMemPoolGetAttribute(pool, cudaMemPoolAttrUsedMemCurrent, &used), used == 0});
}

void threads() {
  std::vector<long long> hashes(4);
  std::vector<std::thread> workers;
  for (long long& hash : hashes) {
    workers.emplace_back([&hash] {
      for (int round = 0; round < 20; ++round) {
        int* data = new_ramp(round);
        mix<<<1, count, 0, cudaStreamPerThread>>>(data, 0, 3);
        hash += hash_of(data, bytes);
        cudaFree(data);
      }
    });
  }
  for (std::thread& worker : workers) worker.join();
  report("threads", {hashes[0], std::count(hashes.begin(), hashes.end(), hashes[0])});
}

void kernels() {
  int* data = new_ramp(0);
  through_shared<<<1, 64, 48 << 10>>>(data, 12 << 10);
  report("all the usual shared memory", {cudaGetLastError(), first_of(data)});
  cudaFuncSetAttribute(through_shared, cudaFuncAttributeMaxDynamicSharedMemorySize, 60 << 10);
  through_shared<<<1, 256, 60 << 10>>>(data, 15 << 10);
  report("more shared memory", {cudaGetLastError(), first_of(data)});

  int first = 2, factor = 9, blocks = 0;
  void* arguments[] = {&data, &first, &factor};
  report("by address",
         {cudaLaunchKernel(reinterpret_cast<void*>(mix), 1, 8, arguments, 0, nullptr), hash_of(data, bytes)});
  cudaOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, mix, 128, 0);
  report("occupancy", {blocks >= 8});
}

int main() {
  errors();
  boxes();
  pointers();
  streams();
  threads();
  kernels();
}
