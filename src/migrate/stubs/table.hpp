#pragma once

#include "lower/host_view.hpp"
#include "migrate/analysis.hpp"
#include "migrate/settings.hpp"
#include "rewrite/stubs/rules.hpp"

/// The code at the end of a unit that ties its stubs and variables to the device's. Its lines end in "\n".
namespace crosswarp::migrate::stubs {

/// What a target has to say in a table.
struct Listing {
  struct Kernel {
    Strings arguments;   ///< Of `program.kernel`, after the stub.
    std::string sequel;  ///< Calls that follow that one.
  };
  fs::path file;  ///< That of the device code, in the port.
  std::map<const ir::Function*, Kernel> kernels;
  std::map<const ir::Variable*, std::string> variables;
  std::string ending;                ///< Calls that follow all others.
  bool allocates_variables = false;  ///< Whether the host must, also for one that it has no name for.
};

/// What the names in a table depend on.
struct TableContext {
  const Analysis& analysis;
  const project::Unit& unit;
  const rewrite::stubs::Plan& plan;
  const catalog::Target& target;
};

/// Empty if there is nothing to list. Adds a diagnostic for what the host cannot name.
std::string write_table(const Listing& listing, const lower::HostView& view, const TableContext& context,
                        std::vector<Diagnostic>& diagnostics);

/// `program.function(arguments);`
std::string table_call(const std::string& function, const Strings& arguments);

/// In quotes, for C++ or Rust.
std::string string_literal(std::string_view text);

}  // namespace crosswarp::migrate::stubs
