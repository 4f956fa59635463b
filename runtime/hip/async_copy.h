// CUDA's asynchronous copies within a kernel. Here a copy is complete when its call returns, which they
// allow.
#pragma once

#include <hip/hip_runtime.h>

#include <cstddef>
#include <cstdint>

namespace crosswarp {

// A count of bytes, with the promise that it and both pointers are multiples of the alignment.
template <std::size_t Alignment>
struct aligned_size_t {
  static constexpr std::size_t align = Alignment;
  std::size_t value;

  __host__ __device__ explicit constexpr aligned_size_t(std::size_t bytes) : value(bytes) {}
  __host__ __device__ constexpr operator std::size_t() const { return value; }
};

// Copies one thread's share of the bytes, in the widest units that their alignment allows.
template <std::size_t Unit = 16>
__device__ __forceinline__ void copy_share(void* to, const void* from, std::size_t bytes,
                                           std::size_t rank = 0, std::size_t threads = 1) {
  if ((reinterpret_cast<std::uintptr_t>(to) | reinterpret_cast<std::uintptr_t>(from) | bytes) % Unit != 0) {
    return copy_share<(Unit + 3) / 4>(to, from, bytes, rank, threads);
  }
  for (std::size_t offset = rank * Unit; offset < bytes; offset += threads * Unit) {
    __builtin_memcpy(__builtin_assume_aligned(static_cast<char*>(to) + offset, Unit),
                     __builtin_assume_aligned(static_cast<const char*>(from) + offset, Unit), Unit);
  }
}

}  // namespace crosswarp
