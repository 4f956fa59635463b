#pragma once

#include <stddef.h>

namespace cw {

/// Room for a T that SYCL may copy and need not construct, whatever T's own constructors do.
template <class T, size_t Alignment = 1>
struct Bytes {
  alignas(T) alignas(Alignment) unsigned char bytes[sizeof(T)];
};

}  // namespace cw
