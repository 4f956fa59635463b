// nvcc's __nv_atomic_* built-ins, which take a memory order and a scope.
#pragma once

#include "ordering.h"

#ifndef CW_LOWERING
enum {
  __NV_ATOMIC_RELAXED,
  __NV_ATOMIC_CONSUME,
  __NV_ATOMIC_ACQUIRE,
  __NV_ATOMIC_RELEASE,
  __NV_ATOMIC_ACQ_REL,
  __NV_ATOMIC_SEQ_CST
};
enum {
  __NV_THREAD_SCOPE_THREAD,
  __NV_THREAD_SCOPE_BLOCK,
  __NV_THREAD_SCOPE_CLUSTER,
  __NV_THREAD_SCOPE_DEVICE,
  __NV_THREAD_SCOPE_SYSTEM
};
#endif

namespace crosswarp {
namespace atomics {

CW_DEVICE Scope scope_numbered(int scope) {
  return scope <= __NV_THREAD_SCOPE_BLOCK    ? Scope::block
         : scope <= __NV_THREAD_SCOPE_DEVICE ? Scope::device
                                             : Scope::system;
}

}  // namespace atomics
}  // namespace crosswarp

#ifdef CW_LOWERING
#define CW_VALUE __remove_cv(T)
#else
#define CW_VALUE std::remove_cv_t<T>
#endif
#define CW_ORDERED(RESULT, NAME, ...)                                       \
  template <class T>                                                        \
  CW_DEVICE RESULT __nv_atomic_##NAME(T* address, ##__VA_ARGS__, int order, \
                                      int scope CW_OR(__NV_THREAD_SCOPE_SYSTEM))
#define CW_OBJECT(ORDER)                                                             \
  crosswarp::atomics::Ordered<CW_VALUE> {                                            \
    const_cast<CW_VALUE*>(address), ORDER, crosswarp::atomics::scope_numbered(scope) \
  }

CW_ORDERED(CW_VALUE, load_n) { return CW_OBJECT(order).load(); }
CW_ORDERED(void, load, CW_VALUE* result) { *result = CW_OBJECT(order).load(); }
CW_ORDERED(void, store_n, CW_VALUE value) { CW_OBJECT(order).store(value); }
CW_ORDERED(void, store, CW_VALUE* value) { CW_OBJECT(order).store(*value); }
CW_ORDERED(CW_VALUE, exchange_n, CW_VALUE value) { return CW_OBJECT(order).exchange(value); }
CW_ORDERED(void, exchange, CW_VALUE* value, CW_VALUE* result) { *result = CW_OBJECT(order).exchange(*value); }

CW_ORDERED(bool, compare_exchange_n, CW_VALUE* expected, CW_VALUE value, bool /*weak*/, int success_order) {
  return CW_OBJECT(crosswarp::atomics::stronger(success_order, order)).compare_exchange(*expected, value);
}

CW_ORDERED(bool, compare_exchange, CW_VALUE* expected, CW_VALUE* value, bool weak, int success_order) {
  return __nv_atomic_compare_exchange_n(address, expected, *value, weak, success_order, order, scope);
}

#define CW_ORDERED_UPDATE(NAME)                                                                       \
  CW_ORDERED(CW_VALUE, fetch_##NAME, CW_VALUE value) { return CW_OBJECT(order).fetch_##NAME(value); } \
  CW_ORDERED(void, NAME, CW_VALUE value) { CW_OBJECT(order).fetch_##NAME(value); }
CW_ORDERED_UPDATE(add)
CW_ORDERED_UPDATE(sub)
CW_ORDERED_UPDATE(min)
CW_ORDERED_UPDATE(max)
CW_ORDERED_UPDATE(and)
CW_ORDERED_UPDATE(or)
CW_ORDERED_UPDATE(xor)

CW_DEVICE_API void __nv_atomic_thread_fence(int order, int scope CW_OR(__NV_THREAD_SCOPE_SYSTEM)) {
  if (order != __NV_ATOMIC_RELAXED) crosswarp::atomics::fence(crosswarp::atomics::scope_numbered(scope));
}

#undef CW_VALUE
#undef CW_ORDERED
#undef CW_OBJECT
#undef CW_ORDERED_UPDATE
