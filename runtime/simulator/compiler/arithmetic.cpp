#include "passes.hpp"

namespace crosswarp::simulator {
namespace {

struct BinaryOperation {
  std::string head;  ///< Up to and including the first operand.
  std::string type;
  std::string left;
  std::string right;
};

/// An operation on scalars whose second operand is not a constant.
std::optional<BinaryOperation> variable_operation(const ir::Tokens& instruction) {
  const std::vector<ir::Tokens> parts = ir::split(instruction, 0, instruction.size());
  std::size_t type = 3;
  while (ir::is_one_of(instruction[type], {"exact", "nuw", "nsw"})) ++type;
  if (instruction[type][0] != 'i' || parts[1][0][0] != '%') return std::nullopt;
  return BinaryOperation{ir::join(parts[0]), instruction[type], ir::join(parts[0], type + 1), parts[1][0]};
}

/// A GPU does not trap on a zero divisor or on overflow. The result is unspecified.
bool guard_division(const ir::Tokens& instruction, Emitter& out) {
  const auto operation = variable_operation(instruction);
  if (!operation) return false;
  const auto& [head, type, left, right] = *operation;
  std::string traps = out.value("icmp eq {} {}, 0", {type, right});
  if (ir::opcode(instruction)[0] == 's') {
    const std::string lowest =
        out.value("shl {} 1, {}", {type, std::to_string(std::stoi(type.substr(1)) - 1)});
    const std::string is_lowest = out.value("icmp eq {} {}, {}", {type, left, lowest});
    const std::string negates = out.value("icmp eq {} {}, -1", {type, right});
    traps = out.value("select i1 {}, i1 {}, i1 {}", {negates, is_lowest, traps});
  }
  out.emit("{}, {}", {head, out.value("select i1 {}, {} 1, {} {}", {traps, type, type, right})});
  return true;
}

/// AMD's shifts use the low bits of the count.
bool wrap_shift(const ir::Tokens& instruction, Emitter& out) {
  const auto operation = variable_operation(instruction);
  if (!operation || (operation->type != "i32" && operation->type != "i64")) return false;
  const char* mask = operation->type == "i32" ? "31" : "63";
  out.emit("{}, {}",
           {operation->head, out.value("and {} {}, {}", {operation->type, operation->right, mask})});
  return true;
}

/// Conversions to integers saturate, at no fewer than 32 bits, and turn NaN into zero.
bool saturate_conversion(const ir::Tokens& instruction, Emitter& out) {
  const std::string& from = instruction[3];
  if (!ir::is_one_of(from, {"half", "float", "double"})) return false;
  const std::size_t to = *ir::find(instruction, "to");
  const std::string& type = instruction[to + 1];
  const bool is_narrow = ir::is_one_of(type, {"i1", "i8", "i16"});
  const std::string wide = is_narrow ? "i32" : type;
  std::string operand = ir::join(instruction, 3, to);
  if (from == "half") operand = "float " + out.value("fpext {} to float", {operand});
  const bool is_double = from == "double";
  const std::string function =
      ir::fill("{} @llvm.{}.sat.{}.{}", {wide, ir::opcode(instruction), wide, is_double ? "f64" : "f32"});
  out.declare(function + (is_double ? "(double)" : "(float)"));
  const std::string converted = out.value("call {}({})", {function, operand});
  out.emit("{} = {} {} {} to {}", {instruction[0], is_narrow ? "trunc" : "bitcast", wide, converted, type});
  return true;
}

/// AMD's minimum and maximum put -0 below +0. Equal operands differ in the sign at most.
bool order_zeros(const ir::Tokens& call, Emitter& out) {
  const ir::Signature signature = ir::signature_of(call);
  const std::string& callee = call[signature.callee];
  const bool is_minimum = callee.starts_with("@llvm.minnum.f");
  if (!is_minimum && !callee.starts_with("@llvm.maxnum.f")) return false;
  const std::string& type = signature.arguments[0][0];
  const std::string bits = "i" + callee.substr(callee.size() - 2);
  const std::string& a = signature.arguments[0].back();
  const std::string& b = signature.arguments[1].back();
  const std::string a_bits = out.value("bitcast {} {} to {}", {type, a, bits});
  const std::string b_bits = out.value("bitcast {} {} to {}", {type, b, bits});
  const std::string tie_bits = out.value("{} {} {}, {}", {is_minimum ? "or" : "and", bits, a_bits, b_bits});
  const std::string tie = out.value("bitcast {} {} to {}", {bits, tie_bits, type});
  const std::string is_tie = out.value("fcmp oeq {} {}, {}", {type, a, b});
  out.emit("{} = select i1 {}, {} {}, {} {}",
           {call[0], is_tie, type, tie, type, out.value(ir::join(call, 2))});
  return true;
}

bool pin_instruction(const ir::Tokens& instruction, Emitter& out) {
  const std::string& opcode = ir::opcode(instruction);
  if (opcode == "call") return order_zeros(instruction, out);
  if (ir::is_one_of(opcode, {"sdiv", "udiv", "srem", "urem"})) return guard_division(instruction, out);
  if (ir::is_one_of(opcode, {"shl", "lshr", "ashr"})) return wrap_shift(instruction, out);
  return ir::is_one_of(opcode, {"fptosi", "fptoui"}) && saturate_conversion(instruction, out);
}

}  // namespace

void pin_arithmetic(ir::Module& module) { rewrite_instructions(module, pin_instruction); }

}  // namespace crosswarp::simulator
