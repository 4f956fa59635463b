// The recorder's hooks for a CUDA program that nvcc builds. nvcc.sh links them.
#include <cuda_runtime_api.h>

static_assert(CUDART_VERSION >= 12040, "The recorder needs CUDA 12.4, which tells the sizes of arguments");

#define CW_PLATFORM "CUDA"
#define CW_API(NAME) cuda##NAME
using DeviceProperties = cudaDeviceProp;
#include "wrappers.h"

namespace cw::recorder {
namespace {

std::vector<size_t> argument_sizes(const void* stub, const std::string& /*name*/) {
  std::vector<size_t> sizes;
  for (size_t offset = 0, size = 0; cudaFuncGetParamInfo(stub, sizes.size(), &offset, &size) == success;)
    sizes.push_back(size);
  return sizes;
}

/// Since CUDA 13, <<<...>>> launches by a handle that it has asked for once.
std::map<const void*, const void*>& stubs_by_handle() {
  static auto* const stubs = new std::map<const void*, const void*>;
  return *stubs;
}

const void* stub_of(const void* kernel) {
  if (!is_recording()) return kernel;
  const std::lock_guard lock(program().mutex);
  const auto found = stubs_by_handle().find(kernel);
  return found != stubs_by_handle().end() ? found->second : kernel;
}

}  // namespace
}  // namespace cw::recorder

extern "C" unsigned __cudaPushCallConfiguration(dim3, dim3, size_t, Stream);

CW_HOOK unsigned cw_recorder_configure(dim3 grid, dim3 block, size_t shared_bytes, Stream stream,
                                       const char* file, unsigned line) {
  const unsigned status = __cudaPushCallConfiguration(grid, block, shared_bytes, stream);
  if (status == 0 && is_recording()) pending_sites().push_back({file, line});
  return status;
}

CW_WRAP(void, __cudaRegisterFunction,
        (void* module, const void* stub, char* function, const char* name, int most_threads, void* thread,
         void* block, void* block_size, void* grid_size, int* warp_size)) {
  add_kernel(stub, name);
  __real___cudaRegisterFunction(module, stub, function, name, most_threads, thread, block, block_size,
                                grid_size, warp_size);
}

CW_WRAP(void, __cudaRegisterVar,
        (void* module, void* symbol, char* on_device, const char* name, int is_extern, size_t size,
         int is_constant, int is_global)) {
  add_symbol(symbol, name, size);
  __real___cudaRegisterVar(module, symbol, on_device, name, is_extern, size, is_constant, is_global);
}

CW_WRAP(void, __cudaRegisterManagedVar,
        (void* module, void** address, char* on_device, const char* name, int is_extern, size_t size,
         int is_constant, int is_global)) {
  add_symbol(address, name, size, address);
  __real___cudaRegisterManagedVar(module, address, on_device, name, is_extern, size, is_constant, is_global);
}

#if CUDART_VERSION >= 13000
CW_WRAP(Status, __cudaGetKernel, (const void** handle, const void* stub)) {
  const Status status = __real___cudaGetKernel(handle, stub);
  const std::lock_guard lock(program().mutex);
  if (status == success) stubs_by_handle()[*handle] = stub;
  return status;
}

CW_WRAP_LAUNCH(__cudaLaunchKernel, size_t)
CW_WRAP_LAUNCH(__cudaLaunchKernel_ptsz, size_t)
#endif

#define CW_WRAP_LAUNCH_EX(NAME)                                                                        \
  CW_WRAP(Status, NAME, (const cudaLaunchConfig_t* at, const void* kernel, void** arguments)) {        \
    const auto start = [&] { return CW_REAL(NAME)(at, kernel, arguments); };                           \
    if (at == nullptr) return start();                                                                 \
    return launch(stub_of(kernel), at->gridDim, at->blockDim, arguments, at->dynamicSmemBytes, start); \
  }

CW_WRAP_LAUNCH(cudaLaunchKernel, size_t)
CW_WRAP_LAUNCH(cudaLaunchCooperativeKernel, size_t)
CW_WRAP_LAUNCH_EX(cudaLaunchKernelExC)
CW_WRAP_HOST_ALLOC(cudaHostAlloc)
CW_WRAP_FREE(cudaFreeHost)

CW_WRAP(Status, cudaMallocHost, (void** start, size_t size)) {
  return allocated_on_host(__real_cudaMallocHost(start, size), start, size);
}

// What --default-stream per-thread makes of the names.
CW_WRAP_LAUNCH(cudaLaunchKernel_ptsz, size_t)
CW_WRAP_LAUNCH(cudaLaunchCooperativeKernel_ptsz, size_t)
CW_WRAP_LAUNCH_EX(cudaLaunchKernelExC_ptsz)
CW_WRAP_CAPTURE(cudaStreamBeginCapture_ptsz, cudaStreamEndCapture_ptsz)
CW_WRAP_CAPTURE_TO_GRAPH(cudaStreamBeginCaptureToGraph_ptsz)
CW_WRAP_POOLS(cudaMallocAsync_ptsz, cudaMallocFromPoolAsync_ptsz, cudaFreeAsync_ptsz)
