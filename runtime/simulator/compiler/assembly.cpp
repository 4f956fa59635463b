#include "passes.hpp"

namespace crosswarp::simulator {
namespace {

/// The mnemonics in an assembly template, less those that only wait.
std::vector<std::string> mnemonics(std::string text) {
  for (std::size_t at = 0; (at = text.find('\\', at)) != std::string::npos; ++at) {
    text.replace(at, 3, text.compare(at, 3, "\\0A") == 0 ? "\n" : " ");
  }
  std::vector<std::string> found;
  for (std::size_t at = 0; (at = text.find_first_not_of(" \n", at)) != std::string::npos;
       at = text.find('\n', at)) {
    const std::string word = text.substr(at, text.find_first_of(" (\n", at) - at);
    const bool is_comment = word.starts_with(';') || word.starts_with("//");
    if (!is_comment && word != "s_waitcnt" && word != "s_nop") found.push_back(word);
  }
  return found;
}

/// The type that one of the loads or stores in rocPRIM and hipCUB moves; empty for any other instruction.
std::string moved_type(const std::string& mnemonic) {
  if (!mnemonic.starts_with("flat_") && !mnemonic.starts_with("global_") && !mnemonic.starts_with("ds_"))
    return {};
  const std::string size = mnemonic.substr(mnemonic.rfind('_') + 1);
  if (ir::is_one_of(size, {"byte", "sbyte", "ubyte"})) return "i8";
  if (ir::is_one_of(size, {"short", "sshort", "ushort"})) return "i16";
  if (size == "dword") return "i32";
  if (size == "dwordx2") return "i64";
  return size == "dwordx4" || size == "b128" ? "i128" : "";
}

bool is_integer(const std::string& type) { return type[0] == 'i'; }

bool lower_transfer(const ir::Tokens& call, const std::string& mnemonic, const std::string& result_type,
                    Emitter& out) {
  const std::string moved = moved_type(mnemonic);
  const std::vector<ir::Tokens> arguments = ir::signature_of(call).arguments;
  if (moved.empty() || arguments.empty() || arguments[0][0] != "ptr") return false;
  const std::string address = ir::join(arguments[0]);
  if (is_integer(result_type) &&
      (mnemonic.find("_load_") != std::string::npos || mnemonic.starts_with("ds_read_"))) {
    const std::string loaded = out.value("load volatile {}, {}, align 1", {moved, address});
    const char* widen = mnemonic.ends_with("_sbyte") || mnemonic.ends_with("_sshort") ? "sext" : "zext";
    out.emit("{} = {} {} {} to {}",
             {call[0], moved == result_type ? "bitcast" : widen, moved, loaded, result_type});
    return true;
  }
  const bool stores = mnemonic.find("_store_") != std::string::npos || mnemonic.starts_with("ds_write_");
  if (!stores || result_type != "void" || arguments.size() < 2) return false;
  const bool is_wider = is_integer(arguments[1][0]) && arguments[1][0] != moved;
  const std::string stored =
      out.value("{} {} to {}", {is_wider ? "trunc" : "bitcast", ir::join(arguments[1]), moved});
  out.emit("store volatile {} {}, {}, align 1", {moved, stored, address});
  return true;
}

bool lower_assembly_call(const ir::Tokens& call, Emitter& out) {
  const auto keyword = ir::opcode(call) == "call" ? ir::find(call, "asm") : std::nullopt;
  if (!keyword) return false;
  const ir::Signature signature = ir::signature_of(call);
  const std::string& constraints = call[signature.callee];
  const std::string& quoted = call[signature.callee - 2];
  const std::string result_type = ir::type_before(call, *keyword);
  const std::vector<std::string> instructions = mnemonics(quoted.substr(1, quoted.size() - 2));

  if (instructions.empty() && result_type == "void") {
    out.emit(R"(call void asm sideeffect "", "~{memory}"())");
    return true;
  }
  // asm("" : "+v"(x)) only hides a value from the optimiser.
  if (instructions.empty() && signature.arguments.size() == 1 &&
      constraints.find(",0") != std::string::npos) {
    out.emit("{} = freeze {}", {call[0], ir::join(signature.arguments[0])});
    return true;
  }
  if (instructions.size() == 1 && lower_transfer(call, instructions[0], result_type, out)) return true;

  const std::string text = add_string(out.module(), quoted.substr(1, quoted.size() - 2));
  out.declare("void @__cw_sim_unknown_assembly(ptr)");
  out.emit("call void @__cw_sim_unknown_assembly(ptr {})", {text});
  if (result_type != "void") out.emit("{} = freeze {} poison", {call[0], result_type});
  return true;
}

}  // namespace

void lower_assembly(ir::Module& module) { rewrite_instructions(module, lower_assembly_call); }

}  // namespace crosswarp::simulator
