// SYCL has no clock. Here time passes with each look at it, so that a loop that waits for it ends.
#pragma once

#include <time.h>

#include <sycl/sycl.hpp>

#include "bindings.h"

namespace cw {

template <class Count>
static sycl::ext::oneapi::experimental::device_global<Count> cycles;

/// To name this is to tell launches that the program has a device_global. It needs no value.
template <class Count>
static const bool has_cycles = (Bindings::instance().add([](backend::Device&) {}), true);

/// Stands for `clock()` in code that may run on a device.
template <class Count = long>
Count device_clock() {
  static_assert(instantiate(has_cycles<Count>));
#ifdef __SYCL_DEVICE_ONLY__
  constexpr Count cycles_per_reading = 32;
  using Counter = sycl::atomic_ref<Count, sycl::memory_order::relaxed, sycl::memory_scope::device>;
  return Counter(cycles<Count>.get()).fetch_add(cycles_per_reading);
#else
  return ::clock();
#endif
}

}  // namespace cw
