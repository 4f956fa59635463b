// What CUDA text needs once it is mended for Clang.
#pragma once

/// A __shared__ variable of the type name_type, whose constructor does not run.
#define CW_SHARED(name)                                                            \
  alignas(name##_type) __shared__ unsigned char name##_bytes[sizeof(name##_type)]; \
  name##_type& name = reinterpret_cast<name##_type&>(name##_bytes)
