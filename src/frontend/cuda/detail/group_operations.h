// The operations that the reductions and scans of cooperative groups combine values with.
#pragma once

#include "../cooperative_groups.h"

#define __CW_OPERATION(name)                             \
  template <class Value>                                 \
  struct name {                                          \
    __device__ Value operator()(Value a, Value b) const; \
  };

namespace cooperative_groups {

__CW_OPERATION(plus)
__CW_OPERATION(less)
__CW_OPERATION(greater)
__CW_OPERATION(bit_and)
__CW_OPERATION(bit_or)
__CW_OPERATION(bit_xor)

}  // namespace cooperative_groups

#undef __CW_OPERATION
