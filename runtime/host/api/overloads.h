// The API's C++ overloads: typed pointers, variables and kernels in place of their addresses.
#pragma once

#include <utility>

#include "devices.h"
#include "execution.h"
#include "memory.h"

namespace cw {

template <class T>
void** untyped(T** pointer) {
  return (void**)pointer;
}

template <class T>
const void* address_of(const T& object) {
  return (const void*)__builtin_addressof(object);
}

inline cwMemLocation location_of(int device) {
  if (device == cwCpuDeviceId) return {cwMemLocationTypeHost, 0};
  return {cwMemLocationTypeDevice, device};
}

void* allocate_managed_variable(size_t bytes, size_t alignment, const void* initial_value);

/// The storage of a __managed__ variable: `auto& fees = cw::managed<int[3]>({1, 4, 9});`
template <class T>
T& managed(const T& initial_value) {
  return *static_cast<T*>(allocate_managed_variable(sizeof(T), alignof(T), address_of(initial_value)));
}

template <class T>
T& managed() {
  return *static_cast<T*>(allocate_managed_variable(sizeof(T), alignof(T), nullptr));
}

}  // namespace cw

template <class T>
cwError_t cwMalloc(T** pointer, size_t bytes) {
  return cwMalloc(cw::untyped(pointer), bytes);
}
template <class T>
cwError_t cwMallocPitch(T** pointer, size_t* pitch, size_t width, size_t height) {
  return cwMallocPitch(cw::untyped(pointer), pitch, width, height);
}
template <class T>
cwError_t cwMallocManaged(T** pointer, size_t bytes, unsigned flags = cwMemAttachGlobal) {
  return cwMallocManaged(cw::untyped(pointer), bytes, flags);
}
template <class T>
cwError_t cwMallocHost(T** pointer, size_t bytes, unsigned flags = 0) {
  return cwHostAlloc(cw::untyped(pointer), bytes, flags);
}
template <class T>
cwError_t cwHostAlloc(T** pointer, size_t bytes, unsigned flags) {
  return cwHostAlloc(cw::untyped(pointer), bytes, flags);
}
template <class T>
cwError_t cwHostGetDevicePointer(T** on_device, void* on_host, unsigned flags) {
  return cwHostGetDevicePointer(cw::untyped(on_device), on_host, flags);
}
template <class T>
cwError_t cwMallocAsync(T** pointer, size_t bytes, cwStream_t stream) {
  return cwMallocAsync(cw::untyped(pointer), bytes, stream);
}
template <class T>
cwError_t cwMallocAsync(T** pointer, size_t bytes, cwMemPool_t pool, cwStream_t stream) {
  return cwMallocFromPoolAsync(cw::untyped(pointer), bytes, pool, stream);
}
template <class T>
cwError_t cwMallocFromPoolAsync(T** pointer, size_t bytes, cwMemPool_t pool, cwStream_t stream) {
  return cwMallocFromPoolAsync(cw::untyped(pointer), bytes, pool, stream);
}
template <class T>
cwError_t cwStreamAttachMemAsync(cwStream_t stream, T* pointer, size_t bytes = 0,
                                 unsigned flags = cwMemAttachSingle) {
  return cwStreamAttachMemAsync(stream, (void*)pointer, bytes, flags);
}
inline cwError_t cwEventCreate(cwEvent_t* event, unsigned flags) {
  return cwEventCreateWithFlags(event, flags);
}

// The signatures that these had before CUDA 13.
inline cwError_t cwMemAdvise(const void* pointer, size_t bytes, cwMemoryAdvise advice, int device) {
  return cwMemAdvise(pointer, bytes, advice, cw::location_of(device));
}
inline cwError_t cwMemPrefetchAsync(const void* pointer, size_t bytes, int device,
                                    cwStream_t stream = nullptr) {
  return cwMemPrefetchAsync(pointer, bytes, cw::location_of(device), 0, stream);
}

template <class T>
cwError_t cwGetSymbolAddress(void** on_device, const T& symbol) {
  return cwGetSymbolAddress(on_device, cw::address_of(symbol));
}
template <class T>
cwError_t cwGetSymbolSize(size_t* bytes, const T& symbol) {
  return cwGetSymbolSize(bytes, cw::address_of(symbol));
}
template <class T>
cwError_t cwMemcpyToSymbol(const T& symbol, const void* from, size_t bytes, size_t offset = 0,
                           cwMemcpyKind kind = cwMemcpyHostToDevice) {
  return cwMemcpyToSymbol(cw::address_of(symbol), from, bytes, offset, kind);
}
template <class T>
cwError_t cwMemcpyFromSymbol(void* to, const T& symbol, size_t bytes, size_t offset = 0,
                             cwMemcpyKind kind = cwMemcpyDeviceToHost) {
  return cwMemcpyFromSymbol(to, cw::address_of(symbol), bytes, offset, kind);
}
template <class T>
cwError_t cwMemcpyToSymbolAsync(const T& symbol, const void* from, size_t bytes, size_t offset = 0,
                                cwMemcpyKind kind = cwMemcpyHostToDevice, cwStream_t stream = nullptr) {
  return cwMemcpyToSymbolAsync(cw::address_of(symbol), from, bytes, offset, kind, stream);
}
template <class T>
cwError_t cwMemcpyFromSymbolAsync(void* to, const T& symbol, size_t bytes, size_t offset = 0,
                                  cwMemcpyKind kind = cwMemcpyDeviceToHost, cwStream_t stream = nullptr) {
  return cwMemcpyFromSymbolAsync(to, cw::address_of(symbol), bytes, offset, kind, stream);
}

template <class T>
cwError_t cwLaunchKernel(T* kernel, dim3 grid, dim3 block, void** arguments, size_t shared_bytes = 0,
                         cwStream_t stream = nullptr) {
  return cwLaunchKernel((const void*)kernel, grid, block, arguments, shared_bytes, stream);
}
template <class... Parameters, class... Arguments>
cwError_t cwLaunchKernelEx(const cwLaunchConfig_t* config, void (*kernel)(Parameters...),
                           Arguments&&... arguments) {
  const auto launch = [&](Parameters... converted) {
    void* addresses[] = {const_cast<void*>(cw::address_of(converted))..., nullptr};
    return cwLaunchKernelExC(config, (const void*)kernel, addresses);
  };
  return launch(std::forward<Arguments>(arguments)...);
}
template <class T>
cwError_t cwFuncGetAttributes(cwFuncAttributes* attributes, T* kernel) {
  return cwFuncGetAttributes(attributes, (const void*)kernel);
}
template <class T>
cwError_t cwFuncSetAttribute(T* kernel, cwFuncAttribute attribute, int value) {
  return cwFuncSetAttribute((const void*)kernel, attribute, value);
}
template <class T>
cwError_t cwFuncSetCacheConfig(T* kernel, cwFuncCache preference) {
  return cwFuncSetCacheConfig((const void*)kernel, preference);
}
template <class T>
cwError_t cwFuncSetSharedMemConfig(T* kernel, cwSharedMemConfig bank_size) {
  return cwFuncSetSharedMemConfig((const void*)kernel, bank_size);
}

template <class T>
cwError_t cwOccupancyMaxActiveBlocksPerMultiprocessor(int* blocks, T kernel, int threads,
                                                      size_t shared_bytes) {
  return cwOccupancyMaxActiveBlocksPerMultiprocessor(blocks, (const void*)kernel, threads, shared_bytes);
}
template <class T>
cwError_t cwOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(int* blocks, T kernel, int threads,
                                                               size_t shared_bytes, unsigned flags) {
  return cwOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(blocks, (const void*)kernel, threads,
                                                              shared_bytes, flags);
}
template <class T>
cwError_t cwOccupancyAvailableDynamicSMemPerBlock(size_t* bytes, T* kernel, int blocks, int threads) {
  return cwOccupancyAvailableDynamicSMemPerBlock(bytes, (const void*)kernel, blocks, threads);
}

namespace cw {

/// The block size that fills a multiprocessor best. `shared_bytes(context, threads)` is a block's need.
cwError_t best_block_size(int* least_blocks, int* threads, const void* kernel,
                          size_t (*shared_bytes)(void*, int), void* context, int most_threads);

}  // namespace cw

template <class Function, class T>
cwError_t cwOccupancyMaxPotentialBlockSizeVariableSMem(int* least_blocks, int* threads, T kernel,
                                                       Function shared_bytes, int most_threads = 0,
                                                       unsigned /*flags*/ = 0) {
  const auto call = [](void* function, int size) -> size_t {
    return (*static_cast<Function*>(function))(size);
  };
  return cw::best_block_size(least_blocks, threads, (const void*)kernel, call, &shared_bytes, most_threads);
}
template <class T>
cwError_t cwOccupancyMaxPotentialBlockSize(int* least_blocks, int* threads, T kernel, size_t shared_bytes = 0,
                                           int most_threads = 0, unsigned /*flags*/ = 0) {
  return cwOccupancyMaxPotentialBlockSizeVariableSMem(
      least_blocks, threads, kernel, [=](int) { return shared_bytes; }, most_threads);
}
