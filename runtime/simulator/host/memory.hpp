// The ranges of memory that the device knows.
#pragma once

#include "api.hpp"

namespace crosswarp::simulator {

constexpr std::size_t device_memory_bytes = std::size_t{8} << 30;
constexpr std::size_t pitch_alignment = 256;

enum class Storage : std::uint8_t { device, managed, pinned, registered, variable, managed_variable };

struct Allocation {
  char* address = nullptr;
  std::size_t size = 0;
  Storage storage = Storage::device;
  unsigned flags = 0;
  hipMemPool_t pool = nullptr;

  [[nodiscard]] bool is_on_host() const {
    return storage == Storage::pinned || storage == Storage::registered;
  }
  [[nodiscard]] bool is_managed() const {
    return storage == Storage::managed || storage == Storage::managed_variable;
  }
};

/// Zeroed memory; null if the size is zero.
void* allocate(std::size_t size, Storage storage, unsigned flags = 0, hipMemPool_t pool = nullptr);

/// Frees what allocate returned.
void release(void* address);
void release_all();

void return_to_pool(hipMemPool_t pool, std::size_t size);

/// Makes memory known that belongs to someone else.
void adopt(const Allocation& allocation);

/// The allocation that holds the address; null for ordinary host memory.
const Allocation* find_allocation(const void* address);

/// Fails if the range runs out of the allocation that it starts in, or, with `on_device`, starts in none.
void require_range(const void* address, std::size_t size, bool on_device);

/// The storage of a __device__, __constant__ or __managed__ variable, given its address in host code.
Region symbol_storage(const void* symbol);

}  // namespace crosswarp::simulator
