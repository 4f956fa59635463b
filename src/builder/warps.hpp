#pragma once

#include "builder/recorder.hpp"

/// Every operation of warps, lowered to a ballot, a shuffle of one word and a barrier.
namespace crosswarp::builder {

/// `lanes` is the mask of those that take part: a u32, or at native width a u64. All of them make each call.
class Warps {
 public:
  explicit Warps(detail::WarpWidth width) : is_native_(width == detail::WarpWidth::native) {}

  [[nodiscard]] Kind mask_kind() const { return is_native_ ? u64_kind : u32_kind; }
  [[nodiscard]] Term every_lane() const { return bit_pattern(mask_kind(), ~std::uint64_t{0}); }
  [[nodiscard]] Term size() const;
  [[nodiscard]] Term lane() const;
  [[nodiscard]] Term barrier(const Term& lanes) const;
  [[nodiscard]] Term ballot(const Term& lanes, const Term& predicate) const;

  [[nodiscard]] Term first_lane(const Term& lanes) const;
  [[nodiscard]] Term vote(detail::Vote how, const Term& lanes, const Term& predicate) const;
  [[nodiscard]] Term shuffle(detail::Shuffle how, const Term& lanes, const Term& value,
                             const Term& operand) const;
  [[nodiscard]] Term combine(detail::Collective collective, Operation operation, const Term& lanes,
                             const Term& value) const;

 private:
  [[nodiscard]] std::string named(std::string_view name) const;
  /// The mask of the lowest `count` lanes, which are not all.
  [[nodiscard]] Term lowest(const Term& count) const;
  [[nodiscard]] Term last_lane(const Term& lanes) const;
  /// The source takes part.
  [[nodiscard]] Term read(const Term& lanes, const Term& value, const Term& source) const;
  [[nodiscard]] Term read_in_parts(const Term& lanes, const Term& value, const Term& source) const;
  [[nodiscard]] Term accumulate(bool is_scan, Operation operation, const Term& lanes,
                                const Term& value) const;
  [[nodiscard]] Term shift_scan(Operation operation, const Term& lanes, const Term& value) const;
  /// Adds a loop in which `distance` is 1, 2, 4 and so on, below the warp's size.
  void for_each_distance(const std::function<void(const Term&)>& step) const;

  bool is_native_;
};

}  // namespace crosswarp::builder
