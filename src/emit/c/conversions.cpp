#include "emit/c/conversions.hpp"

#include <utility>

namespace crosswarp::emit::c {

ir::Type common_type(const ir::Type& left, const ir::Type& right) {
  const ir::Type one = promoted(left);
  const ir::Type other = promoted(right);
  if (one.is_floating() != other.is_floating()) return one.is_floating() ? one : other;
  if (one.bits() != other.bits()) return one.bits() > other.bits() ? one : other;
  return one.is_signed() ? other : one;
}

Unconverted::Unconverted(const ir::Expr& node) : node_(&node) {
  if (!node.type.is_number()) return;
  if (node.op == ir::Op::convert) {
    const ir::Type& from = node.operands[0].type;
    const bool saturates = from.is_floating() && node.type.is_integer();
    if (from.is_pointer() || saturates) return;
    node_ = node.operands.data();
    const bool is_promotion =
        node_->op == ir::Op::convert && from == ir::i32() && node_->operands[0].type.bits() < 32;
    if (is_promotion) node_ = node_->operands.data();
  } else if (node.op == ir::Op::literal && node.type.is_integer() && node.text.empty()) {
    const bool fits = node.type.is_signed()
                          ? std::in_range<std::int32_t>(static_cast<std::int64_t>(node.bits))
                          : std::in_range<std::int32_t>(node.bits);
    if (fits)
      literal_ = {.type = ir::i32(),
                  .bits = node.bits,
                  .is_hexadecimal = node.is_hexadecimal,
                  .is_character = node.is_character};
  }
}

}  // namespace crosswarp::emit::c
