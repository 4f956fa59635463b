// CUDA's asynchronous copies within a kernel. Here a copy is complete when its call returns, which they
// allow.
#pragma once

#include <cstddef>
#include <cstdint>

#include "primitives.h"

namespace crosswarp {

// A count of bytes, with the promise that it and both pointers are multiples of the alignment.
template <std::size_t Alignment>
struct aligned_size_t {
  static constexpr std::size_t align = Alignment;
  std::size_t value;

  CW_HOST_DEVICE explicit constexpr aligned_size_t(std::size_t bytes) : value(bytes) {}
  CW_HOST_DEVICE constexpr operator std::size_t() const { return value; }
};

template <std::size_t Size>
struct __attribute__((may_alias, aligned(Size))) CopiedBytes {
  unsigned char byte[Size];
};

template <class Unit>
CW_DEVICE void copy_units(void* to, const void* from, std::size_t bytes, std::size_t rank,
                          std::size_t threads) {
  for (std::size_t i = rank; i < bytes / sizeof(Unit); i += threads) {
    static_cast<Unit*>(to)[i] = static_cast<const Unit*>(from)[i];
  }
}

// Copies one thread's share of the bytes, in the widest units that their alignment allows.
CW_DEVICE void copy_share(void* to, const void* from, std::size_t bytes, std::size_t rank = 0,
                          std::size_t threads = 1) {
  const std::size_t low_bits =
      reinterpret_cast<std::uintptr_t>(to) | reinterpret_cast<std::uintptr_t>(from) | bytes;
  if (low_bits % 16 == 0) return copy_units<CopiedBytes<16>>(to, from, bytes, rank, threads);
  if (low_bits % 4 == 0) return copy_units<CopiedBytes<4>>(to, from, bytes, rank, threads);
  copy_units<unsigned char>(to, from, bytes, rank, threads);
}

}  // namespace crosswarp
