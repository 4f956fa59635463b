#include <algorithm>

#include "emit/opencl/plan.hpp"
#include "ir/make.hpp"

namespace crosswarp::emit::opencl {
namespace {

using ir::Expr;
using ir::Type;

/// Whether a kernel may take a value of the type, or a record that holds one, as it is.
bool is_plain_data(const Type& type) {
  const Type& element = ir::innermost(type);
  if (!element.is_record()) return element.is_number();
  return std::ranges::all_of(element.record().fields,
                             [](const ir::Field& one) { return is_plain_data(one.type); });
}

/// Whether the pointer can be made to point outside the memory that it starts in.
bool may_be_redirected(const ir::Variable& pointer, const ir::Block& body) {
  return any_expression(body, [&](const Expr& node) {
    if ((node.op != ir::Op::assign && node.op != ir::Op::address) || node.operands[0].variable != &pointer)
      return false;
    if (node.op == ir::Op::address) return true;
    const Expr* value = &node.operands[1];
    while (value->op == ir::Op::pointer_add || value->op == ir::Op::pointer_subtract)
      value = value->operands.data();
    return value->variable != &pointer;
  });
}

class ParameterAdapter {
 public:
  ParameterAdapter(ir::Module& module, Plan& plan) : module_(module), plan_(plan) {}

  void adapt(ir::Function& kernel) {
    ir::Block opening;
    for (ir::Variable*& parameter : kernel.parameters) {
      ir::Variable& original = *parameter;
      const Type type = argument_type(original.type);
      if (type != original.type || (type.is_pointer() && may_be_redirected(original, kernel.body))) {
        parameter = &module_.add_local(original.name + "_argument", type);
        original.type.is_restrict = false;
        if (ir::mentions(kernel.body, original))
          opening.push_back(declared_from(*parameter, original, kernel.body));
      }
      if (type.is_pointer()) plan_.targets.try_emplace(parameter, Space::global);
    }
    if (opening.empty()) return;
    kernel.body.front().follows_blank_line = true;
    kernel.body.insert(kernel.body.begin(), opening.begin(), opening.end());
  }

 private:
  /// A record is used where it lies: each thread would have to store a copy.
  static ir::Stmt declared_from(ir::Variable& argument, ir::Variable& variable, ir::Block& body) {
    Expr value = ir::make::use(argument);
    if (variable.type.is_record()) {
      value = ir::make::address(std::move(value));
      variable.type = Type::pointer_to(variable.type);
      for_each_expression(body, [&](Expr& node) {
        if (node.variable == &variable) node = ir::make::dereference(ir::make::use(variable));
        if (node.op == ir::Op::address) node = ir::make::address(std::move(node.operands[0]));
      });
    }
    return ir::make::declare(variable, ir::make::convert(std::move(value), variable.type));
  }

  Type argument_type(const Type& type) {
    if (type.is_boolean()) return ir::u8();
    if (type.is_pointer()) return ir::innermost(type.element()).is_pointer() ? Type::pointer_to({}) : type;
    if (is_plain_data(type)) return type;
    const ir::Record& record = type.record();
    const ir::Record*& bytes = bytes_[&record];
    if (bytes == nullptr) {
      bytes =
          &module_.records.emplace_back(ir::Record{.name = record.name + "_bytes",
                                                   .comment = "// A kernel cannot take " + record.name +
                                                              " itself, since it holds a pointer or a bool.",
                                                   .size = record.size,
                                                   .alignment = record.alignment});
    }
    return Type::of(*bytes);
  }

  ir::Module& module_;
  Plan& plan_;
  std::map<const ir::Record*, const ir::Record*> bytes_;
};

}  // namespace

void adapt_parameters(ir::Module& module, Plan& plan) {
  ParameterAdapter adapter(module, plan);
  for (ir::Function& function : module.functions) {
    if (function.is_kernel) adapter.adapt(function);
  }
}

}  // namespace crosswarp::emit::opencl
