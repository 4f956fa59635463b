#include "recording/scalars.hpp"

#include <fmt/format.h>

#include <bit>
#include <cmath>

namespace crosswarp::recording {
namespace {

constexpr unsigned untyped_size = 4;

double half_value(std::uint64_t bits) {
  const int exponent = static_cast<int>(bits >> 10 & 31);
  const auto fraction = static_cast<double>(bits & 1023);
  double value = exponent == 0 ? std::ldexp(fraction, -24) : std::ldexp(fraction + 1024, exponent - 25);
  if (exponent == 31) value = fraction == 0 ? INFINITY : NAN;
  return (bits & 0x8000) != 0 ? -value : value;
}

Scalar scalar_of(const ir::Type& type) {
  using enum Scalar::Kind;
  const auto size = static_cast<unsigned>(type.size());
  if (type.is_pointer()) return {pointer, 0, size, &type.element()};
  if (type.is_floating()) return {size == 2 ? half : size == 4 ? single : double_precision, 0, size};
  return {type.is_signed() ? signed_integer : unsigned_integer, 0, size};
}

Scalar inside(const ir::Type& type, std::uint64_t start, std::uint64_t offset, std::string* path) {
  Scalar scalar = scalar_at(type, offset - start, path);
  scalar.offset += start;
  return scalar;
}

Scalar scalar_in_record(const ir::Record& record, std::uint64_t offset, std::string* path) {
  if (record.size == 2 && record.name.ends_with("half")) return {Scalar::Kind::half, 0, 2};
  if (record.size == 2 && record.name.ends_with("bfloat16")) return {Scalar::Kind::bfloat16, 0, 2};
  for (const ir::Field& field : record.fields) {
    if (offset < field.offset || field.type.is_void() || offset - field.offset >= field.type.size()) continue;
    // It stands where a GPU has the address of the virtual functions.
    if (field.offset == 0 && field.name == "class_number") break;
    if (path != nullptr) *path += "." + field.name;
    return inside(field.type, field.offset, offset, path);
  }
  return {Scalar::Kind::padding, offset};
}

}  // namespace

double Scalar::floating_value(std::uint64_t bits) const {
  if (kind == Kind::half) return half_value(bits);
  if (kind == Kind::double_precision) return std::bit_cast<double>(bits);
  return std::bit_cast<float>(static_cast<std::uint32_t>(kind == Kind::bfloat16 ? bits << 16 : bits));
}

double Scalar::precision() const {
  return kind == Kind::half ? 0x1p-10 : kind == Kind::bfloat16 ? 0x1p-7 : size == 4 ? 0x1p-23 : 0x1p-52;
}

std::string Scalar::text(std::uint64_t bits) const {
  if (kind == Kind::double_precision) return fmt::format("{}", floating_value(bits));
  if (is_floating()) return fmt::format("{}", static_cast<float>(floating_value(bits)));
  if (kind == Kind::unsigned_integer) return std::to_string(bits);
  if (kind != Kind::signed_integer) return fmt::format("{:#0{}x}", bits, 2 + 2 * size);
  const unsigned unused = 64 - 8 * size;
  return std::to_string(static_cast<std::int64_t>(bits << unused) >> unused);
}

Scalar scalar_at(const ir::Type& type, std::uint64_t offset, std::string* path) {
  if (type.is_scalar() && type.size() <= sizeof(std::uint64_t)) return scalar_of(type);
  if (type.is_array()) {
    const std::uint64_t stride = stride_of(type.element());
    if (path != nullptr) *path += fmt::format("[{}]", offset / stride);
    return inside(type.element(), offset - offset % stride, offset, path);
  }
  if (type.is_record() && !type.record().is_union && type.record().size != 0)
    return scalar_in_record(type.record(), offset, path);
  const unsigned size = stride_of(type) % untyped_size == 0 ? untyped_size : 1;
  return {Scalar::Kind::untyped, offset - offset % size, size};
}

std::uint64_t stride_of(const ir::Type& element) {
  return element.is_void() || element.size() == 0 ? untyped_size : element.size();
}

}  // namespace crosswarp::recording
