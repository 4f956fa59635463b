// SYCL leaves a sub-group function undefined unless the whole sub-group reaches it, and some devices need the
// whole work-group to. CUDA programs rely on more, so a device has to show what it does.
#pragma once

#ifdef SYCL_LANGUAGE_VERSION

#include <sycl/sycl.hpp>

namespace cw {

template <class Unused>
struct WarpProbe {
  static constexpr unsigned threads = 128;

  unsigned* is_right;

  [[sycl::reqd_sub_group_size(32)]] void operator()(sycl::nd_item<1> item) const {
    const sycl::sub_group warp = item.get_sub_group();
    const unsigned thread = item.get_local_id(0);
    const unsigned lane = thread % 32;
    // It starts as zero, and the compiler cannot know that.
    unsigned value = thread + is_right[thread];
    bool right = warp.get_local_linear_id() == lane;

    sycl::group_barrier(item.get_group());
    if (thread < 32) {
      // One warp of the block.
      for (unsigned bit = 16; bit > 0; bit /= 2) value += sycl::select_from_group(warp, value, lane ^ bit);
      right &= value == 31 * 32 / 2;
    } else if (thread >= 64) {
      // A loop that two warps leave at different times.
      const unsigned rounds = value / 32;
      for (unsigned round = 0; round < rounds; ++round)
        value = sycl::select_from_group(warp, value, (lane + 1) % 32);
      right &= value == thread - lane + (lane + rounds) % 32;
    } else if (lane % 2 == 0) {
      // Two parts of one warp.
      right &= sycl::select_from_group(warp, value, 4) == 36;
    } else {
      unsigned votes = 0;
      sycl::ext::oneapi::group_ballot(warp, (value & 2) != 0).extract_bits(votes);
      right &= (votes & 0xaaaaaaaa) == 0x88888888;
    }
    sycl::group_barrier(item.get_group());
    is_right[thread] = right;
  }
};

template <class Unused>
bool warps_work(sycl::queue& queue) {
  constexpr unsigned threads = WarpProbe<Unused>::threads;
  unsigned is_right[threads] = {};
  unsigned* on_device = sycl::malloc_device<unsigned>(threads, queue);
  queue.copy(is_right, on_device, threads);
  queue.parallel_for(sycl::nd_range<1>(threads, threads), WarpProbe<Unused>{on_device});
  queue.copy(on_device, is_right, threads).wait_and_throw();
  sycl::free(on_device, queue);
  return std::count(is_right, is_right + threads, 1U) == threads;
}

}  // namespace cw

#endif
