#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "ir/module.hpp"
#include "support/diagnostic.hpp"

namespace crosswarp::emit::opencl {

/// What a launch must know. The OpenCL kernel's parameters are the source's, one for one and with CUDA's
/// sizes; then a pointer to each of `variables`; then the status block; then the dynamic shared memory.
struct Kernel {
  std::string name;
  std::vector<const ir::Variable*> variables;
  bool takes_status = false;  ///< It can fail an assertion, trap or allocate.
  bool takes_dynamic_shared = false;
  bool uses_warps = false;  ///< It needs 32-lane warps that follow the linear thread index.
  bool uses_doubles = false;
  bool prints = false;
  bool follows_stored_pointers = false;  ///< It may reach memory that no pointer argument points into.
};

struct Program {
  std::string source;
  std::set<std::string> headers;  ///< Those of `runtime/opencl` that the source includes.
  std::string options;            ///< For OpenCL's compiler, beside those that every program gets.
  std::map<const ir::Function*, Kernel> kernels;
  /// Run once on each device, if present, to set the host-visible variables whose values hold addresses.
  std::optional<Kernel> initializer;
  std::vector<Diagnostic> diagnostics;
};

/// Prints the module as OpenCL C, after changing it into what OpenCL allows. Its kernels and its host-visible
/// variables keep their addresses, and those variables get names of their own.
Program emit(ir::Module& module);

}  // namespace crosswarp::emit::opencl
