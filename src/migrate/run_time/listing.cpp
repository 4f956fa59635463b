#include "migrate/run_time/listing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>

#include "emit/opencl/opencl.hpp"
#include "ir/passes/places.hpp"

namespace crosswarp::run_time {
namespace {

Shape shape_of(const ir::Type& type) {
  if (type.is_void() || type.is_array() || type.size() == 0) return {};
  if (type.is_pointer()) return {Shape::Kind::pointer, type.size()};
  if (type.is_record()) return {Shape::Kind::other, type.size()};
  return {type.is_floating() ? Shape::Kind::floating : Shape::Kind::integer, type.size()};
}

std::string spelling_of(const ir::Type& type) {
  if (type.is_void()) return "void";
  if (type.is_boolean()) return "bool";
  if (type.is_floating()) return type.bits() == 32 ? "float" : "double";
  if (type.is_record()) return type.record().name;
  if (type.is_array()) return fmt::format("{}[{}]", spelling_of(type.element()), type.count());
  if (type.is_pointer())
    return fmt::format("{}{}*", type.element().is_const ? "const " : "", spelling_of(type.element()));
  if (type.bits() == 32) return type.is_signed() ? "int" : "unsigned int";
  return fmt::format("{}int{}_t", type.is_signed() ? "" : "u", type.bits());
}

/// Addresses stay zero, for the initializer to set.
void store_value(const ir::Expr& value, char* place) {
  const ir::Type& type = value.type;
  if (value.op == ir::Op::aggregate) {
    for (size_t i = 0; i < value.operands.size(); ++i) {
      const size_t offset =
          type.is_array() ? i * type.element().size() : type.record().fields[value.index + i].offset;
      store_value(value.operands[i], place + offset);
    }
  } else if (value.op == ir::Op::convert && type.is_pointer()) {
    store_value(value.operands[0], place);
  } else if (value.op == ir::Op::literal && type == ir::f32()) {
    const auto number = static_cast<float>(value.floating_value());
    std::memcpy(place, &number, sizeof number);
  } else if (value.op == ir::Op::literal) {
    std::memcpy(place, &value.bits, std::min<size_t>(type.size(), sizeof value.bits));
  }
}

Variable describe_variable(const lower::HostView::Variable& view) {
  const ir::Variable& variable = *view.variable;
  Variable described{.source_name = view.name,
                     .size = variable.type.size(),
                     .alignment = std::max(variable.alignment, variable.type.alignment()),
                     .is_read_only = variable.storage == ir::Storage::constant};
  if (variable.initial_value) {
    described.initial_bytes.resize(described.size);
    store_value(*variable.initial_value, described.initial_bytes.data());
  }
  return described;
}

void add_printed(Kernel& kernel, const emit::opencl::Kernel& printed) {
  kernel.name = printed.name;
  for (const ir::Variable* variable : printed.variables) kernel.variables.push_back(variable->name);
  kernel.takes_status = printed.takes_status;
  kernel.takes_dynamic_shared = printed.takes_dynamic_shared;
  kernel.uses_warps = printed.uses_warps;
  kernel.uses_doubles = printed.uses_doubles;
  kernel.prints = printed.prints;
  kernel.follows_stored_pointers = printed.follows_stored_pointers;
}

}  // namespace

std::vector<Diagnostic> print_kernel(lower::Result& lowered, const ir::Function& kernel, Reply& reply) {
  // The printer changes types and initial values, so those are read first. It settles the names.
  Listing& listing = reply.listing;
  listing.kernel = {.most_threads = kernel.most_threads, .least_blocks = kernel.least_blocks};
  for (const ir::Variable* parameter : kernel.parameters) {
    const ir::Type& type = parameter->type;
    listing.kernel.parameters.push_back(
        {shape_of(type), type.is_pointer() ? shape_of(type.element()) : Shape(), spelling_of(type)});
  }
  std::vector<const ir::Variable*> variables;
  for (const lower::HostView::Variable& view : lowered.host_views.front().variables) {
    const auto is_it = [&](const ir::Variable& one) { return &one == view.variable; };
    if (std::ranges::none_of(lowered.module.globals, is_it)) continue;
    variables.push_back(view.variable);
    listing.variables.push_back(describe_variable(view));
  }

  emit::opencl::Program program = emit::opencl::emit(lowered.module);
  if (!program.kernels.contains(&kernel)) return program.diagnostics;
  for (size_t i = 0; i < variables.size(); ++i) listing.variables[i].name = variables[i]->name;
  add_printed(listing.kernel, program.kernels.at(&kernel));
  if (program.initializer) add_printed(listing.initializer, *program.initializer);
  listing.options = program.options;
  reply.code = std::move(program.source);
  return program.diagnostics;
}

}  // namespace crosswarp::run_time
