#pragma once

#include <crosswarp/ir/thread.hpp>

namespace crosswarp::ir {
inline namespace v1 {

/// The calling thread's warp. Lanes follow the linear thread index, across the rows of a block.
///
/// The lanes that *take part* in an operation are those that reach it: not those that the block's last warp
/// lacks, nor those that took another branch, left the loop or returned.
template <detail::WarpWidth width>
class BasicWarp {
 public:
  /// Bit `i % 32` of word `i / 32` is lane i's.
  using Ballot = std::conditional_t<width == detail::WarpWidth::native, Vec<unsigned, 4>, unsigned>;

  /// Chooses the kernel's width.
  BasicWarp() { detail::choose_warps(width); }

  [[nodiscard]] Value<unsigned> size() const { return query<unsigned>(detail::WarpQuery::size); }
  [[nodiscard]] Value<unsigned> lane() const { return query<unsigned>(detail::WarpQuery::lane); }
  /// The warp's place in its block.
  [[nodiscard]] Value<unsigned> index() const {
    return ((thread_index(2) * block_size(1) + thread_index(1)) * block_size(0) + thread_index(0)) / size();
  }

  /// Waits for the lanes that take part, and orders their accesses to memory.
  void sync() const { detail::warp_sync(width); }

  /// True in the lowest lane that takes part.
  [[nodiscard]] Value<bool> elect() const { return query<bool>(detail::WarpQuery::elect); }
  [[nodiscard]] Value<bool> all(const Value<bool>& holds) const {
    return vote<bool>(detail::Vote::all, holds);
  }
  [[nodiscard]] Value<bool> any(const Value<bool>& holds) const {
    return vote<bool>(detail::Vote::any, holds);
  }
  [[nodiscard]] Value<Ballot> ballot(const Value<bool>& holds) const {
    return vote<Ballot>(detail::Vote::ballot, holds);
  }

  // A lane keeps its own value if the source is outside the warp, or does not take part.
#define CROSSWARP_SHUFFLE(name, kind)                                                                    \
  template <InKernel X, AnyInteger Operand>                                                              \
  [[nodiscard]] Value<TypeOf<X>> name(const X& value, const Operand& operand) const {                    \
    const std::array handles{value.handle(), detail::handle_of(operand)};                                \
    return Value<TypeOf<X>>(detail::warp_shuffle(width, detail::Shuffle::kind, handles[0], handles[1])); \
  }

  /// The value in lane `operand`, modulo the warp's size.
  CROSSWARP_SHUFFLE(shuffle, index)
  /// The value in lane `lane() ^ operand`.
  CROSSWARP_SHUFFLE(shuffle_xor, by_xor)
  /// The value in lane `lane() - operand`.
  CROSSWARP_SHUFFLE(shuffle_up, up)
  /// The value in lane `lane() + operand`.
  CROSSWARP_SHUFFLE(shuffle_down, down)
  /// As `shuffle`, where all lanes name one source.
  CROSSWARP_SHUFFLE(broadcast, index)
#undef CROSSWARP_SHUFFLE

  /// The value in the lowest lane that takes part.
  template <InKernel X>
  [[nodiscard]] Value<TypeOf<X>> broadcast(const X& value) const {
    return shuffle(value, query<unsigned>(detail::WarpQuery::first_lane));
  }

  // NAME gives every lane the result for all. inclusive_NAME covers the lanes up to the caller, and
  // exclusive_NAME those below it: for the lowest that is 0, 1, or the type's highest or lowest value.
#define CROSSWARP_COLLECTIVE(name, collective, operation)                                        \
  template <InKernel X>                                                                          \
    requires Numbers<TypeOf<X>>                                                                  \
  [[nodiscard]] Value<TypeOf<X>> name(const X& value) const {                                    \
    return Value<TypeOf<X>>(detail::warp_combine(width, detail::Collective::collective,          \
                                                 detail::Operation::operation, value.handle())); \
  }

  CROSSWARP_COLLECTIVE(sum, reduction, add)
  CROSSWARP_COLLECTIVE(product, reduction, multiply)
  CROSSWARP_COLLECTIVE(min, reduction, min)
  CROSSWARP_COLLECTIVE(max, reduction, max)
  CROSSWARP_COLLECTIVE(inclusive_sum, inclusive_scan, add)
  CROSSWARP_COLLECTIVE(inclusive_product, inclusive_scan, multiply)
  CROSSWARP_COLLECTIVE(inclusive_min, inclusive_scan, min)
  CROSSWARP_COLLECTIVE(inclusive_max, inclusive_scan, max)
  CROSSWARP_COLLECTIVE(exclusive_sum, exclusive_scan, add)
  CROSSWARP_COLLECTIVE(exclusive_product, exclusive_scan, multiply)
  CROSSWARP_COLLECTIVE(exclusive_min, exclusive_scan, min)
  CROSSWARP_COLLECTIVE(exclusive_max, exclusive_scan, max)
#undef CROSSWARP_COLLECTIVE

 private:
  template <class T>
  static Value<T> query(detail::WarpQuery what) {
    return Value<T>(detail::warp_query(width, what));
  }
  template <class T>
  static Value<T> vote(detail::Vote how, const Value<bool>& holds) {
    return Value<T>(detail::warp_vote(width, how, holds.handle()));
  }
};

/// 32 lanes on every device. On a 64-lane wavefront each half is one warp.
using Warp = BasicWarp<detail::WarpWidth::lanes_32>;
/// As wide as the device's own: 32 or 64 lanes.
using NativeWarp = BasicWarp<detail::WarpWidth::native>;

}  // namespace v1
}  // namespace crosswarp::ir
