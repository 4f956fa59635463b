// Copies and fills of one, two or three dimensions.
#pragma once

#include "stream.hpp"

namespace crosswarp::simulator {

/// One end of a transfer.
struct Rows {
  Rows(const void* first, std::size_t row_pitch, std::size_t rows_per_slice = 0)
      : start(static_cast<char*>(const_cast<void*>(first))),
        pitch(row_pitch),
        slice_pitch(row_pitch * rows_per_slice) {}

  [[nodiscard]] char* row(std::size_t y, std::size_t z) const { return start + y * pitch + z * slice_pitch; }

  char* start;
  std::size_t pitch;
  std::size_t slice_pitch;
};

// Each fails on what HIP rejects. Widths are in bytes.
Work copy_work(const Rows& to, const Rows& from, hipExtent size, hipMemcpyKind kind);
Work copy_work(void* to, const void* from, std::size_t size, hipMemcpyKind kind);
Work copy_work(const hipMemcpy3DParms& copy);
Work fill_work(const Rows& to, hipExtent size, unsigned value, std::size_t value_size = 1);

/// Where `size` bytes at an offset in a device variable are.
char* symbol_range(const void* symbol, std::size_t offset, std::size_t size);

}  // namespace crosswarp::simulator

/// Defines NAME, which waits, and NAMEAsync, which also takes a stream. The parameters follow the work.
#define CW_DEFINE_TRANSFER(name, work, ...)                 \
  hipError_t name(__VA_ARGS__) {                            \
    return api([&] { submit_and_wait(work); });             \
  }                                                         \
  hipError_t name##Async(__VA_ARGS__, hipStream_t stream) { \
    return api([&] { submit(stream, work); });              \
  }
