// Where a work-item is. CUDA's x, y and z are SYCL's dimensions 2, 1 and 0, so that threads keep their order.
#pragma once

#include <sycl/sycl.hpp>

namespace cw {

inline sycl::nd_item<3> native_item() { return sycl::ext::oneapi::this_work_item::get_nd_item<3>(); }

#ifdef CW_FLAT_BLOCKS
// A warp runs on across the rows of a block, and a sub-group need not. A kernel for which that matters gets a
// work-group of one row, and the block's shape as the offset of its nd_range. This class answers for the
// block.
class block_item {
 public:
  size_t get_local_range(int dimension) const {
    return is_flat() ? shape()[dimension] : item_.get_local_range(dimension);
  }

  size_t get_local_id(int dimension) const {
    if (!is_flat()) return item_.get_local_id(dimension);
    unsigned rest = item_.get_local_id(2);
    for (int inner = 2; inner > dimension; --inner) rest /= unsigned(get_local_range(inner));
    return rest % unsigned(get_local_range(dimension));
  }

  size_t get_group_range(int dimension) const { return item_.get_group_range(dimension); }
  size_t get_group(int dimension) const { return item_.get_group(dimension); }
  sycl::group<3> get_group() const { return item_.get_group(); }
  bool is_flat() const { return shape()[2] != 0; }

 private:
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wdeprecated-declarations"
  sycl::id<3> shape() const { return item_.get_offset(); }
#pragma clang diagnostic pop

  sycl::nd_item<3> item_ = native_item();
};

inline block_item this_item() { return {}; }
#else
inline sycl::nd_item<3> this_item() { return native_item(); }
#endif

}  // namespace cw
