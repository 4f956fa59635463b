// The recorder's hooks for a HIP port, on AMD's GPUs and in the simulator. recorder.cmake links them.
#include <hip/hip_runtime_api.h>

#define CW_PLATFORM "HIP"
#define CW_API(NAME) hip##NAME
using DeviceProperties = hipDeviceProp_t;
#include "wrappers.h"

#ifdef CW_SIMULATOR
extern "C" const size_t* __cw_sim_argument_sizes(const void* stub, size_t* count);
#else
#include "code_object.h"
#endif

namespace cw::recorder {
namespace {

const void* stub_of(const void* kernel) { return kernel; }

#ifdef CW_SIMULATOR
void add_device_code(const char* /*bundle*/) {}

std::vector<size_t> argument_sizes(const void* stub, const std::string& /*name*/) {
  size_t count = 0;
  const size_t* sizes = __cw_sim_argument_sizes(stub, &count);
  return {sizes, sizes + count};
}
#else
SizesByKernel& sizes_by_kernel() {
  static auto* const sizes = new SizesByKernel;
  return *sizes;
}

void add_device_code(const char* bundle) {
  const std::lock_guard lock(program().mutex);
  read_bundle(bundle, sizes_by_kernel());
}

std::vector<size_t> argument_sizes(const void* /*stub*/, const std::string& name) {
  return sizes_by_kernel()[name];
}
#endif

}  // namespace

/// As Clang lays it out.
struct FatBinary {
  int magic;
  int version;
  const char* bundle;
};

}  // namespace cw::recorder

CW_HOOK Status cw_recorder_configure(dim3 grid, dim3 block, size_t shared_bytes, Stream stream,
                                     const char* file, unsigned line) {
  const Status status = __hipPushCallConfiguration(grid, block, shared_bytes, stream);
  if (status == success && is_recording()) pending_sites().push_back({file, line});
  return status;
}

CW_WRAP(void*, __hipRegisterFatBinary, (const FatBinary* binary)) {
  if (is_recording()) add_device_code(binary->bundle);
  return __real___hipRegisterFatBinary(binary);
}

CW_WRAP(void, __hipRegisterFunction,
        (void* module, const void* stub, char* function, const char* name, int most_threads, void* thread,
         void* block, void* block_size, void* grid_size, int* warp_size)) {
  add_kernel(stub, name);
  __real___hipRegisterFunction(module, stub, function, name, most_threads, thread, block, block_size,
                               grid_size, warp_size);
}

CW_WRAP(void, __hipRegisterVar,
        (void* module, void* symbol, char* on_device, const char* name, int is_extern, size_t size,
         int is_constant, int is_global)) {
  add_symbol(symbol, name, size);
  __real___hipRegisterVar(module, symbol, on_device, name, is_extern, size, is_constant, is_global);
}

CW_WRAP(void, __hipRegisterManagedVar,
        (void* module, void** address, void* initial, const char* name, size_t size, unsigned alignment)) {
  add_symbol(address, name, size, address);
  __real___hipRegisterManagedVar(module, address, initial, name, size, alignment);
}

CW_WRAP_LAUNCH(hipLaunchKernel, size_t)
CW_WRAP_LAUNCH(hipLaunchCooperativeKernel, unsigned)
CW_WRAP_HOST_ALLOC(hipHostMalloc)
CW_WRAP_FREE(hipHostFree)

#ifndef CW_SIMULATOR
// What HIP_API_PER_THREAD_DEFAULT_STREAM makes of the names.
CW_WRAP_LAUNCH(hipLaunchKernel_spt, size_t)
CW_WRAP_LAUNCH(hipLaunchCooperativeKernel_spt, unsigned)
CW_WRAP_CAPTURE(hipStreamBeginCapture_spt, hipStreamEndCapture_spt)
#endif
