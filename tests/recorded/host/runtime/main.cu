// The runtime and driver calls whose signature or meaning HIP does not share. Link with -lcuda.
#include <cuda.h>
#include <cuda_profiler_api.h>
#include <nvtx3/nvToolsExt.h>

#include "../report.h"

#if !defined(__CUDA_RUNTIME_H__) || !defined(__DRIVER_TYPES_H__) || !defined(__cuda_cuda_h__)
#error The guard of an included header is missing
#endif
#if defined(CUBLAS_API_H_) || defined(CURAND_H_) || defined(_CUFFT_H_) || defined(CUSPARSEAPI)
#error A header that was not included has its guard
#endif

constexpr int count = 64;
__device__ int table[count];

template <int A, int B>
struct Product {
  static constexpr int value = A * B;
};

struct __align__(16) Step {
  int size;
};

template <class T>
__global__ void __launch_bounds__(Product<8, 8>::value, 2) add(T* data, const __grid_constant__ Step step) {
  data[threadIdx.x] += step.size * threadIdx.x;
}

__global__ void scale(int* data, double factor) { data[threadIdx.x] *= factor; }

int which(cudaError_t) { return 1; }
int which(CUresult) { return 2; }

void devices() {
  cudaDeviceProp properties;
  int warp = 0, major = 0, layers = 0, version = 0;
  CHECK(cudaGetDeviceProperties(&properties, 0));
  CHECK(cudaDeviceGetAttribute(&warp, cudaDevAttrWarpSize, 0));
  CHECK(cudaDeviceGetAttribute(&major, cudaDevAttrComputeCapabilityMajor, 0));
  CHECK(cudaDeviceGetAttribute(&layers, cudaDevAttrMaxTexture2DLayeredLayers, 0));
  CHECK(cudaRuntimeGetVersion(&version));
  report("warp size", {properties.warpSize, warp});
  report("attributes match", {major == properties.major, layers == properties.maxTexture2DLayered[2]});
  report("versions", {version, CUDART_VERSION, CUDA_VERSION});
  report("missing device", {cudaGetDeviceProperties(&properties, 99) == cudaErrorInvalidDevice});
  cudaGetLastError();
  report("hints", {cudaDeviceSetLimit(cudaLimitPrintfFifoSize, 1 << 21),
                   cudaDeviceSetLimit(cudaLimitPersistingL2CacheSize, 0), cudaCtxResetPersistingL2Cache(),
                   cudaProfilerStart(), cudaProfilerStop()});
}

void memory(int* data, cudaStream_t stream) {
  int* pinned = nullptr;
  int* mapped = nullptr;
  CHECK(cudaMallocHost(&pinned, sizeof table, cudaHostAllocMapped));
  for (int i = 0; i < count; ++i) pinned[i] = i * i;
  CHECK(cudaHostGetDevicePointer(&mapped, pinned, 0));
  scale<<<1, count>>>(mapped, 3);
  report_words("mapped", pinned, count);

  CHECK(cudaMemcpyToSymbolAsync(table, pinned, sizeof table));
  CHECK(cudaMemcpyFromSymbolAsync(pinned, table, 8 * sizeof(int), 4 * sizeof(int)));
  report_words("symbols", pinned, count);
  CHECK(cudaFreeHost(pinned));

  const cudaMemLocation device = {cudaMemLocationTypeDevice, 0};
  const cudaMemLocation host = {cudaMemLocationTypeHost, 0};
  CHECK(cudaMemAdvise(data, sizeof table, cudaMemAdviseSetPreferredLocation, device));
  CHECK(cudaMemPrefetchAsync(data, sizeof table, host, 0, stream));
  cudaPointerAttributes attributes;
  CHECK(cudaPointerGetAttributes(&attributes, data));
  report("managed", {attributes.type == cudaMemoryTypeManaged});
}

void launches(int* data, cudaStream_t stream) {
  Step step = {5};
  void* arguments[] = {&data, &step};
  CHECK(cudaFuncSetAttribute(add<int>, cudaFuncAttributePreferredSharedMemoryCarveout,
                             cudaSharedmemCarveoutMaxShared));
  CHECK(cudaFuncSetCacheConfig(add<int>, cudaFuncCachePreferL1));
  CHECK(cudaLaunchKernel(add<int>, 1, count, arguments));
  report_words("cudaLaunchKernel", data, count);
  CHECK(cudaLaunchCooperativeKernel(add<int>, 1, count, arguments));
  report_words("cudaLaunchCooperativeKernel", data, count);

  cudaLaunchAttribute attribute;
  attribute.id = cudaLaunchAttributeCooperative;
  attribute.val.cooperative = 1;
  const cudaLaunchConfig_t config = {1, count, 0, stream, &attribute, 1};
  CHECK(cudaLaunchKernelEx(&config, scale, data, 7));
  report_words("cudaLaunchKernelEx converts", data, count);

  cudaFuncAttributes attributes;
  int grid = 0, block = 0, blocks = 0;
  size_t shared = 0;
  CHECK(cudaFuncGetAttributes(&attributes, add<int>));
  CHECK(cudaOccupancyMaxPotentialBlockSize(&grid, &block, scale, 0, size_t{128}));
  CHECK(cudaOccupancyAvailableDynamicSMemPerBlock(&shared, scale, 1, count));
  CHECK(cudaOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, scale, count, shared));
  report("occupancy", {attributes.maxThreadsPerBlock, block > 0 && block <= 128, shared > 0, blocks >= 1});
}

void CUDA_CB note_result(CUstream, CUresult result, void* seen) {
  *static_cast<int*>(seen) = result == CUDA_SUCCESS;
}

void driver(CUstream stream) {
  CUresult result = cuInit(0);
  report("overloads", {which(result), which(cudaSuccess), result == CUDA_SUCCESS});
  int warp = 0;
  CHECK(cuDeviceGetAttribute(&warp, CU_DEVICE_ATTRIBUTE_WARP_SIZE, 0));
  report("driver warp size", {warp});

  CUdeviceptr address = 0;
  const int values[] = {1, 2, 3, 4};
  CHECK(cuMemAlloc(&address, sizeof table));
  CHECK(cuMemsetD32(address, 0xdeadbeef, count));
  CHECK(cuMemcpyHtoD(address + 4, values, sizeof values));
  CHECK(cuMemsetD2D16(address + 128, 32, 0x1234, 3, 2));
  report_words("address arithmetic", reinterpret_cast<void*>(address), count);

  CUDA_MEMCPY2D copy = {};
  copy.srcMemoryType = CU_MEMORYTYPE_HOST;
  copy.srcHost = values;
  copy.srcPitch = copy.WidthInBytes = 8;
  copy.dstMemoryType = CU_MEMORYTYPE_DEVICE;
  copy.dstDevice = address;
  copy.dstPitch = 16;
  copy.Height = 2;
  CHECK(cuMemcpy2DUnaligned(&copy));
  report_words("cuMemcpy2DUnaligned", reinterpret_cast<void*>(address), count);

  int seen = 0;
  CHECK(cuStreamAddCallback(stream, note_result, &seen, 0));
  CHECK(cuStreamSynchronize(stream));
  report("callback", {seen, address % 256 == 0});
  CHECK(cuMemFree(address));
}

int main() {
  nvtxRangePush("all");
  devices();
  int* data = nullptr;
  cudaStream_t stream;
  CHECK(cudaMallocManaged(&data, sizeof table));
  CHECK(cudaMemset(data, 0, sizeof table));
  CHECK(cudaStreamCreate(&stream));
  memory(data, stream);
  launches(data, stream);
  driver(stream);
  nvtxRangePop();
}
