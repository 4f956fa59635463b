#pragma once

#include <functional>
#include <map>

#include "ir/module.hpp"
#include "support/diagnostic.hpp"

/// Each pass takes a valid module, and leaves a valid one that computes the same.
namespace crosswarp::ir {

/// Removes the functions that no kernel reaches, and the variables that nothing names. Those that the host
/// can name stay.
void remove_unused(Module& module);

/// Removes detours that inlining leaves: `Pair{a, b}.first`, and a bool that is converted and back.
void simplify(Module& module);

/// Spells out each floating `+=`, `-=`, `*=` or `/=` that `is_chosen`: `i += 0.5f` becomes
/// `i = convert(convert(i) + 0.5f)`.
void expand_updates(Module& module, const std::function<bool(const Expr&)>& is_chosen);

/// Says with intrinsics what `is_fast_math` and `may_fuse` ask, for compilers that have no such options.
void apply_floating_mode(Module& module);

/// Makes each expression mean the same in whichever order its operands are evaluated, as C asks. Where two
/// conflict, the first is kept in a variable. Sequences move outward, as far as a whole expression or an
/// operand that may be skipped.
void order_evaluation(Module& module);
void order_evaluation(Module& module, Function& function);

/// Turns sequences that are whole expressions into statements, and choices with no value into `if`.
void unfold_sequences(Module& module);
void unfold_sequences(Function& function);

/// Gives each call that `is_chosen` a statement of its own, which at most stores the result in a variable.
void isolate_calls(Module& module, Function& function, const std::function<bool(const Expr&)>& is_chosen);

/// Turns a call of itself with which a function ends into the next round of a loop.
void loop_tail_calls(Module& module);

/// Gives recursive functions a stack of their own, and a warning that says how deep it is.
std::vector<Diagnostic> remove_recursion(Module& module);

/// Structures the gotos of each function in which they may give a loop a second entry. Intel's compiler
/// vectorises such a loop wrongly.
void make_reducible(Module& module);

/// Lets a local live to the end of its function if a variable of an outer block is given its address. nvcc
/// does not reuse its memory.
void prolong_locals(Module& module);

/// Starts at zero each local of device code that may be read before it is set, and returns zero where a
/// function may end without its result. Clang takes a path on which such a value becomes an argument for one
/// that no thread takes, and drops the branch. One in a loop keeps its value from turn to turn, as under
/// nvcc. Arrays stay as they are.
void zero_unset_locals(Module& module);

/// For the same reason, starts at zero each small array that is read after a branch which may not have set
/// it.
void zero_guarded_arrays(Module& module);

/// Keeps `const` only where it holds, and converts a pointer explicitly where it loses a qualifier.
void settle_qualifiers(Module& module);

/// Lets a function return after a trap or a failed assertion, for targets where those do not end the thread.
/// A function with barriers stays as it is.
void return_after_failure(Module& module);

/// Sets `may_alias` behind the pointers through which memory is used as a second type, and wherever those
/// pointers go. It comes after `settle_qualifiers`.
void mark_aliasing(Module& module);

/// Aligns the arrays that a kernel may access in wider pieces than their elements. nvcc's happen to be so.
void align_punned_arrays(Module& module);

/// The parameter that each function was given.
using AddedParameters = std::map<const Function*, Variable*>;

/// Gives a copy of `model`, as a last parameter, to every function and kernel that evaluates a node which
/// `needs` it, or calls one that does. Calls pass it on.
AddedParameters add_parameter(Module& module, const Variable& model,
                              const std::function<bool(const Expr&)>& needs);
/// Likewise to these functions, which include their own callers.
AddedParameters add_parameter(Module& module, const Variable& model, const std::vector<Function*>& takers);

/// For each variable: the functions that name it and their callers at any depth, in the module's order.
using Users = std::map<const Variable*, std::vector<Function*>>;
Users find_users(Module& module, const std::vector<Variable*>& variables);

/// Makes functions and kernels reach the variable through a last parameter: a pointer to it or, for an array,
/// to its first element.
AddedParameters pass_by_parameter(Module& module, Variable& variable);
/// Likewise, given its users, so that one search of the module serves many variables.
AddedParameters pass_by_parameter(Module& module, Variable& variable, const std::vector<Function*>& users);

/// Declares each shared variable in the outermost block of the kernels that reach it, and passes it to the
/// functions that use it. Returns those parameters.
std::vector<const Variable*> move_shared_to_kernels(Module& module);

}  // namespace crosswarp::ir
