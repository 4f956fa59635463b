#include "passes.hpp"

namespace crosswarp::simulator {
namespace {

constexpr std::string_view dynamic_shared = "@__cw_sim_dynamic_shared";

/// The C name of a function's model: llvm.amdgcn.ds.bpermute has __cw_amdgcn_ds_bpermute. The parts of a name
/// that give a pointer's address space are left out.
std::string model_name(const std::string& name) {
  if (!name.starts_with("llvm.")) return name;
  std::string model = "__cw";
  for (std::size_t dot = name.find('.'); dot != std::string::npos;) {
    const std::size_t next = name.find('.', dot + 1);
    const std::string part = name.substr(dot + 1, next - dot - 1);
    if (part.size() != 2 || part[0] != 'p') model += "_" + part;
    dot = next;
  }
  return model;
}

/// Whether, within one lane, the result depends on the arguments alone.
bool is_pure(const std::string& name) {
  return name.starts_with("__ocml_") || name.starts_with("__ockl_get_") ||
         name.starts_with("llvm.amdgcn.mbcnt");
}

/// Gives a declaration a body that calls its model. C has no portable way to match how LLVM passes vectors,
/// so the model takes them by reference, and returns one through a first parameter.
void define_adapter(ir::Function& function, ir::Module& module, std::map<std::string, std::string>& models) {
  const std::string name = ir::bare_name(function.name);
  const ir::Signature signature = ir::signature_of(function.header);
  const std::string result_type = ir::type_before(function.header, signature.callee);
  const bool returns_vector = result_type[0] == '<';
  Emitter body(module);
  std::string parameters;
  std::string types = returns_vector ? ", ptr" : "";
  std::string arguments = returns_vector ? ", ptr %result" : "";
  if (returns_vector) body.emit("%result = alloca {}", {result_type});
  for (const ir::Tokens& parameter : signature.arguments) {
    std::string type = ir::type_at(parameter, 0);
    std::string value = module.new_value();
    parameters += ir::fill(", {} {}", {type, value});
    if (type[0] == '<') {
      const std::string copy = body.value("alloca {}", {type});
      body.emit("store {} {}, ptr {}", {type, value, copy});
      type = "ptr";
      value = copy;
    }
    if (ir::is_one_of(type, {"i1", "i8", "i16"})) type += " zeroext";
    types += ", " + type;
    arguments += ir::fill(", {} {}", {type, value});
  }
  const std::string model = model_name(name);
  const std::string head = (returns_vector ? "void" : result_type) + " @" + model;
  const bool reads_nothing = is_pure(name) && types.find("ptr") == std::string::npos;
  models[model] = ir::fill("declare {}({}) nounwind nonlazybind{}\n",
                           {head, types.erase(0, 2), reads_nothing ? " willreturn memory(none)" : ""});

  const std::string call = ir::fill("call {}({})", {head, arguments.erase(0, 2)});
  if (returns_vector) {
    body.emit(call);
    body.emit("ret {} {}", {result_type, body.value("load {}, ptr %result", {result_type})});
  } else if (result_type == "void") {
    body.emit(call);
    body.emit("ret void");
  } else {
    body.emit("ret {} {}", {result_type, body.value(call)});
  }
  function.header =
      ir::tokenize(ir::fill("define internal {} {}({}) alwaysinline",
                            {result_type, function.header[signature.callee], parameters.erase(0, 2)}));
  function.blocks.push_back({"", body.take()});
}

void add_device_prefix(ir::Tokens& tokens) {
  for (std::string& token : tokens) {
    if ((token[0] != '@' && token[0] != '$') || token == dynamic_shared) continue;
    if (token.starts_with("@llvm.") && !is_modelled(ir::bare_name(token))) continue;
    token.insert(token[1] == '"' ? 2 : 1, "device.");
  }
}

/// It describes how a GPU passes the argument; the callee already makes its own copy.
void drop_byref(ir::Tokens& tokens) {
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    if (tokens[i] == "byref")
      tokens = ir::tokenize(ir::join(tokens, 0, i) + " " + ir::join(tokens, ir::skip(tokens, i + 1)));
  }
}

/// `linkage` is where the linkage is, or would be.
void make_internal(ir::Tokens& tokens, std::size_t linkage) {
  if (ir::is_one_of(tokens[linkage], {"private", "appending", "external"})) return;
  std::size_t rest = linkage;
  while (ir::is_one_of(tokens[rest], {"internal", "weak", "weak_odr", "linkonce", "linkonce_odr", "common",
                                      "available_externally", "dso_local", "hidden", "protected"})) {
    ++rest;
  }
  std::string text = ir::join(tokens, 0, linkage) + " internal ";
  if (const auto comdat = ir::find(tokens, "comdat")) {
    const bool is_named = *comdat + 1 < tokens.size() && tokens[*comdat + 1] == "(";
    text += ir::join(tokens, rest, *comdat - (tokens[*comdat - 1] == "," ? 1 : 0)) + " ";
    rest = is_named ? ir::skip(tokens, *comdat + 1) : *comdat + 1;
  }
  tokens = ir::tokenize(text + ir::join(tokens, rest));
}

void bind_variables(ir::Module& module) {
  std::set<std::string> dynamic;
  for (ir::Global& global : module.globals) {
    if (global.is_shared && global.tokens[2] == "external") {
      dynamic.insert(global.name);
    } else if (global.tokens[2] == "extern_weak") {
      // threadIdx and its like, which have no data.
      global.tokens = ir::tokenize(global.name + " = internal global i8 0");
    }
  }
  if (dynamic.empty()) return;
  std::erase_if(module.globals, [&](const ir::Global& global) { return dynamic.contains(global.name); });
  module.append(ir::fill("{} = external global [0 x i8], align 256", {dynamic_shared}));
  for (ir::Function& function : module.functions) {
    for (ir::Block& block : function.blocks) {
      for (ir::Tokens& instruction : block.instructions) {
        for (std::string& token : instruction) {
          if (token[0] == '@' && dynamic.contains(token)) token = dynamic_shared;
        }
      }
    }
  }
}

}  // namespace

bool is_modelled(std::string_view name) {
  // Of LLVM's own, a CPU lacks canonicalize, and rounds a fused multiply-add of halves twice.
  for (const char* prefix : {"__ocml_", "__ockl_", "__cw_sim_", "llvm.amdgcn.", "llvm.trap", "llvm.debugtrap",
                             "llvm.readcyclecounter", "llvm.readsteadycounter", "llvm.canonicalize",
                             "llvm.fma.f16", "llvm.fma.v2f16"}) {
    if (name.starts_with(prefix)) return true;
  }
  return false;
}

bool is_foreign(const ir::Function& function) {
  return function.blocks.empty() && !function.name.starts_with("@llvm.") &&
         !is_modelled(ir::bare_name(function.name));
}

void bind_symbols(ir::Module& module, const RetargetOptions& options) {
  bind_variables(module);
  edit_statements(module, drop_byref);
  edit_statements(module, add_device_prefix);
  for (ir::Tokens& comdat : module.comdats) add_device_prefix(comdat);
  if (!options.relocatable) {
    module.comdats.clear();
    for (ir::Global& global : module.globals) make_internal(global.tokens, 2);
    for (ir::Function& function : module.functions) {
      if (!function.blocks.empty()) make_internal(function.header, 1);
    }
  }
  std::map<std::string, std::string> models;
  for (ir::Function& function : module.functions) {
    if (function.blocks.empty() && is_modelled(ir::bare_name(function.name)))
      define_adapter(function, module, models);
  }
  for (const auto& [name, declaration] : models) module.append(declaration);
}

}  // namespace crosswarp::simulator
