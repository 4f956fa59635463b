// A bit-field is a pair of functions on the bytes that hold it. They touch no other byte, as in C++.
#include "ir/make.hpp"
#include "lower/clang/names.hpp"
#include "lower/clang/unit.hpp"

namespace crosswarp::lower {
namespace {

namespace make = ir::make;
using ir::Op;

class BitField {
 public:
  BitField(const Member& member, ir::Type type)
      : member_(member),
        type_(std::move(type)),
        shift_(member.first_bit % 8),
        bytes_((shift_ + member.width + 7) / 8),
        word_(bytes_ > 4 ? ir::u64() : ir::u32()) {
    if (bytes_ > 8) throw cannot("use a bit-field that spans more than eight bytes");
  }

  [[nodiscard]] ir::Block getter(ir::Variable& self) const {
    return {{ir::Return{extract(load(self), shift_)}}};
  }

  [[nodiscard]] ir::Block setter(ir::Variable& self, ir::Variable& value, ir::Variable& word) const {
    const ir::Expr wide = make::convert(make::use(value), word_);
    const ir::Expr kept = make::binary(Op::bit_and, load(self), mask(~(ones() << shift_)));
    const ir::Expr added = shifted(Op::shift_left, make::binary(Op::bit_and, wide, mask(ones())), shift_);
    word.type = word_;
    ir::Block body{make::declare(word, make::binary(Op::bit_or, kept, added))};
    for (unsigned i = 0; i < bytes_; ++i) {
      body.push_back(make::evaluate(make::assign(
          byte(self, i), make::convert(shifted(Op::shift_right, make::use(word), 8 * i), ir::u8()))));
    }
    body.push_back({ir::Return{extract(wide, 0)}});
    return body;
  }

 private:
  static ir::Expr shifted(Op direction, ir::Expr value, unsigned count) {
    return count == 0 ? value : make::binary(direction, std::move(value), make::integer(ir::i32(), count));
  }

  [[nodiscard]] std::uint64_t ones() const { return ~0ULL >> (64 - member_.width); }

  [[nodiscard]] ir::Expr mask(std::uint64_t bits) const {
    ir::Expr literal = make::integer(word_, bits);
    literal.is_hexadecimal = true;
    return literal;
  }

  [[nodiscard]] ir::Expr byte(ir::Variable& self, unsigned index) const {
    return make::subscript(make::field(make::dereference(make::use(self)), *member_.index),
                           make::integer(ir::i32(), member_.first_bit / 8 + index));
  }

  [[nodiscard]] ir::Expr load(ir::Variable& self) const {
    ir::Expr word = make::convert(byte(self, 0), word_);
    for (unsigned i = 1; i < bytes_; ++i)
      word = make::binary(Op::bit_or, std::move(word),
                          shifted(Op::shift_left, make::convert(byte(self, i), word_), 8 * i));
    return word;
  }

  [[nodiscard]] ir::Expr extract(ir::Expr word, unsigned shift) const {
    if (!type_.is_signed())
      return make::convert(
          make::binary(Op::bit_and, shifted(Op::shift_right, std::move(word), shift), mask(ones())), type_);
    const unsigned spare = word_.bits() - member_.width;
    ir::Expr at_top = make::convert(shifted(Op::shift_left, std::move(word), spare - shift),
                                    ir::Type::integer(word_.bits(), true));
    return make::convert(shifted(Op::shift_right, std::move(at_top), spare), type_);
  }

  Member member_;
  ir::Type type_;
  unsigned shift_;
  unsigned bytes_;
  ir::Type word_;
};

}  // namespace

Unit::Accessors Unit::accessors(const clang::FieldDecl& field) {
  if (const auto known = accessors_.find(&field); known != accessors_.end()) return known->second;
  const ir::Type type = types.of(field.getType()).unqualified();
  const BitField bits(types.member(field), type);
  const clang::QualType record = context.getRecordType(field.getParent());
  const std::string owner = name_of(*field.getParent());
  const std::string name = name_of(field, "bits");

  ir::Function& get = add_function(owner + "_get_" + name, type,
                                   {{"self", ir::Type::pointer_to(types.of(record.withConst()))}});
  get.body = bits.getter(*get.parameters[0]);
  ir::Function& set = add_function(owner + "_set_" + name, type,
                                   {{"self", ir::Type::pointer_to(types.of(record))}, {"value", type}});
  set.body = bits.setter(*set.parameters[0], *set.parameters[1], program.module.add_local("word", {}));
  return accessors_[&field] = {&get, &set};
}

}  // namespace crosswarp::lower
