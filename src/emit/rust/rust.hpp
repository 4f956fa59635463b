#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "ir/module.hpp"
#include "support/diagnostic.hpp"

namespace crosswarp::emit::rust {

struct Options {
  /// The Rust module for what a source file defines; several files may share one. Nothing for a file that is
  /// not the user's: what it defines goes with its first user.
  std::function<std::optional<std::string>(const std::filesystem::path&)> module_of;
  /// For what has no other module. It gets the comment that opens the source.
  std::string main_module = "kernels";
  /// Whether `crosswarp::cuda` has a record or a constant of this name. If not given, the prefix decides.
  std::function<bool(std::string_view)> is_in_runtime;
};

/// A function or a variable, as the port names it. A kernel or a device variable has that name at run time
/// too.
struct Item {
  std::string module;
  std::string name;
};

struct Program {
  /// The text of each module. They are siblings, valid as they are, and best passed through rustfmt.
  std::map<std::string, std::string> modules;
  /// The `program!` item, for the crate's root, which also declares the modules.
  std::string table;
  std::map<const ir::Function*, Item> kernels;
  std::map<const ir::Variable*, Item> variables;  ///< Those that the host can name.
  /// The host's `main`: an `unsafe fn` that returns `i32`, with C's parameters.
  std::optional<Item> main;
  size_t main_parameter_count = 0;
  std::vector<Diagnostic> diagnostics;  ///< After an error there may be no modules.
};

/// Prints the module as Rust, after changing it into what Rust allows. Its kernels and its host-visible
/// variables keep their addresses.
Program emit(ir::Module& module, const Options& options = {});

/// The text as an identifier that is not a keyword: a name for a module.
std::string identifier_for(std::string_view text);

}  // namespace crosswarp::emit::rust
