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

/// The number of values that it takes to rebuild one of the type. Nothing if it cannot be done.
std::optional<std::uint64_t> count_parts(const Type& type) {
  if (type.is_array()) {
    const std::optional<std::uint64_t> each = count_parts(type.element());
    return each ? std::optional(*each * type.count()) : std::nullopt;
  }
  if (!type.is_record() || is_plain_data(type)) return 1;
  if (type.record().is_union) return std::nullopt;
  std::uint64_t count = 0;
  for (const ir::Field& field : type.record().fields) {
    const std::optional<std::uint64_t> parts = count_parts(field.type);
    if (!parts) return std::nullopt;
    count += *parts;
  }
  return count;
}

Expr rebuilt(Expr argument, const Type& type) {
  if (type.is_scalar() || (type.is_record() && argument.type == type))
    return ir::make::convert(argument, type);
  std::vector<Expr> parts;
  if (type.is_array()) {
    for (std::uint64_t i = 0; i < type.count(); ++i)
      parts.push_back(
          rebuilt(ir::make::subscript(argument, ir::make::integer(ir::i32(), i)), type.element()));
  } else {
    for (const ir::Field& field : type.record().fields)
      parts.push_back(rebuilt(ir::make::field(argument, static_cast<unsigned>(parts.size())), field.type));
  }
  return ir::make::aggregate(type, std::move(parts));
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
        if (ir::mentions(kernel.body, original)) declare_from(*parameter, original, opening);
      }
      if (type.is_pointer()) plan_.targets.try_emplace(parameter, Space::global);
    }
    if (opening.empty()) return;
    kernel.body.front().follows_blank_line = true;
    kernel.body.insert(kernel.body.begin(), opening.begin(), opening.end());
  }

 private:
  static void declare_from(ir::Variable& argument, ir::Variable& variable, ir::Block& opening) {
    constexpr std::uint64_t most_parts = 64;
    if (count_parts(variable.type).value_or(most_parts + 1) <= most_parts) {
      opening.push_back(ir::make::declare(variable, rebuilt(ir::make::use(argument), variable.type)));
      return;
    }
    opening.push_back(ir::make::declare(variable));
    opening.push_back(ir::make::evaluate(ir::make::intrinsic(
        ir::Intrinsic::copy_bytes,
        ir::make::list(ir::make::address(ir::make::use(variable)), ir::make::address(ir::make::use(argument)),
                       ir::make::integer(ir::u64(), variable.type.size())))));
  }

  Type argument_type(const Type& type) {
    if (!type.is_pointer()) return plain_type(type);
    return ir::innermost(type.element()).is_pointer() ? Type::pointer_to({}) : type;
  }

  Type plain_type(const Type& type) {
    if (type.is_boolean()) return ir::u8();
    if (type.is_pointer()) return ir::u64();
    if (type.is_array()) return Type::array_of(plain_type(type.element()), type.count());
    return is_plain_data(type) ? type : Type::of(argument_record(type.record()));
  }

  const ir::Record& argument_record(const ir::Record& record) {
    const ir::Record*& twin = twins_[&record];
    if (twin != nullptr) return *twin;
    ir::Record copy = record;
    copy.name += "_argument";
    copy.comment = "// " + record.name + ", in the types that a kernel can take.";
    for (ir::Field& field : copy.fields) field.type = plain_type(field.type);
    twin = &module_.records.emplace_back(std::move(copy));
    plan_.argument_records.insert(twin);
    return *twin;
  }

  ir::Module& module_;
  Plan& plan_;
  std::map<const ir::Record*, const ir::Record*> twins_;
};

}  // namespace

void adapt_parameters(ir::Module& module, Plan& plan) {
  ParameterAdapter adapter(module, plan);
  for (ir::Function& function : module.functions) {
    if (function.is_kernel) adapter.adapt(function);
  }
}

}  // namespace crosswarp::emit::opencl
