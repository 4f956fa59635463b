// What nvcc gives the host's side of a .cu file, beside the runtime API.
#pragma once

#include "../portable/implied.h"
#include "nvcc_version.h"

// CW_CUDA_ARCH is never defined: device code is in files of its own.

/// Stops the build if a type that kernels take no longer has the size and alignment that it has on the
/// device.
#define CW_CHECK_LAYOUT(size, alignment, ...)                                         \
  static_assert(sizeof(__VA_ARGS__) == (size) && alignof(__VA_ARGS__) == (alignment), \
                "The device has another " #__VA_ARGS__)

// The rest lets device code compile where host code mentions it. It never runs here.
const uint3 threadIdx = {};
const uint3 blockIdx = {};
const dim3 blockDim;
const dim3 gridDim;

/// An extern __shared__ array.
#define CW_UNDEFINED __attribute__((weak))

/// A __shared__ variable of the type name_type, whose constructor does not run.
#define CW_SHARED(name)                                                        \
  alignas(name##_type) static unsigned char name##_bytes[sizeof(name##_type)]; \
  name##_type& name = reinterpret_cast<name##_type&>(name##_bytes)
