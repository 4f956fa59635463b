// Places, and pointers to them.
#include <fmt/format.h>

#include <algorithm>

#include "emit/rust/printer.hpp"

namespace crosswarp::emit::rust {
namespace {

/// Whether its name stands for a pointer: to it, or to the first element of a shared array.
bool has_handle(const ir::Expr& node) {
  if (node.op != ir::Op::variable) return false;
  const ir::Storage storage = node.variable->storage;
  return storage == ir::Storage::shared || storage == ir::Storage::dynamic_shared ||
         storage == ir::Storage::managed;
}

/// Whether the subscript goes through a pointer to the first element. Where C programs index past an array's
/// end on purpose, it does.
bool is_through_pointer(const ir::Expr& subscript) {
  const ir::Expr& base = subscript.operands[0];
  const ir::Expr& index = subscript.operands[1];
  if (base.type.is_pointer() || (has_handle(base) && base.variable->storage != ir::Storage::managed))
    return true;
  if (!base.is_place()) return false;
  if (base.op == ir::Op::subscript && is_through_pointer(base)) return true;
  if (index.op == ir::Op::literal) return index.bits >= base.type.count();
  const bool is_first_row =
      base.op == ir::Op::subscript && base.operands[1].op == ir::Op::literal && base.operands[1].bits == 0;
  return is_first_row || base.type.count() == 0 || (base.op != ir::Op::variable && base.type.count() == 1);
}

/// Whether a reference to it can be had: it is a local variable, or an element of one.
bool is_plainly_local(const ir::Expr& place) {
  if (place.op == ir::Op::subscript) return !is_through_pointer(place) && is_plainly_local(place.operands[0]);
  return place.op == ir::Op::variable && place.variable->storage == ir::Storage::local;
}

bool is_read_only(const ir::Expr& place) {
  const ir::Expr& whole = ir::whole_of(place);
  if (whole.op != ir::Op::variable) return points_to_const(whole.operands[0].type);
  return is_immutable(*whole.variable) ||
         (whole.variable->storage == ir::Storage::local && ir::innermost(whole.type).is_const);
}

ir::Type pointer_type(const ir::Type& element, bool is_const) {
  return ir::Type::pointer_to(ir::with_const(element, is_const));
}

}  // namespace

Code Printer::handle(const ir::Variable& variable) {
  if (variable.storage == ir::Storage::managed) return method({use(&variable)}, "get");
  return variable.storage == ir::Storage::shared && globals_.contains(&variable) ? called(use(&variable))
                                                                                 : Code{names_.of(&variable)};
}

/// Any other node gives its value.
Code Printer::place(const ir::Expr& node, bool is_written) {
  const std::vector<ir::Expr>& parts = node.operands;
  if (has_handle(node) || node.op == ir::Op::dereference ||
      (node.op == ir::Op::subscript && is_through_pointer(node))) {
    const Pointer target = address(node, !is_written);
    return unsafely(prefixed(
        "*", is_written && points_to_const(target.type) ? method(target.code, "cast_mut") : target.code));
  }
  if (node.op == ir::Op::field) {
    const ir::Record& record = parts[0].type.record();
    is_unsafe_ |= record.is_union;
    return {place(parts[0], is_written).within(Precedence::postfix) + '.' +
            names_.of(&record.fields[node.index])};
  }
  if (node.op == ir::Op::subscript) {
    const std::string base = place(parts[0], is_written).within(Precedence::postfix);
    const bool is_bare = parts[1].op == ir::Op::literal && is_untyped(parts[1]);
    return {fmt::format("{}[{}]", base,
                        is_bare ? value(parts[1]).text : cast(cast_operand(parts[1]), "usize").text)};
  }
  if (node.op != ir::Op::variable) return value(node);

  const ir::Variable& variable = *node.variable;
  const bool is_local = variable.storage == ir::Storage::local;
  if (is_local && is_written) findings_.mutated.insert(&variable);
  // The safety of a static's initial value is judged as a whole.
  is_unsafe_ |= !is_local && !is_immutable(variable) && function_ != nullptr;
  if (variable.is_external)
    files_[home_].externals.insert(fmt::format("static mut {}: {};", variable.name, type(variable.type)));
  const std::string& name = is_local || variable.is_external ? names_.of(&variable) : use(&variable);
  return {alignment_wrapper(variable).empty() ? name : name + ".0"};
}

/// The pointer in the type that is simplest to write, which may differ from the node's by `const`.
Printer::Pointer Printer::pointer(const ir::Expr& node, bool prefers_const) {
  const std::vector<ir::Expr>& parts = node.operands;
  if (node.op == ir::Op::address) return address(parts[0], prefers_const);
  if (node.op == ir::Op::decay) return first_element(parts[0], prefers_const);
  if (node.op == ir::Op::pointer_add || node.op == ir::Op::pointer_subtract) {
    const Pointer base = pointer(parts[0], prefers_const);
    return {moved(base.code, node.op == ir::Op::pointer_add ? "at" : "back", parts[1]), base.type};
  }
  if (node.op != ir::Op::convert || !parts[0].type.is_pointer())
    return {other_value(node, Pin::none), node.type};
  const Pointer source = pointer(parts[0], prefers_const && points_to_const(node.type));
  const ir::Type target =
      pointer_type(node.type.element(), points_to_const(source.type) && points_to_const(node.type));
  return {fit(source, target, false), target};
}

Printer::Pointer Printer::address(const ir::Expr& node, bool prefers_const) {
  if (node.op == ir::Op::dereference) return pointer(node.operands[0], prefers_const);
  if (has_handle(node)) {
    const bool is_decayed = node.type.is_array() && node.variable->storage != ir::Storage::managed;
    const Pointer own{handle(*node.variable),
                      pointer_type(is_decayed ? node.type.element() : node.type, false)};
    return {fit(own, pointer_type(node.type, false), false), pointer_type(node.type, false)};
  }
  if (node.op != ir::Op::subscript) return borrow(node, prefers_const);
  // The address may be one past the end, where indexing would panic.
  Pointer first = elements_of(node.operands[0], prefers_const);
  const ir::Expr& index = node.operands[1];
  if (index.op == ir::Op::literal && index.bits == 0 && index.text.empty()) return first;
  return {moved(first.code, "at", index), first.type};
}

Printer::Pointer Printer::elements_of(const ir::Expr& base, bool prefers_const) {
  return base.type.is_pointer() ? pointer(base, prefers_const) : first_element(base, prefers_const);
}

Printer::Pointer Printer::first_element(const ir::Expr& array, bool prefers_const) {
  const ir::Type& element = array.type.element();
  if (has_handle(array) && array.variable->storage != ir::Storage::managed)
    return {handle(*array.variable), pointer_type(element, false)};
  if (array.op == ir::Op::subscript && is_through_pointer(array) && function_ != nullptr) {
    const Pointer rows = elements_of(array.operands[0], prefers_const);
    return {moved(rows.code, "row", array.operands[1]), pointer_type(element, points_to_const(rows.type))};
  }
  if (is_plainly_local(array)) {
    const bool is_const = is_read_only(array) || (prefers_const && !casts_const_away_);
    return {method(place(array, !is_const), is_const ? "as_ptr" : "as_mut_ptr"),
            pointer_type(element, is_const)};
  }
  const Pointer whole = address(array, prefers_const);
  const ir::Type target = pointer_type(element, points_to_const(whole.type));
  return {fit(whole, target, false), target};
}

Printer::Pointer Printer::borrow(const ir::Expr& node, bool prefers_const) {
  const bool is_const = is_read_only(node) || (prefers_const && !casts_const_away_);
  return {prefixed(is_const ? "&raw const " : "&raw mut ", place(node, !is_const)),
          pointer_type(node.type, is_const)};
}

Code Printer::moved(const Code& pointer, std::string_view method_name, const ir::Expr& count) {
  // A static's initial value cannot call the methods of a trait.
  if (function_ == nullptr) {
    const Code distance = cast(cast_operand(count), "isize");
    return method(pointer, "wrapping_offset", {method_name == "back" ? prefixed("-", distance) : distance});
  }
  const ir::Expr& index =
      count.op == ir::Op::convert && count.type.bits() == 64 && count.operands[0].type.is_integer()
          ? count.operands[0]
          : count;
  const bool is_small = index.op == ir::Op::literal && index.bits < 1U << 31;
  return unsafely(method(pointer, method_name, {value(index, is_small ? Pin::none : Pin::unless_default)}));
}

/// Where the type `is_inferred`, Rust also adds `const` by itself.
Code Printer::fit(const Pointer& from, const ir::Type& target, bool is_inferred) {
  Code code = from.code;
  if (points_to_const(from.type) && !points_to_const(target)) code = method(code, "cast_mut");
  if (!points_to_const(from.type) && points_to_const(target) && !is_inferred)
    code = method(code, "cast_const");
  if (is_same_in_rust(from.type.element(), target.element())) return code;
  return method(code, is_inferred ? "cast" : fmt::format("cast::<{}>", type(target.element())));
}

}  // namespace crosswarp::emit::rust
