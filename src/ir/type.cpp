#include "ir/type.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace crosswarp::ir {

Type Type::boolean() {
  Type type = integer(8, false);
  type.kind_ = Kind::boolean;
  return type;
}

Type Type::integer(unsigned bits, bool is_signed) {
  Type type;
  type.kind_ = Kind::integer;
  type.bits_ = bits;
  type.is_signed_ = is_signed;
  return type;
}

Type Type::floating(unsigned bits) {
  Type type = integer(bits, true);
  type.kind_ = Kind::floating;
  return type;
}

Type Type::pointer_to(Type element) {
  Type type = integer(64, false);
  type.kind_ = Kind::pointer;
  type.element_ = std::make_shared<const Type>(std::move(element));
  return type;
}

Type Type::array_of(Type element, std::uint64_t count) {
  Type type;
  type.kind_ = Kind::array;
  type.count_ = count;
  type.element_ = std::make_shared<const Type>(std::move(element));
  return type;
}

Type Type::of(const Record& record) {
  Type type;
  type.kind_ = Kind::record;
  type.record_ = &record;
  return type;
}

std::uint64_t Type::size() const {
  if (is_array()) return count_ * element_->size();
  return is_record() ? record_->size : bits_ / 8;
}

std::uint64_t Type::alignment() const {
  if (is_array()) return element_->alignment();
  if (is_record()) return record_->alignment;
  return is_void() ? 1 : size();
}

Type Type::unqualified() const {
  Type type = *this;
  type.is_const = type.is_volatile = type.is_restrict = false;
  return type;
}

bool Type::operator==(const Type& other) const {
  return kind_ == other.kind_ && bits_ == other.bits_ && is_signed_ == other.is_signed_ &&
         count_ == other.count_ && record_ == other.record_ &&
         (element_ == other.element_ || *element_ == *other.element_);
}

bool holds_pointer(const Type& type) {
  if (type.is_array()) return holds_pointer(type.element());
  return type.is_pointer() ||
         (type.is_record() && std::ranges::any_of(type.record().fields, holds_pointer, &Field::type));
}

std::string to_string(const Type& type) {
  const std::string qualifiers =
      fmt::format("{}{}{}", type.is_const ? "const " : "", type.is_volatile ? "volatile " : "",
                  type.is_restrict ? "restrict " : "");
  switch (type.kind()) {
    case Type::Kind::none:
      return qualifiers + "void";
    case Type::Kind::boolean:
      return qualifiers + "bool";
    case Type::Kind::integer:
      return fmt::format("{}{}{}", qualifiers, type.is_signed() ? 'i' : 'u', type.bits());
    case Type::Kind::floating:
      return fmt::format("{}f{}", qualifiers, type.bits());
    case Type::Kind::pointer:
      return fmt::format("{}*{}", qualifiers, to_string(type.element()));
    case Type::Kind::array:
      return fmt::format("[{}]{}", type.count(), to_string(type.element()));
    case Type::Kind::record:
      break;
  }
  return qualifiers + type.record().name;
}

}  // namespace crosswarp::ir
