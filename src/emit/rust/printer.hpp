#pragma once

#include <deque>
#include <span>
#include <variant>

#include "emit/rust/code.hpp"
#include "emit/rust/lines.hpp"
#include "emit/rust/names.hpp"
#include "emit/rust/ranges.hpp"
#include "emit/rust/wrapping.hpp"
#include "ir/passes/call_graph.hpp"

namespace crosswarp::emit::rust {

/// What printing finds out too late for the declarations. A first printing collects it for the second.
struct Findings {
  ir::VariableSet mutated;
  ir::FunctionSet unsafe_functions;
};

/// How far an expression made only of literals must say what its type is.
enum class Pin : std::uint8_t {
  none,            ///< The place where it is used says so.
  unless_default,  ///< Rust would choose `i32` or `f64`.
  always,          ///< Rust would choose the type of a cast that follows.
};

/// What follows a block's last statement, so that a jump to there need not be written.
enum class Tail : std::uint8_t { none, function, arm };

/// Prints a module that the passes of prepare.hpp have been through.
class Printer {
 public:
  Printer(const ir::Module& module, const Options& options, Findings& findings);

  Program print();

 private:
  using Node =
      std::variant<const Names::Constant*, const ir::Record*, const ir::Variable*, const ir::Function*>;

  /// One Rust module.
  struct File {
    std::map<const void*, std::string> items;
    std::set<std::string> externals;  ///< The lines of its `extern` block.
    std::set<std::string> siblings;
    std::set<std::string> macros;
    bool uses_runtime = false;
    bool has_attributes = false;  ///< It uses the prelude on the host too.
  };

  struct Pointer {
    Code code;
    ir::Type type;
  };

  /// A loop or a switch that is being printed.
  struct Frame {
    const ir::Loop* loop = nullptr;
    std::string label;
    bool is_block = false;  ///< It is a labelled block, from which any jump needs a label.
    bool is_range = false;
    bool is_label_used = false;
  };

  // modules.cpp
  void settle(Node node, const std::string& home);
  const std::string& use(Node node);
  void write_item(Node node);
  std::string assemble(const std::string& name, const File& file);
  void describe(Program& program);

  // items.cpp
  void write(const Names::Constant& constant);
  void write(const ir::Variable& variable);
  void write(const ir::Function& function);
  void write_preamble(const ir::Function& function);
  std::string signature(const ir::Function& function);
  void declare_external(const ir::Function& function);

  // types.cpp
  std::string type(const ir::Type& type);
  void write(const ir::Record& record);
  Code zero(const ir::Type& type, Pin pin);
  Code aggregate(const ir::Expr& node);
  Code array(const ir::Expr& node);
  Code unsafely(Code code);

  // statements.cpp
  void write(const ir::Block& block, Tail tail);
  void write(const ir::Stmt& statement, Tail tail);
  void write_declaration(const ir::Declare& declaration);
  void write_if(const ir::Stmt& statement, Tail tail);
  void write_effect(const ir::Expr& node);
  void write_store(const ir::Expr& place, const Code& given);
  Code shared_memory(const ir::Variable& variable);

  // loops.cpp
  void write_loop(const ir::Stmt& statement);
  void write_exit_unless(const ir::Expr& condition);
  void write_break();
  void write_continue();
  std::string label_of(Frame& frame);
  std::string range_code(const Range& range);
  Frame new_frame(const ir::Loop* loop) const;

  // switches.cpp
  void write_switch(const ir::Stmt& statement, Tail tail);
  void write_arms(const ir::Switch& choice, Tail tail);
  void write_fall_through(const ir::Switch& choice);
  std::string pattern(const ir::Switch::Case& one);

  // expressions.cpp
  Code value(const ir::Expr& node, Pin pin = Pin::none);
  /// Where Rust knows that it wants the type.
  Code value_as(const ir::Expr& node, const ir::Type& target);
  Code other_value(const ir::Expr& node, Pin pin);
  Code literal(const ir::Expr& node, Pin pin);
  Code choice(const ir::Expr& node, Pin pin);
  Code block(const ir::Expr& node, Pin pin);
  Code conversion(const ir::Expr& node);
  Code cast_operand(const ir::Expr& node);
  Code reinterpretation(const ir::Expr& node);
  [[nodiscard]] bool is_untyped(const ir::Expr& node) const;

  // operators.cpp
  Code unary(const ir::Expr& node, Pin pin);
  Code arithmetic(const ir::Expr& node, Pin pin);
  Code comparison(ir::Op op, const ir::Expr& left, const ir::Expr& right);
  Code condition(const ir::Expr& node, bool is_negated);
  Code method_of(const ir::Expr& receiver, std::string_view name, std::vector<Code> arguments = {});
  void write_update(const ir::Expr& node);
  [[nodiscard]] bool is_wrapping(const ir::Expr& node) const;

  // places.cpp
  Code place(const ir::Expr& node, bool is_written);
  Pointer pointer(const ir::Expr& node, bool prefers_const);
  Pointer address(const ir::Expr& node, bool prefers_const);
  Pointer first_element(const ir::Expr& array, bool prefers_const);
  Pointer borrow(const ir::Expr& node, bool prefers_const);
  Pointer elements_of(const ir::Expr& base, bool prefers_const);
  Code moved(const Code& pointer, std::string_view method_name, const ir::Expr& count);
  Code fit(const Pointer& from, const ir::Type& target, bool is_inferred);
  Code handle(const ir::Variable& variable);

  // calls.cpp
  Code call(const ir::Expr& node);
  Code launch(const ir::Expr& node);
  Code extent(const ir::Expr& node);
  Code c_printf(std::span<const ir::Expr> arguments);
  bool write_print(const ir::Expr& node);
  Code text_argument(const ir::Expr& node);

  // intrinsics.cpp
  Code intrinsic(const ir::Expr& node);
  Code runtime_call(const ir::Expr& node, std::string name);

  const ir::Module& module_;
  const Options& options_;
  Findings& findings_;
  Names names_;
  bool casts_const_away_ = false;
  std::map<const ir::Variable*, size_t> globals_;  ///< With their places in the module.
  std::vector<Diagnostic> diagnostics_;
  std::map<std::string, File> files_;
  std::map<const void*, std::string> homes_;
  std::deque<Node> unwritten_;
  std::vector<const Names::Constant*> constants_;  ///< In the order of their first uses.
  Lines out_;

  // Of the item that is being printed.
  std::string home_;
  const ir::Function* function_ = nullptr;
  bool is_unsafe_ = false;
  ir::VariableSet exposed_;
  ir::VariableSet untyped_;
  Wrapping wrapping_;
  std::deque<Frame> frames_;
};

/// Whether Rust has it as `*const`.
inline bool points_to_const(const ir::Type& pointer) { return ir::innermost(pointer.element()).is_const; }
/// Whether the two are one type in Rust, where pointers differ by `const`.
bool is_same_in_rust(const ir::Type& one, const ir::Type& other);
/// Whether it is a `static` without `mut`.
bool is_immutable(const ir::Variable& variable);
/// The wrapper that gives the variable its alignment. Empty if it needs none.
std::string alignment_wrapper(const ir::Variable& variable);

}  // namespace crosswarp::emit::rust
