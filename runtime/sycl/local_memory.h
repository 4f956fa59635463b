// CUDA's shared memory is SYCL's local memory.
#pragma once

#ifdef SYCL_LANGUAGE_VERSION  // host files may include a header that has kernels

#include <sycl/ext/oneapi/work_group_scratch_memory.hpp>
#include <sycl/ext/oneapi/work_group_static.hpp>
#include <sycl/sycl.hpp>

#include "bytes.h"

namespace cw {

template <class T, size_t Alignment = 1, class Place>
T& local_memory(Place /*unique*/) {
  // NVIDIA's compiler gives an array this alignment if it is read in vectors, and programs rely on that.
  constexpr size_t least = sizeof(T) >= 16 ? 16 : 1;
  sycl::ext::oneapi::experimental::work_group_static<Bytes<T, (Alignment > least ? Alignment : least)>>
      storage;
  return *reinterpret_cast<T*>(&storage);
}

/// The object in local memory that a variable outside any function stands for.
template <auto& Variable>
auto& in_local_memory() {
  return local_memory<std::remove_reference_t<decltype(Variable)>, 16>([] {});
}

/// The memory whose size the launch gave. `T` is an array of unknown bound.
template <class T>
T& dynamic_local_memory() {
  return *static_cast<T*>(sycl::ext::oneapi::experimental::get_work_group_scratch_memory());
}

/// What `alignas` would make of a type or a number.
template <class T>
constexpr size_t alignment() {
  return alignof(T);
}

template <size_t Alignment>
constexpr size_t alignment() {
  return Alignment;
}

}  // namespace cw

/// CW_LOCAL(TYPE [, ALIGNMENT]) is one object for each work-group, however often the function is called. It
/// is not initialised.
#define CW_LOCAL(...) cw::local_memory<__VA_ARGS__>([] {})

#endif
