#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "emit/c/layout.hpp"
#include "emit/c/printer.hpp"
#include "support/text.hpp"

namespace crosswarp::emit::c {
namespace {

std::string words(std::initializer_list<std::string_view> parts) {
  std::string text;
  for (const std::string_view part : parts) {
    if (!part.empty()) text.append(text.empty() ? "" : " ").append(part);
  }
  return text;
}

std::string qualifiers(const ir::Type& type, std::string_view space) {
  return words({space, type.is_const ? "const" : "", type.is_volatile ? "volatile" : "",
                type.is_restrict ? "restrict" : ""});
}

/// `float* p`, `float p[4]`, `float (*p)[4]`.
std::string before_declarator(const std::string& start, const std::string& declarator) {
  const bool is_attached = declarator.starts_with('*') || declarator.starts_with('[');
  return is_attached ? start + declarator : words({start, declarator});
}

std::string alignment_attribute(std::uint64_t alignment) {
  return alignment == 0 ? "" : fmt::format("__attribute__((aligned({})))", alignment);
}

const ir::Record* record_behind(const ir::Type& type) {
  if (type.is_pointer() || type.is_array()) return record_behind(type.element());
  return type.is_record() ? &type.record() : nullptr;
}

}  // namespace

std::string Printer::declaration(const ir::Type& type, const std::string& declarator, Spaces spaces) {
  if (type.is_array()) {
    const bool is_unbounded = type.count() == 0 && declarator.ends_with(')');
    return declaration(type.element(),
                       is_unbounded ? declarator + "[]" : fmt::format("{}[{}]", declarator, type.count()),
                       spaces);
  }
  const std::string own = qualifiers(type, spaces.own);
  if (!type.is_pointer() || type.may_alias)
    return before_declarator(words({own, base_name(type)}), declarator);
  const bool is_bracketed = type.element().is_array();
  const std::string pointer = is_bracketed ? fmt::format("(*{})", words({own, declarator}))
                                           : before_declarator(words({"*", own}), declarator);
  return declaration(type.element(), pointer,
                     {spaces.target.empty() && is_bracketed ? default_array_space() : spaces.target});
}

std::string Printer::declaration(const ir::Variable& variable, const std::optional<ir::Expr>& value) {
  const ir::Type* type = &variable.type;
  std::string declarator = names_.of(variable);
  for (const ir::Bound& bound : variable.bounds) {
    if (!type->is_array() || type->count() != bound.count) break;
    declarator += '[' + counted(bound.written).text + ']';
    type = &type->element();
  }
  const std::string head =
      words({declaration(*type, declarator, spaces_of(variable)), alignment_attribute(variable.alignment)});
  return value ? head + " = " + initializer(*value) : head;
}

std::string Printer::base_name(const ir::Type& type) {
  if (type.is_record()) {
    const ir::Record& record = type.record();
    if (std::optional<std::string> name = built_in_name(record)) return *name;
    if (type.may_alias) aliased_records_.insert(&record);
    use_record(record);
    return names_.of(record);
  }
  if (type.may_alias) {
    ir::Type plain = type.unqualified();
    plain.may_alias = false;
    const std::string spelled = type_name(plain);
    std::string name = "cw_aliased_" + replace_all(spelled, "*", "_pointer");
    std::ranges::replace_if(name, [](unsigned char one) { return std::isalnum(one) == 0; }, '_');
    std::string definition = declaration(plain, "__attribute__((may_alias)) " + name, {});
    if (std::ranges::count(aliased_types_, definition) == 0) aliased_types_.push_back(std::move(definition));
    return name;
  }
  if (type.is_void()) return "void";
  if (type.is_boolean()) return "bool";
  if (type.is_floating()) return type.bits() == 32 ? "float" : "double";
  return integer_name(type);
}

void Printer::use_record(const ir::Record& record) {
  if (built_in_name(record) || !records_.insert(&record).second) return;
  for (const ir::Field& field : record.fields) type_name(field.type);
}

void Printer::write_records() {
  // Those that a pointer names before they are defined.
  std::set<const ir::Record*> declared;
  std::set<const ir::Record*> defined;
  for (const ir::Record& record : module_.records) {
    if (!records_.contains(&record)) continue;
    for (const ir::Field& field : record.fields) {
      const ir::Record* named = record_behind(field.type);
      if (!defined.contains(named)) declared.insert(named);
    }
    defined.insert(&record);
  }
  for (const std::string& definition : aliased_types_) {
    for (const ir::Record* record : records_) {
      if (contains(definition, names_.of(*record))) declared.insert(record);
    }
  }
  for (const ir::Record& record : module_.records) {
    if (records_.contains(&record) && (declared.contains(&record) || record.size == 0))
      out_.line(fmt::format("typedef {0} {1} {1};", record.is_union ? "union" : "struct", names_.of(record)));
  }
  out_.blank_line();
  if (!aliased_types_.empty()) out_.comment("// For memory that is also used as another type.");
  for (const std::string& definition : aliased_types_) out_.line("typedef " + definition + ";");
  for (const ir::Record& record : module_.records) {
    if (records_.contains(&record) && record.size > 0) write_record(record, declared.contains(&record));
  }
}

void Printer::write_record(const ir::Record& record, bool is_declared) {
  const Layout layout = layout_of(record);
  const std::string& name = names_.of(record);
  std::vector<std::string> attributes;
  if (layout.is_packed) attributes.emplace_back("packed");
  if (layout.alignment != 0) attributes.push_back(fmt::format("aligned({})", layout.alignment));
  if (aliased_records_.contains(&record)) attributes.emplace_back("may_alias");

  out_.blank_line();
  out_.comment(record.comment);
  out_.line(words({is_declared ? "" : "typedef", record.is_union ? "union" : "struct",
                   attributes.empty() ? "" : fmt::format("__attribute__(({}))", fmt::join(attributes, ", ")),
                   is_declared ? name : "", "{"}));
  out_.indent();
  if (record.is_vector) {
    std::vector<std::string> components;
    components.reserve(record.fields.size());
    for (const ir::Field& field : record.fields) components.push_back(names_.of(field));
    out_.line(declaration(record.fields[0].type, listed(components), {}) + ';');
  }
  for (size_t i = 0; i < record.fields.size() && !record.is_vector; ++i) {
    const ir::Field& field = record.fields[i];
    const Layout::Member& member = layout.members[i];
    if (member.padding != 0) out_.line(fmt::format("char cw_padding_{}[{}];", i, member.padding));
    out_.line(words({declaration(field.type, names_.of(field), {}), alignment_attribute(member.alignment)}) +
              ";");
  }
  if (layout.final_padding != 0)
    out_.line(
        fmt::format("char {}[{}];", record.fields.empty() ? "cw_bytes" : "cw_padding", layout.final_padding));
  out_.outdent();
  out_.line(is_declared ? "};" : "} " + name + ";");
  out_.line(
      fmt::format("{}(sizeof({}) == {}, \"the size in CUDA\");", static_assertion(), name, record.size));
}

}  // namespace crosswarp::emit::c
