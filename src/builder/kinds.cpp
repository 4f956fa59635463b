#include "builder/kinds.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace crosswarp::builder {
namespace {

ir::Record record_for(Kind kind, const ir::Type& component) {
  const Kind stored = component_of(kind) == half_kind ? u16_kind : component_of(kind);
  const std::uint64_t size = component.size() * kind.count;
  ir::Record record{.name = name_of(stored) + (component.is_integer() && kind.bits == 64 ? "long" : "") +
                            std::to_string(kind.count),
                    .size = size,
                    .alignment = kind.count == 3 ? component.size() : std::min<std::uint64_t>(size, 16),
                    .is_vector = true};
  for (unsigned i = 0; i < kind.count; ++i)
    record.fields.push_back({std::string(1, "xyzw"[i]), component, i * component.size()});
  return record;
}

}  // namespace

std::string name_of(Kind kind) {
  if (is_vector(kind)) return name_of(component_of(kind)) + std::to_string(kind.count);
  if (kind == bool_kind) return "bool";
  if (is_floating(kind)) return kind.bits == 16 ? "half" : kind.bits == 32 ? "float" : "double";
  const char* width = kind.bits == 8 ? "char" : kind.bits == 16 ? "short" : kind.bits == 32 ? "int" : "long";
  return std::string(is_signed(kind) ? "" : "u") + width;
}

long double highest_of(Kind kind) {
  if (is_floating(kind)) return std::numeric_limits<long double>::infinity();
  return std::ldexp(1.0L, static_cast<int>(kind.bits) - (is_signed(kind) ? 1 : 0)) - 1;
}

long double lowest_of(Kind kind) { return is_floating(kind) || is_signed(kind) ? -highest_of(kind) - 1 : 0; }

ir::Type type_of(Kind kind, ir::Module& module) {
  if (is_vector(kind)) {
    ir::Record record = record_for(kind, type_of(component_of(kind), module));
    const auto known = std::ranges::find(module.records, record.name, &ir::Record::name);
    return ir::Type::of(known != module.records.end() ? *known
                                                      : module.records.emplace_back(std::move(record)));
  }
  if (kind == bool_kind) return ir::Type::boolean();
  return is_floating(kind) && kind != half_kind ? ir::Type::floating(kind.bits)
                                                : ir::Type::integer(kind.bits, is_signed(kind));
}

}  // namespace crosswarp::builder
