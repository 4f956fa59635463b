// The steps of retarget(), in their order.
#pragma once

#include "ir.hpp"
#include "retarget.hpp"

namespace crosswarp::simulator {

/// Leaves one address space, and no attribute that is a GPU's or that lets memory accesses cross a barrier.
void flatten(ir::Module& module);

/// Inline assembly becomes the load or store that it stands for, or an error that quotes it when it is
/// reached.
void lower_assembly(ir::Module& module);

/// Where the IR leaves a result open and a CPU would trap or differ, computes it as the GPU does.
void pin_arithmetic(ir::Module& module);

/// Adds the places at which lanes wait for each other, and keeps track of where in the program each lane is.
void add_meeting_points(ir::Module& module);

/// Adds the table of kernels and variables that device/module.hpp describes.
void add_module_table(ir::Module& module, const RetargetOptions& options);

/// Keeps device symbols apart from the host's, and binds the GPU's built-in functions to the simulator's.
void bind_symbols(ir::Module& module, const RetargetOptions& options);

/// Whether the simulator's library, rather than LLVM or other device code, supplies the function.
bool is_modelled(std::string_view name);

/// Whether the function is declared here and defined by another file's device code.
bool is_foreign(const ir::Function& function);

/// Adds a private constant, and returns its name.
std::string add_constant(ir::Module& module, const std::string& type_and_value);

/// Adds a C string, given with the IR's escapes, and returns its name.
std::string add_string(ir::Module& module, const std::string& escaped);

/// Collects the instructions that replace one.
class Emitter {
 public:
  explicit Emitter(ir::Module& module) : module_(module) {}

  void keep(ir::Tokens instruction) { out_.push_back(std::move(instruction)); }
  void emit(std::string_view pattern, std::initializer_list<std::string_view> values = {}) {
    keep(ir::tokenize(ir::fill(pattern, values)));
  }
  /// Emits an instruction that has a result, and returns the result's name.
  std::string value(std::string_view pattern, std::initializer_list<std::string_view> values = {}) {
    std::string name = module_.new_value();
    keep(ir::tokenize(name + " = " + ir::fill(pattern, values)));
    return name;
  }
  void declare(const std::string& signature) { module_.wanted.insert("declare " + signature); }
  ir::Module& module() { return module_; }
  std::vector<ir::Tokens> take() { return std::move(out_); }

 private:
  ir::Module& module_;
  std::vector<ir::Tokens> out_;
};

/// Offers each instruction to the rule, which returns true if it has emitted a replacement.
void rewrite_instructions(ir::Module& module, bool (*rule)(const ir::Tokens&, Emitter&));

/// Applies the edit to every global, function header and instruction.
void edit_statements(ir::Module& module, void (*edit)(ir::Tokens&));

}  // namespace crosswarp::simulator
