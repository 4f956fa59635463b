// The portable library's ordered atomic operations, for host and device code.
#pragma once

#include "portable/ordering.h"

namespace crosswarp {
namespace atomics {

CW_HOST_DEVICE void fence(__attribute__((unused)) Scope scope) {
#ifdef __HIP_DEVICE_COMPILE__
  if (scope == Scope::block) __builtin_amdgcn_fence(__ATOMIC_SEQ_CST, "workgroup");
  if (scope == Scope::device) __builtin_amdgcn_fence(__ATOMIC_SEQ_CST, "agent");
  if (scope == Scope::system) __builtin_amdgcn_fence(__ATOMIC_SEQ_CST, "");
#else
  __atomic_thread_fence(__ATOMIC_SEQ_CST);
#endif
}

// Lets the calling lane's wavefront rest during a wait.
CW_HOST_DEVICE void back_off() {
#ifdef __HIP_DEVICE_COMPILE__
  __builtin_amdgcn_s_sleep(1);
#endif
}

template <class T>
struct Ordered {
  T* address;
  int order;
  Scope scope;

  CW_HOST_DEVICE T load() const { return __scoped_atomic_load_n(object(), order, reach()); }
  CW_HOST_DEVICE void store(T value) const { __scoped_atomic_store_n(object(), value, order, reach()); }
  CW_HOST_DEVICE T exchange(T value) const {
    return __scoped_atomic_exchange_n(object(), value, order, reach());
  }

  CW_HOST_DEVICE bool compare_exchange(T& expected, T desired) const {
    const int failure = order == __ATOMIC_ACQ_REL   ? __ATOMIC_ACQUIRE
                        : order == __ATOMIC_RELEASE ? __ATOMIC_RELAXED
                                                    : order;
    return __scoped_atomic_compare_exchange_n(object(), &expected, desired, false, order, failure, reach());
  }

#define CW_ORDERED(NAME) \
  CW_HOST_DEVICE T NAME(T value) const { return __scoped_atomic_##NAME(object(), value, order, reach()); }
  CW_ORDERED(fetch_add)
  CW_ORDERED(fetch_sub)
  CW_ORDERED(fetch_min)
  CW_ORDERED(fetch_max)
  CW_ORDERED(fetch_and)
  CW_ORDERED(fetch_or)
  CW_ORDERED(fetch_xor)
#undef CW_ORDERED

 private:
  using Aliased __attribute__((may_alias)) = T;
  CW_HOST_DEVICE Aliased* object() const { return address; }

  CW_HOST_DEVICE int reach() const {
    return scope == Scope::system   ? __MEMORY_SCOPE_SYSTEM
           : scope == Scope::device ? __MEMORY_SCOPE_DEVICE
                                    : __MEMORY_SCOPE_WRKGRP;
  }
};

}  // namespace atomics
}  // namespace crosswarp
