#include <algorithm>
#include <utility>

#include "ir/make.hpp"
#include "ir/passes/call_graph.hpp"
#include "ir/passes/passes.hpp"
#include "ir/passes/places.hpp"

namespace crosswarp::ir {
namespace {

/// Equal for the types that a compiler's alias analysis does not tell apart. Void stands for raw bytes.
Type access_class(const Type& type) {
  const Type& element = innermost(type);
  if (element.is_record()) return element.record().fields.empty() ? Type() : element;
  if (element.is_integer()) return element.bits() == 8 ? Type() : Type::integer(element.bits(), true);
  return element.is_pointer() ? Type::pointer_to({}) : element;
}

Type class_behind(const Type& type) { return type.is_pointer() ? access_class(type.element()) : Type(); }

/// As a class starts with its base.
bool starts_with_class(const Type& whole, const Type& part) {
  return whole == part ||
         (whole.is_record() && starts_with_class(access_class(whole.record().fields[0].type), part));
}

bool is_marked(const Type& type) { return type.is_pointer() && innermost(type.element()).may_alias; }

Type with_element(const Type& type, const Type& element) {
  Type result = type.is_array() ? Type::array_of(element, type.count()) : Type::pointer_to(element);
  result.is_const = type.is_const;
  result.is_volatile = type.is_volatile;
  result.is_restrict = type.is_restrict;
  result.may_alias = type.may_alias;
  return result;
}

Type aliasing(Type type) {
  if (type.is_array()) return with_element(type, aliasing(type.element()));
  type.may_alias = true;
  return type;
}

bool is_in_union(const Expr& place) {
  return is_part(place) && ((place.op == Op::field && place.operands[0].type.record().is_union) ||
                            is_in_union(place.operands[0]));
}

/// A variable with no fields is never used as its own type, and so may be given another.
bool converts_blank_storage(const Expr& node) {
  const Expr& pointer = node.operands[0];
  return pointer.op == Op::address && pointer.operands[0].op == Op::variable &&
         pointer.type.element().is_record() && pointer.type.element().record().fields.empty();
}

class AliasMarker {
 public:
  explicit AliasMarker(Module& module) : module_(module) {}

  void run() {
    find_mixers();
    for (Function& function : module_.functions) {
      for_each_root(function.body,
                    [&](Expr& root) { mark_sources(root, mixers_.contains(&function), false); });
      exposed_.merge(exposed_variables(function.body));
    }
    while (std::exchange(has_changed_, false)) {
      for (Function& function : module_.functions) spread(function);
      for (Variable& variable : module_.globals) mark_stored_classes(variable.type);
      for (Record& record : module_.records) {
        for (Field& field : record.fields) mark_stored_classes(field.type);
      }
    }
  }

 private:
  /// Finds the functions of the kernels in which raw bytes meet more than one type.
  void find_mixers() {
    const CallGraph graph(module_);
    for (const Function& kernel : module_.functions) {
      if (!kernel.is_kernel) continue;
      FunctionSet reached = graph.reached_from(kernel);
      reached.insert(&kernel);
      std::vector<Type> classes;
      for (const Function* function : reached)
        for_each_root(function->body, [&](const Expr& root) { note_raw_casts(root, classes); });
      if (std::ranges::adjacent_find(classes, std::not_equal_to()) != classes.end()) mixers_.merge(reached);
    }
  }

  static void note_raw_casts(const Expr& node, std::vector<Type>& classes) {
    for (const Expr& operand : node.operands) {
      const bool ends_here = node.op == Op::intrinsic && operand.op == Op::convert;
      note_raw_casts(ends_here ? operand.operands[0] : operand, classes);
    }
    if (node.op != Op::convert || node.type.is_boolean() || converts_blank_storage(node)) return;
    const Type from = class_behind(node.operands[0].type);
    const Type to = class_behind(node.type);
    if (from.is_void() != to.is_void()) classes.push_back(from.is_void() ? to : from);
  }

  /// An intrinsic that takes the pointer orders memory by itself.
  void mark_sources(Expr& node, bool mixes_bytes, bool is_ordered) {
    const bool orders = node.op == Op::intrinsic && effect_of(node.intrinsic) >= Effect::writes;
    for (Expr& operand : node.operands) mark_sources(operand, mixes_bytes, orders);
    const Type to = class_behind(node.type);
    if (to.is_void() || is_ordered) return;
    if (takes_address(node) && is_in_union(node.operands[0])) {
      node = {Op::convert, node.type, make::list(node)};
      mark(node.type);
    } else if (node.op == Op::convert && !converts_blank_storage(node)) {
      const Type from = class_behind(node.operands[0].type);
      if (from.is_void() ? mixes_bytes : !starts_with_class(from, to)) mark(node.type);
    }
  }

  void mark(Type& pointer) {
    if (is_marked(pointer) || class_behind(pointer).is_void()) return;
    pointer = with_element(pointer, aliasing(pointer.element()));
    has_changed_ = true;
  }

  static bool is_aliasing(const Expr& node) {
    if (!node.type.is_pointer()) return false;
    if (takes_address(node)) {
      const Expr& whole = whole_of(node.operands[0]);
      return whole.op != Op::variable && is_aliasing(whole.operands[0]);
    }
    if (node.op == Op::variable) return is_marked(node.variable->type);
    if (node.op == Op::call) return is_marked(node.function->result);
    if (node.op == Op::convert || node.is_place()) return is_marked(node.type);
    return node.op != Op::intrinsic && std::ranges::any_of(node.operands, is_aliasing);
  }

  void flow_into(Variable* variable, const Expr& value) {
    if (!is_aliasing(value) || class_behind(value.type).is_void()) return;
    if (variable != nullptr && !exposed_.contains(variable)) return mark(variable->type);
    const Type stored = class_behind(value.type);
    if (std::ranges::find(stored_classes_, stored) != stored_classes_.end()) return;
    stored_classes_.push_back(stored);
    has_changed_ = true;
  }

  /// A pointer in memory can be loaded anywhere, so all pointers to its type are marked.
  void mark_stored_classes(Type& type) {
    if (stored_classes_.empty() || (!type.is_pointer() && !type.is_array())) return;
    Type element = type.element();
    mark_stored_classes(element);
    type = with_element(type, element);
    if (type.is_pointer() && std::ranges::count(stored_classes_, class_behind(type)) > 0) mark(type);
  }

  void spread(Expr& node) {
    mark_stored_classes(node.type);
    if (node.op == Op::convert && is_aliasing(node.operands[0])) mark(node.type);
    if (node.op == Op::assign) flow_into(node.operands[0].variable, node.operands[1]);
    if (node.op == Op::select && is_aliasing(node)) {
      for (Expr* arm : {&node.operands[1], &node.operands[2]}) {
        if (is_aliasing(*arm) || arm->op == Op::literal || class_behind(arm->type).is_void()) continue;
        *arm = {Op::convert, arm->type, make::list(*arm)};
        mark(arm->type);
      }
    }
    for (size_t i = 0; i < node.operands.size(); ++i) {
      if (node.op == Op::call) flow_into(node.function->parameters[i], node.operands[i]);
      if (node.op == Op::aggregate) flow_into(nullptr, node.operands[i]);
    }
  }

  void spread(Function& function) {
    mark_stored_classes(function.result);
    for (Variable* parameter : function.parameters) mark_stored_classes(parameter->type);
    for_each_expression(function.body, [&](Expr& node) { spread(node); });
    for_each_statement(function.body, [&](Stmt& statement) {
      if (auto* node = statement.as<Declare>()) {
        mark_stored_classes(node->variable->type);
        if (node->value) flow_into(node->variable, *node->value);
      }
      const auto* exit = statement.as<Return>();
      if (exit != nullptr && exit->value && is_aliasing(*exit->value)) mark(function.result);
    });
  }

  Module& module_;
  FunctionSet mixers_;
  VariableSet exposed_;
  std::vector<Type> stored_classes_;
  bool has_changed_ = false;
};

}  // namespace

void mark_aliasing(Module& module) { AliasMarker(module).run(); }

}  // namespace crosswarp::ir
