// Types, the definitions of records, and values of arrays and records.
#include <fmt/format.h>

#include <algorithm>

#include "emit/rust/printer.hpp"
#include "ir/make.hpp"
#include "ir/passes/diagnose.hpp"

namespace crosswarp::emit::rust {
namespace {

/// What `#[repr(C)]` needs to give a record its offsets, size and alignment.
struct Representation {
  std::vector<std::uint64_t> padding;  ///< The bytes to declare before each field, and after the last.
  bool is_packed = false;
  bool is_aligned = false;
  bool is_possible = true;

  [[nodiscard]] bool is_padded() const {
    return std::ranges::any_of(padding, [](std::uint64_t bytes) { return bytes > 0; });
  }
};

Representation representation_of(const ir::Record& record);

bool has_align_attribute(const ir::Type& type) {
  if (!type.is_record()) return false;
  return representation_of(type.record()).is_aligned ||
         std::ranges::any_of(type.record().fields, has_align_attribute, &ir::Field::type);
}

Representation representation_of(const ir::Record& record) {
  Representation result;
  std::uint64_t end = 0;
  std::uint64_t natural = 1;
  for (const ir::Field& field : record.fields) {
    const std::uint64_t alignment = std::min(field.type.alignment(), record.alignment);
    result.is_packed |= alignment < field.type.alignment();
    result.is_possible &= field.offset % alignment == 0;
    result.padding.push_back(
        record.is_union || ir::round_up(end, alignment) == field.offset ? 0 : field.offset - end);
    natural = std::max(natural, alignment);
    end = std::max(end, field.offset + field.type.size());
  }
  result.padding.push_back(
      ir::round_up(end, record.alignment) == record.size ? 0 : record.size - (record.is_union ? 0 : end));
  result.is_aligned = natural < record.alignment;
  if (result.is_packed && std::ranges::any_of(record.fields, has_align_attribute, &ir::Field::type))
    result.is_possible = false;
  return result;
}

std::string padding_name(const ir::Record& record, size_t index) {
  return record.fields.empty() ? "_empty" : fmt::format("_padding{}", index);
}

bool is_plain_zero(const ir::Expr& value) {
  return is_zero(value) && !any_expression(value, [](const ir::Expr& node) { return !node.text.empty(); });
}

/// The text that an array of `char` holds before its closing zeros, if it is plainly text.
std::optional<std::string> text_in(const ir::Expr& array) {
  const std::string text = characters_of(array).value_or("");
  const bool is_text = text.size() > 1 && std::ranges::all_of(text, [](char one) {
                         return (one >= ' ' && one <= '~') || one == '\n' || one == '\t';
                       });
  return is_text ? std::optional(text) : std::nullopt;
}

}  // namespace

bool is_same_in_rust(const ir::Type& one, const ir::Type& other) {
  if (one != other || (one.is_pointer() && points_to_const(one) != points_to_const(other))) return false;
  return (!one.is_pointer() && !one.is_array()) || is_same_in_rust(one.element(), other.element());
}

std::string Printer::type(const ir::Type& type) {
  if (type.is_void()) return "c_void";
  if (type.is_pointer()) return (points_to_const(type) ? "*const " : "*mut ") + this->type(type.element());
  if (type.is_array()) return fmt::format("[{}; {}]", this->type(type.element()), type.count());
  if (!type.is_record()) return scalar_name(type);
  return is_dim3(type.record()) ? "Dim3" : use(&type.record());
}

void Printer::write(const ir::Record& record) {
  const Representation representation = representation_of(record);
  if (!representation.is_possible) {
    diagnostics_.push_back(
        ir::diagnose({}, crosswarp::Code::layout_differs,
                     fmt::format("Rust cannot lay '{}' out as it is packed", record.name),
                     "pack all of its fields alike, and none of a type that asks for alignment"));
  }
  std::string options;
  if (representation.is_packed)
    options = record.alignment == 1 ? ", packed" : fmt::format(", packed({})", record.alignment);
  if (representation.is_aligned) options = fmt::format(", align({})", record.alignment);
  out_.comment(record.comment, "///");
  out_.line(fmt::format("#[repr(C{})]", options));
  out_.line("#[derive(Clone, Copy)]");
  out_.open(fmt::format("pub {} {}", record.is_union ? "union" : "struct", names_.of(&record)));
  std::string offsets;
  for (size_t i = 0; i <= record.fields.size(); ++i) {
    if (representation.padding[i] > 0 || record.fields.empty())
      out_.line(fmt::format("pub {}: [u8; {}],", padding_name(record, i), representation.padding[i]));
    if (i == record.fields.size()) break;
    const ir::Field& field = record.fields[i];
    out_.line(fmt::format("pub {}: {},", names_.of(&field), type(field.type)));
    if (representation.is_packed || representation.is_padded())
      offsets += fmt::format(", {} = {}", names_.of(&field), field.offset);
  }
  out_.close();
  if (record.size == 0) return;
  out_.line(fmt::format("assert_layout!({}, size = {}, align = {}{});", names_.of(&record), record.size,
                        record.alignment, offsets));
  files_[home_].has_attributes = true;
}

Code Printer::unsafely(Code code) {
  is_unsafe_ = true;
  return code;
}

Code Printer::zero(const ir::Type& type, Pin pin) {
  return pin == Pin::none ? value_as(ir::make::zero(type), type) : value(ir::make::zero(type), pin);
}

Code Printer::aggregate(const ir::Expr& node) {
  constexpr size_t most_zeros = 4;
  if (node.type.is_array()) return array(node);
  const ir::Record& record = node.type.record();
  const std::string name = type(node.type);
  const auto zeroed = [&] { return unsafely(called(fmt::format("zeroed::<{}>", name))); };
  if (node.operands.empty() &&
      (record.is_union || record.fields.size() > most_zeros || names_.is_in_runtime(&record)))
    return zeroed();
  if (record.is_union) {
    const ir::Field& field = record.fields[node.index];
    const std::string given = value_as(node.operands[0], field.type).text;
    if (field.type.size() == record.size)
      return {fmt::format("{} {{ {}: {} }}", name, names_.of(&field), given), Precedence::braced};
    // The value is computed before its name can hide another.
    return {fmt::format("{{ let (given_, mut whole_) = ({}, {}); whole_.{} = given_; whole_ }}", given,
                        zeroed().text, names_.of(&field)),
            Precedence::braced};
  }

  const bool leaves_rest = record.fields.size() - node.operands.size() > most_zeros;
  const Representation representation = representation_of(record);
  std::vector<Code> fields;
  for (size_t i = 0; i < (leaves_rest ? node.operands.size() : record.fields.size()); ++i) {
    const ir::Field& field = record.fields[i];
    const Code given =
        i < node.operands.size() ? value_as(node.operands[i], field.type) : zero(field.type, Pin::none);
    fields.push_back(is_dim3(record) || given.text == names_.of(&field)
                         ? given
                         : Code{names_.of(&field) + ": " + given.text});
  }
  if (is_dim3(record)) return called("Dim3::new", fields);
  for (size_t i = 0; i < representation.padding.size() && !leaves_rest; ++i) {
    if (representation.padding[i] > 0)
      fields.push_back({fmt::format("{}: [0; {}]", padding_name(record, i), representation.padding[i])});
  }
  if (leaves_rest) fields.push_back(unsafely({"..zeroed()"}));
  return {fmt::format("{} {{ {} }}", name, listed(fields)), Precedence::braced};
}

// An array is a value only where its type is known.
Code Printer::array(const ir::Expr& node) {
  constexpr size_t most_zeros = 3;
  const ir::Type& element = node.type.element();
  if (is_plain_zero(node)) return {fmt::format("[{}; {}]", zero(element, Pin::none).text, node.type.count())};
  if (const std::optional<std::string> text = text_in(node))
    return called("chars", {{'b' + in_quotes(*text)}});
  std::vector<Code> elements;
  elements.reserve(node.operands.size());
  for (const ir::Expr& given : node.operands) elements.push_back(value_as(given, element));
  if (node.type.count() - elements.size() > most_zeros)
    return called("padded", {{'[' + listed(elements) + ']'}, zero(element, Pin::none)});
  while (elements.size() < node.type.count()) elements.push_back(zero(element, Pin::none));
  return {'[' + listed(elements) + ']'};
}

}  // namespace crosswarp::emit::rust
