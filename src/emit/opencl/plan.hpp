#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "emit/opencl/opencl.hpp"
#include "ir/passes/call_graph.hpp"
#include "ir/passes/diagnose.hpp"
#include "ir/passes/passes.hpp"
#include "ir/passes/places.hpp"

/// The steps that change a module into what OpenCL allows.
namespace crosswarp::emit::opencl {

enum class Space : std::uint8_t { generic, global, local, constant, private_memory };

/// What the steps decide that the IR cannot say.
struct Plan {
  std::map<const ir::Function*, Kernel> kernels;
  const ir::Function* initializer = nullptr;

  ir::VariableSet in_constant_memory;
  std::map<const ir::Variable*, Space> targets;  ///< Of the pointer parameters that are not generic.
  std::map<const ir::Record*, std::string> built_in_records;
  ir::AddedParameters status;
  ir::FunctionSet in_flat_groups;  ///< A kernel that uses warps is one, or reaches them.

  std::vector<Diagnostic> diagnostics;

  [[nodiscard]] Space space_of(const ir::Variable& variable) const;
};

/// Gives each printf a literal format that OpenCL reads as CUDA does.
void mend_formats(ir::Module& module, Plan& plan);

/// A string literal does not convert to a generic pointer, so those used as data become arrays.
void store_strings(ir::Module& module);

/// Moves the addresses that no initial value in OpenCL can hold to a kernel that stores them.
void add_initializer(ir::Module& module, Plan& plan);

/// Fills `plan.kernels` with what each kernel does.
void describe_kernels(const ir::Module& module, const ir::FunctionSet& using_warps, Plan& plan);

/// Gives kernels parameters that OpenCL takes, of the same sizes, and makes the source's from them.
void adapt_parameters(ir::Module& module, Plan& plan);

/// Whether the node is an intrinsic that needs the status block.
bool takes_status(const ir::Expr& node);

/// Adds the parameters that `Kernel` lists, and puts each other variable where OpenCL can have it.
void place_variables(ir::Module& module, Plan& plan);

/// Converts pointers to generic ones where two address spaces meet, or where their bits are seen.
void unify_spaces(ir::Module& module, const Plan& plan);

/// Starts a function with `const uint local_id_x = get_local_id(0);` and the like, where that saves casts.
void name_positions(ir::Module& module, const Plan& plan);

/// Finds the vector types for which OpenCL's own behave as CUDA's do.
void choose_vectors(const ir::Module& module, Plan& plan);

}  // namespace crosswarp::emit::opencl
