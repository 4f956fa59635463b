// Copies that the threads of a group share out among themselves.
#pragma once

#include "../cooperative_groups.h"
#include "../pipeline_primitives.h"

namespace crosswarp {
namespace groups {

template <class Group, class Element>
CW_DEVICE void memcpy_async(const Group& group, Element* to, const Element* from, size_t bytes) {
  copy_share(to, from, bytes, group.thread_rank(), group.size());
}

template <class Group, class Element>
CW_DEVICE void memcpy_async(const Group& group, Element* to, size_t room, const Element* from, size_t count) {
  groups::memcpy_async(group, to, from, (room < count ? room : count) * sizeof(Element));
}

template <class Group>
CW_DEVICE void wait(const Group& group) {
  group.sync();
}

template <unsigned Stages, class Group>
CW_DEVICE void wait_prior(const Group& group) {
  group.sync();
}

}  // namespace groups
}  // namespace crosswarp
