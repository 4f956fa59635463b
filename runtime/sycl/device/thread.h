// A thread's place, and the barriers of its block.
#pragma once

#include "../clock.h"
#include "../item.h"

extern "C" SYCL_EXTERNAL void __assert_fail(const char*, const char*, unsigned, const char*) noexcept;

namespace cw {

inline unsigned thread_index(unsigned axis) { return this_item().get_local_id(2 - axis); }
inline unsigned block_index(unsigned axis) { return this_item().get_group(2 - axis); }
inline unsigned block_size(unsigned axis) { return this_item().get_local_range(2 - axis); }
inline unsigned grid_size(unsigned axis) { return this_item().get_group_range(2 - axis); }

inline void barrier() { sycl::group_barrier(this_item().get_group()); }

inline int barrier_count(bool predicate) {
  barrier();  // a reduction orders no memory
  return sycl::reduce_over_group(this_item().get_group(), int(predicate), sycl::plus<int>());
}

// A failed assertion is the only way to stop a kernel.
inline void trap() { __assert_fail("trap", __FILE__, __LINE__, __func__); }

template <class Count = long>
long long clock() {
  return device_clock<Count>();
}

}  // namespace cw
