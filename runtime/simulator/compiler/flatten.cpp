#include "passes.hpp"

namespace crosswarp::simulator {
namespace {

bool is_shared_pointer_at(const ir::Tokens& tokens, std::size_t index) {
  return ir::join(tokens, index, index + 5) == "ptr addrspace(3)";
}

/// A pointer to shared memory has 32 bits. Here they are the low half of the address.
bool convert_shared_offset(const ir::Tokens& instruction, Emitter& out) {
  const std::string& opcode = ir::opcode(instruction);
  if (opcode != "ptrtoint" && opcode != "inttoptr") return false;
  const std::size_t to = *ir::find(instruction, "to");
  const std::string operand = ir::join(instruction, 3, to);
  if (opcode == "ptrtoint" && is_shared_pointer_at(instruction, 3) && instruction[to + 1] == "i64") {
    out.emit("{} = zext i32 {} to i64", {instruction[0], out.value("ptrtoint {} to i32", {operand})});
    return true;
  }
  if (opcode == "inttoptr" && is_shared_pointer_at(instruction, to + 1)) {
    out.declare("ptr @__cw_sim_shared_address(ptr)");
    out.emit("{} = call ptr @__cw_sim_shared_address(ptr {})",
             {instruction[0], out.value("inttoptr {} to ptr", {operand})});
    return true;
  }
  return false;
}

void flatten_tokens(ir::Tokens& tokens) {
  std::size_t kept = 0;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    if (tokens[i] == "addrspace" || tokens[i] == "syncscope") {
      if (tokens[kept - 1] == ",") --kept;  // An alloca has it as an operand.
      i = ir::skip(tokens, i + 1) - 1;
    } else if (tokens[i] != "amdgpu_kernel" && tokens[i] != "noalias") {
      if (tokens[i] == "addrspacecast") tokens[i] = "bitcast";
      tokens[kept++].swap(tokens[i]);
    }
  }
  tokens.resize(kept);
  // All lanes run on one thread, so a fence only has to restrain the compiler.
  if (tokens[0] == "fence") tokens = ir::tokenize("fence syncscope(\"singlethread\") " + ir::join(tokens, 1));
}

void read_launch_bounds(ir::Module& module) {
  for (const ir::Tokens& group : module.attributes) {
    const auto key = ir::find(ir::Tokens(group.begin() + 4, group.end()), R"("amdgpu-flat-work-group-size")");
    if (!key) continue;
    const std::string& range = group[4 + *key + 2];
    for (ir::Function& function : module.functions) {
      if (!function.is_kernel || !ir::find(function.header, group[1])) continue;
      function.max_block_size = std::stoi(range.substr(range.find(',') + 1));
    }
  }
}

void keep_portable_attributes(ir::Tokens& group) {
  std::string kept = "nounwind";
  for (const std::string& token : group) {
    if (ir::is_one_of(token, {"alwaysinline", "inlinehint", "noinline", "noreturn", "cold"}))
      kept += " " + token;
  }
  group = ir::tokenize(ir::fill("attributes {} = { {} }", {group[1], kept}));
}

}  // namespace

void flatten(ir::Module& module) {
  read_launch_bounds(module);
  rewrite_instructions(module, convert_shared_offset);
  edit_statements(module, flatten_tokens);
  for (ir::Tokens& type : module.types) flatten_tokens(type);
  for (ir::Tokens& group : module.attributes) keep_portable_attributes(group);
  std::erase_if(module.globals, [](const ir::Global& global) {
    return global.name.ends_with(".used") && global.name.starts_with("@llvm.");
  });
}

}  // namespace crosswarp::simulator
