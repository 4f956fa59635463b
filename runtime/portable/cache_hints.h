// Loads and stores with cache hints. The hints through which programs see other blocks' stores are kept.
#pragma once

#include "read_only.h"
#include "volatile_access.h"

#define CW_HINTED_ACCESS(T)                                                              \
  CW_DEVICE_API T __ldca(const T* address) { return *address; }                          \
  CW_DEVICE_API T __ldcs(const T* address) { return *address; }                          \
  CW_DEVICE_API T __ldlu(const T* address) { return *address; }                          \
  CW_DEVICE_API T __ldcg(const T* address) { return crosswarp::load_volatile(address); } \
  CW_DEVICE_API T __ldcv(const T* address) { return crosswarp::load_volatile(address); } \
  CW_DEVICE_API void __stcg(T* address, T value) { *address = value; }                   \
  CW_DEVICE_API void __stcs(T* address, T value) { *address = value; }                   \
  CW_DEVICE_API void __stwb(T* address, T value) { *address = value; }                   \
  CW_DEVICE_API void __stwt(T* address, T value) { return crosswarp::store_volatile(address, value); }

CW_EACH_LOADED_TYPE(CW_HINTED_ACCESS)
