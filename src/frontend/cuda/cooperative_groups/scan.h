// Scans over cooperative groups.
#pragma once

#if defined(__cplusplus) && defined(__CUDACC__)

#include "../detail/group_operations.h"

namespace cooperative_groups {

template <class Group, class Value, class Operation = plus<Value>>
__device__ Value inclusive_scan(const Group& group, Value value, Operation op = {});

template <class Group, class Value, class Operation = plus<Value>>
__device__ Value exclusive_scan(const Group& group, Value value, Operation op = {});

template <class Group, class Atomic, class Value, class Operation = plus<Value>>
__device__ Value inclusive_scan_update(const Group& group, Atomic&& target, Value value, Operation op = {});

template <class Group, class Atomic, class Value, class Operation = plus<Value>>
__device__ Value exclusive_scan_update(const Group& group, Atomic&& target, Value value, Operation op = {});

}  // namespace cooperative_groups

#endif
