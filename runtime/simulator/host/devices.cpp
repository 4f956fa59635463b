// Choosing and setting up the device, and its contexts, which are all the same one.
#include "memory.hpp"

struct ihipCtx_t {};

namespace {

struct Settings {
  unsigned flags = 0;
  hipFuncCache_t cache = hipFuncCachePreferNone;
  hipSharedMemConfig banks = hipSharedMemBankSizeFourByte;
  std::size_t stack_bytes = 1024;
  std::size_t printf_bytes = std::size_t{1} << 20;
};

ihipCtx_t primary_context;
thread_local int pushed_contexts = 0;

std::size_t& limit_of(hipLimit_t limit) {
  if (limit == hipLimitStackSize) return global<Settings>().stack_bytes;
  if (limit == hipLimitPrintfFifoSize) return global<Settings>().printf_bytes;
  require(limit == hipLimitMallocHeapSize, hipErrorUnsupportedLimit);
  return device_heap_limit();
}

template <class Value>
hipError_t answer(Value* result, Value value, int device = 0) {
  return api([&] {
    require_device(device);
    required(result) = value;
  });
}

void require_context(hipCtx_t context) { require(context == &primary_context, hipErrorInvalidContext); }

}  // namespace

hipError_t hipInit(unsigned flags) {
  return api([&] { require(flags == 0); });
}
hipError_t hipDriverGetVersion(int* version) { return answer(version, HIP_VERSION); }
hipError_t hipRuntimeGetVersion(int* version) { return answer(version, HIP_VERSION); }
hipError_t hipGetDeviceCount(int* count) { return answer(count, 1); }
hipError_t hipGetDevice(int* device) { return answer(device, 0); }
hipError_t hipDeviceGet(hipDevice_t* device, int ordinal) { return answer(device, 0, ordinal); }
hipError_t hipChooseDevice(int* device, const hipDeviceProp_t* /*wanted*/) { return answer(device, 0); }
hipError_t hipSetDevice(int device) {
  return api([&] { require_device(device); });
}
hipError_t hipDeviceSynchronize() {
  return api([] { synchronize(); });
}

hipError_t hipDeviceReset() {
  clear_failure();
  return api([] {
    synchronize();
    release_all();
    global<Settings>() = {};
  });
}

hipError_t hipGetDeviceFlags(unsigned* flags) { return answer(flags, global<Settings>().flags); }
hipError_t hipDeviceGetCacheConfig(hipFuncCache_t* cache) { return answer(cache, global<Settings>().cache); }
hipError_t hipDeviceGetSharedMemConfig(hipSharedMemConfig* banks) {
  return answer(banks, global<Settings>().banks);
}
hipError_t hipDeviceSetCacheConfig(hipFuncCache_t cache) { return answer(&global<Settings>().cache, cache); }
hipError_t hipDeviceSetSharedMemConfig(hipSharedMemConfig banks) {
  return answer(&global<Settings>().banks, banks);
}

hipError_t hipSetDeviceFlags(unsigned flags) {
  return api([&] {
    require((flags & ~(hipDeviceScheduleMask | hipDeviceMapHost | hipDeviceLmemResizeToMax)) == 0);
    global<Settings>().flags = flags;
  });
}

hipError_t hipDeviceGetLimit(size_t* value, hipLimit_t limit) {
  return api([&] { required(value) = limit_of(limit); });
}

hipError_t hipDeviceSetLimit(hipLimit_t limit, size_t value) {
  return api([&] {
    require(limit != hipLimitStackSize || value <= lane_stack_bytes);
    limit_of(limit) = value;
  });
}

// A device is not its own peer.
hipError_t hipDeviceCanAccessPeer(int* can, int device, int peer) { return answer(can, 0, device | peer); }
hipError_t hipDeviceEnablePeerAccess(int /*peer*/, unsigned /*flags*/) {
  return api([] { fail(hipErrorInvalidDevice); });
}
hipError_t hipDeviceDisablePeerAccess(int peer) { return hipDeviceEnablePeerAccess(peer, 0); }
hipError_t hipDeviceGetP2PAttribute(int* /*value*/, hipDeviceP2PAttr /*attribute*/, int /*device*/,
                                    int peer) {
  return hipDeviceEnablePeerAccess(peer, 0);
}

// HIP has no profiler behind these.
hipError_t hipProfilerStart() {
  return api([] { fail(hipErrorNotSupported); });
}
hipError_t hipProfilerStop() {
  return api([] { fail(hipErrorNotSupported); });
}

hipError_t hipCtxCreate(hipCtx_t* context, unsigned /*flags*/, hipDevice_t device) {
  return api([&] {
    require_device(device);
    required(context) = &primary_context;
    ++pushed_contexts;
  });
}

hipError_t hipCtxPushCurrent(hipCtx_t context) {
  return api([&] {
    require_context(context);
    ++pushed_contexts;
  });
}

hipError_t hipCtxPopCurrent(hipCtx_t* context) {
  return api([&] {
    require(pushed_contexts > 0, hipErrorInvalidContext);
    --pushed_contexts;
    if (context != nullptr) *context = &primary_context;
  });
}

hipError_t hipCtxSetCurrent(hipCtx_t context) {
  return api([&] {
    if (context != nullptr) require_context(context);
    pushed_contexts = context != nullptr ? std::max(pushed_contexts, 1) : std::max(pushed_contexts - 1, 0);
  });
}

hipError_t hipCtxDestroy(hipCtx_t context) {
  return api([&] { require_context(context); });
}
hipError_t hipCtxGetCurrent(hipCtx_t* context) { return answer(context, &primary_context); }
hipError_t hipCtxGetDevice(hipDevice_t* device) { return answer(device, 0); }
hipError_t hipDevicePrimaryCtxRetain(hipCtx_t* context, hipDevice_t device) {
  return answer(context, &primary_context, device);
}
hipError_t hipDevicePrimaryCtxRelease(hipDevice_t device) { return hipSetDevice(device); }
hipError_t hipDevicePrimaryCtxReset(hipDevice_t device) { return hipSetDevice(device); }

hipError_t hipDevicePrimaryCtxGetState(hipDevice_t device, unsigned* flags, int* is_active) {
  return api([&] {
    require_device(device);
    required(flags) = global<Settings>().flags;
    required(is_active) = 1;
  });
}

// HIP declares these, and answers that it does not support them.
hipError_t hipCtxSynchronize() {
  return api([] { fail(hipErrorNotSupported); });
}
hipError_t hipCtxGetFlags(unsigned* /*flags*/) {
  return api([] { fail(hipErrorNotSupported); });
}
