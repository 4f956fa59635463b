#include "passes.hpp"

namespace crosswarp::simulator {
namespace {

using Names = std::set<std::string>;

std::string size_of(const std::string& type) {
  return ir::fill("i64 ptrtoint (ptr getelementptr ({}, ptr null, i32 1) to i64)", {type});
}

/// Adds an array, and returns the two fields of a Table that refers to it.
std::string add_table(ir::Module& module, const std::string& row_type, const std::vector<std::string>& rows) {
  std::string values;
  for (const std::string& row : rows)
    values += ir::fill("{}{} {}", {values.empty() ? "" : ", ", row_type, row});
  const std::string count = std::to_string(rows.size());
  return ir::fill("ptr {}, i64 {}",
                  {add_constant(module, ir::fill("[{} x {}] [{}]", {count, row_type, values})), count});
}

/// Which symbols each function and variable mentions.
class References {
 public:
  explicit References(const ir::Module& module) {
    for (const ir::Global& global : module.globals) note(global.name, global.tokens);
    for (const ir::Function& function : module.functions) {
      if (is_foreign(function)) mentions_[function.name].insert(unknown);
      for (const ir::Block& block : function.blocks) {
        for (const ir::Tokens& instruction : block.instructions) note(function.name, instruction);
      }
    }
    mentions_["@__cw_sim_enter_callee"].insert(unknown);
  }

  /// Stands for code that is reached through a pointer or is in another file.
  static constexpr const char* unknown = "";

  void collect(const std::string& symbol, Names& reached) {
    if (!reached.insert(symbol).second) return;
    for (const std::string& next : mentions_[symbol]) collect(next, reached);
  }

 private:
  void note(const std::string& owner, const ir::Tokens& tokens) {
    for (const std::string& token : tokens) {
      if (token[0] == '@') mentions_[owner].insert(token);
    }
  }

  std::map<std::string, Names> mentions_;
};

class TableBuilder {
 public:
  explicit TableBuilder(ir::Module& module) : module_(module), references_(module) {
    for (const ir::Global& global : module.globals) {
      auto keyword = ir::find(global.tokens, "global");
      if (!keyword) keyword = ir::find(global.tokens, "constant");
      if (!keyword || ir::is_one_of(global.tokens[2], {"external", "extern_weak", "private"})) continue;
      const std::string type = ir::type_at(global.tokens, *keyword + 1);
      if (global.is_shared) {
        shared_[global.name] = type;
      } else if (global.tokens[2] != "internal") {
        variables_[global.name] = type;
      }
    }
  }

  std::string build(const std::string& key) {
    std::vector<ir::Function> kernels;
    Names reached_by_functions;
    for (const ir::Function& function : module_.functions) {
      if (!function.is_kernel) {
        references_.collect(function.name, reached_by_functions);
      } else if (!function.blocks.empty()) {
        kernels.push_back({function.name, function.header, {}, true, function.max_block_size});
      }
    }
    std::vector<std::string> kernel_rows;
    kernel_rows.reserve(kernels.size());
    for (const ir::Function& kernel : kernels) kernel_rows.push_back(kernel_row(kernel));
    std::vector<std::string> variable_rows;
    variable_rows.reserve(variables_.size());
    for (const auto& [name, type] : variables_) {
      variable_rows.push_back(ir::fill("{ ptr {}, ptr {}, {} }",
                                       {add_string(module_, ir::bare_name(name)), name, size_of(type)}));
    }
    return add_constant(
        module_, ir::fill("{ ptr, ptr, i64, ptr, i64, ptr, i64 } { ptr {}, {}, {}, {} }",
                          {add_string(module_, key),
                           add_table(module_, "{ ptr, ptr, ptr, i64, ptr, i64, i64, i64 }", kernel_rows),
                           add_table(module_, "{ ptr, ptr, i64 }", variable_rows),
                           shared_table(reached_by_functions)}));
  }

 private:
  std::string shared_table(const Names& reached) {
    std::vector<std::string> rows;
    for (const auto& [name, type] : shared_) {
      if (reached.contains(name)) rows.push_back(ir::fill("{ ptr {}, {} }", {name, size_of(type)}));
    }
    return add_table(module_, "{ ptr, i64 }", rows);
  }

  /// Also adds the kernel's entry, which takes the array of pointers to arguments that a launch passes.
  std::string kernel_row(const ir::Function& kernel) {
    Emitter body(module_);
    std::string arguments;
    std::vector<std::string> sizes;
    for (const ir::Tokens& parameter : ir::signature_of(kernel.header).arguments) {
      const auto byref = ir::find(parameter, "byref");
      const std::string type = ir::type_at(parameter, byref ? *byref + 2 : 0);
      const std::string cell =
          body.value("getelementptr ptr, ptr %arguments, i64 {}", {std::to_string(sizes.size())});
      std::string value = body.value("load ptr, ptr {}", {cell});
      if (!byref) value = body.value("load {}, ptr {}, align 1", {type, value});
      arguments += ir::fill("{}{} {}", {sizes.empty() ? "" : ", ", ir::type_at(parameter, 0), value});
      sizes.push_back(ir::fill("{ {} }", {size_of(type)}));
    }
    body.emit("call void {}({})", {kernel.name, arguments});
    body.emit("ret void");
    const std::string entry = ir::fill("@\"{}.entry\"", {ir::bare_name(kernel.name)});
    module_.functions.push_back(
        {entry, ir::tokenize("define internal void " + entry + "(ptr %arguments)"), {{"", body.take()}}});

    Names reached;
    references_.collect(kernel.name, reached);
    return ir::fill(
        "{ ptr {}, ptr {}, {}, {}, i64 {}, i64 {} }",
        {add_string(module_, ir::bare_name(kernel.name)), entry, add_table(module_, "{ i64 }", sizes),
         shared_table(reached), reached.contains(References::unknown) ? "1" : "0",
         std::to_string(kernel.max_block_size)});
  }

  ir::Module& module_;
  References references_;
  std::map<std::string, std::string> shared_;  ///< Names to types.
  std::map<std::string, std::string> variables_;
};

}  // namespace

void add_module_table(ir::Module& module, const RetargetOptions& options) {
  const std::string table = TableBuilder(module).build(options.key);
  Emitter body(module);
  body.declare("void @__cw_sim_add_module(ptr)");
  body.emit("call void @__cw_sim_add_module(ptr {})", {table});
  body.emit("ret void");
  module.functions.push_back(
      {"@cw.load", ir::tokenize("define internal void @cw.load()"), {{"", body.take()}}});
  // The priority puts it before the constructor in which the host half registers its kernels.
  module.append(
      "@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 101, ptr "
      "@cw.load, ptr null }]");
  module.declare_wanted();
}

}  // namespace crosswarp::simulator
