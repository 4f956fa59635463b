#include <map>

#include "emit/opencl/words.hpp"

namespace crosswarp::emit::opencl {
namespace {

using ir::Intrinsic;

/// The header that defines it as `cw_NAME`. Empty if OpenCL has it.
std::string_view header_of(Intrinsic intrinsic) {
  switch (intrinsic) {
    case Intrinsic::barrier_count:
    case Intrinsic::any_thread:
    case Intrinsic::warps_can_wait:
    case Intrinsic::fence_block:
    case Intrinsic::fence_device:
    case Intrinsic::fence_system:
    case Intrinsic::clock:
      return "thread.h";
    case Intrinsic::copy_bytes:
    case Intrinsic::fill_bytes:
    case Intrinsic::is_shared:
    case Intrinsic::is_private:
      return "memory.h";
    case Intrinsic::allocate:
    case Intrinsic::release:
      return "heap.h";
    case Intrinsic::fail_assertion:
    case Intrinsic::trap:
      return "status.h";
    case Intrinsic::reverse_bits:
    case Intrinsic::byte_permute:
    case Intrinsic::shift_left_clamped:
    case Intrinsic::shift_right_clamped:
      return "integer.h";
    default:
      break;
  }
  const std::string_view name = to_string(intrinsic);
  if (intrinsic == Intrinsic::lane_index || effect_of(intrinsic) == ir::Effect::meets_warp) return "warp.h";
  if (name.starts_with("atomic_")) return "atomic.h";
  if (name.starts_with("half") || name.ends_with("_half")) return "half.h";
  if (name.starts_with("fast_") || name.ends_with("_unfused") || intrinsic == Intrinsic::ilogb)
    return "math.h";
  return {};
}

}  // namespace

Spelling spelling_of(Intrinsic intrinsic) {
  static const std::map<Intrinsic, Spelling> renamed = {
      {Intrinsic::thread_index, {"get_local_id", "thread.h"}},
      {Intrinsic::block_index, {"get_group_id", "thread.h"}},
      {Intrinsic::block_size, {"get_local_size", "thread.h"}},
      {Intrinsic::grid_size, {"get_num_groups", "thread.h"}},
      {Intrinsic::print, {"printf"}},
      {Intrinsic::multiply_high, {"mul_hi"}},
      {Intrinsic::leading_zeros, {"clz"}},
  };
  if (const auto found = renamed.find(intrinsic); found != renamed.end()) return found->second;
  const std::string_view header = header_of(intrinsic);
  return {(header.empty() ? "" : "cw_") + std::string(to_string(intrinsic)), header};
}

}  // namespace crosswarp::emit::opencl
