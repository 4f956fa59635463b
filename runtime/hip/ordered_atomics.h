// nvcc's __nv_atomic_* built-ins, which take a memory order and one of HIP's scopes.
#pragma once

#ifdef __HIPCC__
#include <hip/hip_runtime.h>

#include <type_traits>

#define CW_VALUE std::remove_cv_t<Object>
#define CW_ORDERED(RESULT, NAME, ...)                                                             \
  template <class Object>                                                                         \
  __device__ __forceinline__ RESULT __nv_atomic_##NAME(Object* address, ##__VA_ARGS__, int order, \
                                                       int scope = __HIP_MEMORY_SCOPE_SYSTEM)

CW_ORDERED(CW_VALUE, load_n) { return __hip_atomic_load(address, order, scope); }
CW_ORDERED(void, load, CW_VALUE* result) { *result = __hip_atomic_load(address, order, scope); }
CW_ORDERED(void, store_n, CW_VALUE value) { __hip_atomic_store(address, value, order, scope); }
CW_ORDERED(void, store, CW_VALUE* value) { __hip_atomic_store(address, *value, order, scope); }

CW_ORDERED(CW_VALUE, exchange_n, CW_VALUE value) {
  return __hip_atomic_exchange(address, value, order, scope);
}

CW_ORDERED(void, exchange, CW_VALUE* value, CW_VALUE* result) {
  *result = __hip_atomic_exchange(address, *value, order, scope);
}

CW_ORDERED(bool, compare_exchange_n, CW_VALUE* expected, CW_VALUE value, bool /*weak*/, int success_order) {
  return __hip_atomic_compare_exchange_strong(address, expected, value, success_order, order, scope);
}

CW_ORDERED(bool, compare_exchange, CW_VALUE* expected, CW_VALUE* value, bool /*weak*/, int success_order) {
  return __hip_atomic_compare_exchange_strong(address, expected, *value, success_order, order, scope);
}

#define CW_ORDERED_UPDATE(NAME)                                     \
  CW_ORDERED(CW_VALUE, fetch_##NAME, CW_VALUE value) {              \
    return __hip_atomic_fetch_##NAME(address, value, order, scope); \
  }                                                                 \
  CW_ORDERED(void, NAME, CW_VALUE value) { __hip_atomic_fetch_##NAME(address, value, order, scope); }
CW_ORDERED_UPDATE(add)
CW_ORDERED_UPDATE(sub)
CW_ORDERED_UPDATE(min)
CW_ORDERED_UPDATE(max)
CW_ORDERED_UPDATE(and)
CW_ORDERED_UPDATE(or)
CW_ORDERED_UPDATE(xor)

// HIP's fences are sequentially consistent, which serves every order.
__device__ __forceinline__ void __nv_atomic_thread_fence(int /*order*/,
                                                         int scope = __HIP_MEMORY_SCOPE_SYSTEM) {
  if (scope == __HIP_MEMORY_SCOPE_SYSTEM) {
    __threadfence_system();
  } else if (scope == __HIP_MEMORY_SCOPE_AGENT) {
    __threadfence();
  } else {
    __threadfence_block();
  }
}

#undef CW_VALUE
#undef CW_ORDERED
#undef CW_ORDERED_UPDATE
#endif
