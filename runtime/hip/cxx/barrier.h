// libcu++'s barrier, at which arriving and waiting are separate steps.
#pragma once

#include <hip/hip_runtime.h>

#include <new>

#include "../portable/async_copy.h"
#include "atomic.h"

namespace crosswarp {
namespace cxx {

struct NoCompletion {
  __host__ __device__ void operator()() const {}
};

template <thread_scope Scope = thread_scope_system, class Completion = NoCompletion>
class barrier {
 public:
  // The number of the phase in which a thread arrived.
  using arrival_token = std::uint64_t;

  barrier() = default;
  __host__ __device__ barrier(std::ptrdiff_t expected, Completion completion = Completion())
      : expected_(expected), pending_(expected), phase_(0), completion_(completion) {}

  __host__ __device__ friend void init(barrier* target, std::ptrdiff_t expected) {
    new (target) barrier(expected);
  }

  __host__ __device__ friend void init(barrier* target, std::ptrdiff_t expected, Completion completion) {
    new (target) barrier(expected, completion);
  }

  __host__ __device__ static constexpr std::ptrdiff_t max() { return (1 << 20) - 1; }

  __host__ __device__ arrival_token arrive(std::ptrdiff_t count = 1) {
    const unsigned phase = phase_.load(std::memory_order_relaxed);
    if (pending_.fetch_sub(count, std::memory_order_acq_rel) == count) {
      completion_();
      pending_.store(expected_.load(std::memory_order_relaxed), std::memory_order_relaxed);
      phase_.store(phase + 1, std::memory_order_release);
    }
#ifdef __HIP_DEVICE_COMPILE__
    // The last lane to arrive must end the phase before the rest of its wavefront starts to wait for that.
    __builtin_amdgcn_wave_barrier();
#endif
    return phase;
  }

  __host__ __device__ void wait(arrival_token&& phase) const {
    phase_.wait(phase, std::memory_order_acquire);
  }
  __host__ __device__ void arrive_and_wait() { wait(arrive()); }

  __host__ __device__ void wait_parity(bool parity) const {
    while (phase_.load(std::memory_order_acquire) % 2 == parity) atomics::back_off();
  }

  __host__ __device__ void arrive_and_drop() {
    expected_.fetch_sub(1, std::memory_order_relaxed);
    arrive();
  }

 private:
  atomic<int, Scope> expected_, pending_;
  atomic<unsigned, Scope> phase_;
  Completion completion_;
};

// The copy is complete on return, so the barrier or pipeline that would track it is not needed.
template <class Tracker>
__device__ __forceinline__ void memcpy_async(void* to, const void* from, std::size_t bytes, Tracker&) {
  copy_share(to, from, bytes);
}

template <class Group, class Tracker>
__device__ __forceinline__ void memcpy_async(const Group& group, void* to, const void* from,
                                             std::size_t bytes, Tracker&) {
  copy_share(to, from, bytes, group.thread_rank(), group.size());
}

}  // namespace cxx
}  // namespace crosswarp
