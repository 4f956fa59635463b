// Reductions over cooperative groups.
#pragma once

#if defined(__cplusplus) && defined(__CUDACC__)

#include "../detail/group_operations.h"

namespace cooperative_groups {

template <class Group, class Value, class Operation>
__device__ auto reduce(const Group& group, Value&& value, Operation&& op) -> decltype(op(value, value));

template <class Group, class Target, class Value, class Operation>
__device__ void reduce_update_async(const Group& group, Target&& target, Value&& value, Operation&& op);

template <class Group, class Target, class Value, class Operation>
__device__ void reduce_store_async(const Group& group, Target&& target, Value&& value, Operation&& op);

}  // namespace cooperative_groups

#endif
