// Copies that the threads of a cooperative group share.
#pragma once

#if defined(__cplusplus) && defined(__CUDACC__)

#include "../cooperative_groups.h"
#include "../cuda_pipeline_primitives.h"

namespace cooperative_groups {

template <class Group, class Element, class Size>
__device__ void memcpy_async(const Group& group, Element* dst, const Element* src, const Size& bytes);

template <class Group, class Element, class DstCount, class SrcCount>
__device__ void memcpy_async(const Group& group, Element* dst, const DstCount& dstCount, const Element* src,
                             const SrcCount& srcCount);

template <class Group>
__device__ void wait(const Group& group);

template <unsigned Stages, class Group>
__device__ void wait_prior(const Group& group);

}  // namespace cooperative_groups

#endif
