// The video instructions, on whole registers or on their half-words and bytes.
#pragma once

#include "bits.h"
#include "integer.h"
#include "modes.h"

namespace crosswarp {
namespace ptx {

namespace video {

using Operation = s64 (*)(s64 a, s64 b, Mode mode);

CW_HOST_DEVICE s64 sum(s64 a, s64 b, Mode /*mode*/) { return a + b; }
CW_HOST_DEVICE s64 difference(s64 a, s64 b, Mode /*mode*/) { return a - b; }
CW_HOST_DEVICE s64 distance(s64 a, s64 b, Mode /*mode*/) { return integer::magnitude(a - b); }
CW_HOST_DEVICE s64 lesser(s64 a, s64 b, Mode /*mode*/) { return integer::lesser(a, b); }
CW_HOST_DEVICE s64 greater(s64 a, s64 b, Mode /*mode*/) { return integer::greater(a, b); }
CW_HOST_DEVICE s64 average(s64 a, s64 b, Mode /*mode*/) { return (a + b + (a + b >= 0 ? 1 : 0)) >> 1; }
CW_HOST_DEVICE s64 holds(s64 a, s64 b, Mode mode) {
  return (mode & (a < b ? is_lt : a > b ? is_gt : is_eq)) != 0;
}

CW_HOST_DEVICE u32 shift_count(u32 count, Mode mode) {
  return (mode & wrap_shift) != 0 ? bits::limit<bits::wrapped>(count) : bits::limit<bits::clamped>(count);
}
CW_HOST_DEVICE s64 left(s64 a, s64 b, Mode mode) {
  return bits::extend(bits::shl(a, shift_count(b, mode)), 34);
}
CW_HOST_DEVICE s64 right(s64 a, s64 b, Mode mode) { return a >> shift_count(b, mode); }

template <class Part>
CW_HOST_DEVICE s64 widen(u32 part, u32 is_signed) {
  return is_signed != 0 ? s64{static_cast<std::make_signed_t<Part>>(part)} : s64{static_cast<Part>(part)};
}

template <class Part, Operation operation>
CW_HOST_DEVICE s64 apply(u32 a, u32 b, Mode mode) {
  const s64 exact =
      operation(widen<Part>(a, mode & signed_first), widen<Part>(b, mode & signed_second), mode);
  if ((mode & saturated) == 0) return exact;
  if ((mode & signed_result) != 0) return integer::saturate<std::make_signed_t<Part>>(exact);
  return integer::saturate<Part>(exact);
}

template <Operation operation>
CW_HOST_DEVICE u32 scalar(u32 a, u32 b, Mode mode = default_mode) {
  return apply<u32, operation>(a, b, mode);
}

template <Operation operation>
CW_HOST_DEVICE u32 scalar(u32 a, u32 b, u32 c, Mode mode) {
  const s64 first = apply<u32, operation>(a, b, mode);
  const s64 second = widen<u32>(c, mode & signed_result);
  if ((mode & then_add) != 0) return first + second;
  // With an unsigned result, the hardware takes a negative value for a large one.
  const bool first_is_less = (mode & signed_result) != 0 ? first < second : to_bits(first) < to_bits(second);
  return first_is_less == ((mode & then_min) != 0) ? first : second;
}

template <class Part, Operation operation>
CW_HOST_DEVICE u32 packed(u32 a, u32 b, u32 c, Mode mode = default_mode) {
  u32 merged = 0;
  for (u32 start = 0; start < 32; start += width_of<Part>) {
    const s64 part = apply<Part, operation>(a >> start, b >> start, mode);
    merged |= u32{static_cast<Part>(part)} << start;
    c += part;
  }
  return (mode & then_add) != 0 ? c : merged;
}

}  // namespace video

CW_PTX(Register, vadd, video::scalar<video::sum>)
CW_PTX(Register, vsub, video::scalar<video::difference>)
CW_PTX(Register, vabsdiff, video::scalar<video::distance>)
CW_PTX(Register, vmin, video::scalar<video::lesser>)
CW_PTX(Register, vmax, video::scalar<video::greater>)
CW_PTX(Register, vshl, video::scalar<video::left>)
CW_PTX(Register, vshr, video::scalar<video::right>)

#define CW_PTX_PACKED(name, operation)                     \
  CW_PTX(Register, name##2, video::packed<u16, operation>) \
  CW_PTX(Register, name##4, video::packed<u8, operation>)
CW_PTX_PACKED(vadd, video::sum)
CW_PTX_PACKED(vsub, video::difference)
CW_PTX_PACKED(vabsdiff, video::distance)
CW_PTX_PACKED(vmin, video::lesser)
CW_PTX_PACKED(vmax, video::greater)
CW_PTX_PACKED(vavrg, video::average)
CW_PTX_PACKED(vset, video::holds)
#undef CW_PTX_PACKED

}  // namespace ptx
}  // namespace crosswarp
