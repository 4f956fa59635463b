// The modifiers that adjust an instruction. They are its function's last argument, joined with |.
#pragma once

#include "register.h"

namespace crosswarp {
namespace ptx {

// Modes of different families never meet, and so share their bits.
enum Mode : u32 {
  default_mode = 0,
  flush_subnormals = 1 << 8,
  saturated = 1 << 9,

  // Floating point. The default is to round to the nearest, and ties to even.
  round_toward_zero = 1,
  round_downward = 2,
  round_upward = 3,
  round_ties_away = 4,
  rounding_bits = 7,
  integer_nearest = 8,
  integer_toward_zero = integer_nearest | round_toward_zero,
  integer_downward = integer_nearest | round_downward,
  integer_upward = integer_nearest | round_upward,
  saturated_finite = 1 << 4,
  rectified = 1 << 5,
  propagate_nan = 1 << 6,

  // Comparisons: the outcomes for which each holds.
  is_lt = 1,
  is_eq = 2,
  is_gt = 4,
  is_unordered = 8,
  is_le = is_lt | is_eq,
  is_ge = is_gt | is_eq,
  is_ne = is_lt | is_gt,
  is_ordered = is_ne | is_eq,
  is_ltu = is_lt | is_unordered,
  is_equ = is_eq | is_unordered,
  is_gtu = is_gt | is_unordered,
  is_leu = is_le | is_unordered,
  is_geu = is_ge | is_unordered,
  is_neu = is_ne | is_unordered,
  then_and = 1 << 4,
  then_or = 1 << 5,
  then_xor = 1 << 6,

  // Video instructions, which also compare.
  then_add = 1 << 4,
  then_min = 1 << 5,
  then_max = 1 << 6,
  wrap_shift = 1 << 7,
  signed_result = 1 << 10,
  signed_first = 1 << 11,
  signed_second = 1 << 12,

  // Memory. The default scope is the device.
  order_relaxed = 1,
  order_acquire = 2,
  order_release = 4,
  order_acq_rel = order_acquire | order_release,
  block_scope = 1 << 4,
  system_scope = 1 << 5,
  volatile_access = order_relaxed | system_scope,
  transposed_matrix = 1 << 6,
};

CW_HOST_DEVICE Mode operator|(Mode a, Mode b) { return static_cast<Mode>(static_cast<u32>(a) | b); }

}  // namespace ptx
}  // namespace crosswarp
