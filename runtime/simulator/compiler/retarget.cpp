#include "retarget.hpp"

#include "passes.hpp"

namespace crosswarp::simulator {

std::string retarget(std::string_view device_ir, const RetargetOptions& options) {
  ir::Module module;
  module.append(device_ir);
  flatten(module);
  lower_assembly(module);
  pin_arithmetic(module);
  add_meeting_points(module);
  add_module_table(module, options);
  bind_symbols(module, options);
  return module.print();
}

std::string add_constant(ir::Module& module, const std::string& type_and_value) {
  std::string name = "@cw." + std::to_string(module.temporaries++);
  module.append(name + " = private constant " + type_and_value);
  return name;
}

std::string add_string(ir::Module& module, const std::string& escaped) {
  std::size_t bytes = 1;
  for (std::size_t i = 0; i < escaped.size(); ++i, ++bytes) {
    if (escaped[i] == '\\') i += escaped[i + 1] == '\\' ? 1 : 2;
  }
  return add_constant(module, ir::fill(R"([{} x i8] c"{}\00")", {std::to_string(bytes), escaped}));
}

void rewrite_instructions(ir::Module& module, bool (*rule)(const ir::Tokens&, Emitter&)) {
  for (ir::Function& function : module.functions) {
    for (ir::Block& block : function.blocks) {
      Emitter out(module);
      for (ir::Tokens& instruction : block.instructions) {
        if (!rule(instruction, out)) out.keep(std::move(instruction));
      }
      block.instructions = out.take();
    }
  }
  module.declare_wanted();
}

void edit_statements(ir::Module& module, void (*edit)(ir::Tokens&)) {
  for (ir::Global& global : module.globals) edit(global.tokens);
  for (ir::Function& function : module.functions) {
    edit(function.header);
    for (ir::Block& block : function.blocks) {
      for (ir::Tokens& instruction : block.instructions) edit(instruction);
    }
  }
}

}  // namespace crosswarp::simulator
