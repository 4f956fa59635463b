#pragma once

#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>

#include "emit/c/code.hpp"
#include "emit/c/names.hpp"
#include "emit/c/writer.hpp"
#include "ir/module.hpp"

namespace crosswarp::emit::c {

/// Prints a module in the C that OpenCL, CUDA and HIP share. Each language overrides what it spells its own
/// way.
///
/// The module has been through `order_evaluation` and `settle_qualifiers`. The code for a node has the node's
/// type in C too, or the type that C promotes it to, so that the printer knows which conversions C makes
/// by itself.
class Printer {
 public:
  Printer(const ir::Module& module, Reserved reserved) : module_(module), names_(module, reserved) {}
  virtual ~Printer() = default;
  Printer(const Printer&) = delete;
  Printer& operator=(const Printer&) = delete;

  std::string print();
  [[nodiscard]] const Names& names() const { return names_; }

 protected:
  /// Address spaces, such as `__global`: where an object is, and where it points if it is a pointer.
  struct Spaces {
    std::string_view own;
    std::string_view target;
  };

  /// The name of an integer type.
  [[nodiscard]] virtual std::string integer_name(const ir::Type& type) const = 0;
  /// The name of a record that the language has already, if it does.
  [[nodiscard]] virtual std::optional<std::string> built_in_name(const ir::Record& record) const = 0;
  /// Whether the language has a constant of the literal's name, type and value.
  [[nodiscard]] virtual bool is_predefined(const ir::Expr& literal) const = 0;
  [[nodiscard]] virtual Spaces spaces_of(const ir::Variable& /*variable*/) const { return {}; }
  /// The space to name behind a pointer to an array, where `spaces_of` gives none.
  [[nodiscard]] virtual std::string_view default_array_space() const { return {}; }
  /// The whole declaration of a variable that no function declares.
  virtual std::string global(const ir::Variable& variable);
  [[nodiscard]] virtual std::string_view static_assertion() const { return "_Static_assert"; }
  /// What comes before the result's type.
  virtual std::string specifiers(const ir::Function& function) = 0;
  /// The directives that the file starts with. It is called last.
  virtual void write_prelude(Writer& out) = 0;

  virtual Code intrinsic(const ir::Expr& node) = 0;
  /// From floating to an integer, with saturation.
  virtual Code truncation(const ir::Expr& value, const ir::Type& type) = 0;
  /// From floating to an integer of the same bits, or back.
  virtual Code reinterpretation(const ir::Expr& value, const ir::Type& type) = 0;
  /// A value of a record that has a `built_in_name`.
  virtual Code built_in_value(const ir::Expr& aggregate) = 0;
  virtual Code expression(const ir::Expr& node);
  /// For where C converts to the node's type: an argument, an initial value, what is assigned or returned.
  Code assigned(const ir::Expr& node);
  /// The operands, each as `assigned`.
  std::vector<Code> assigned_operands(const ir::Expr& node);
  /// For where any integer will do: an index, a count.
  Code counted(const ir::Expr& node);
  std::string type_name(const ir::Type& type, Spaces spaces = {}) { return declaration(type, "", spaces); }

  /// The one being printed, or the last.
  [[nodiscard]] const ir::Function* function() const { return function_; }

 private:
  // types.cpp
  std::string declaration(const ir::Type& type, const std::string& declarator, Spaces spaces);
  std::string declaration(const ir::Variable& variable, const std::optional<ir::Expr>& value);
  std::string base_name(const ir::Type& type);
  void use_record(const ir::Record& record);
  void write_records();
  void write_record(const ir::Record& record, bool is_declared);

  // expressions.cpp
  Code literal(const ir::Expr& node);
  Code member(const ir::Expr& node);
  Code cast(const ir::Expr& value, const ir::Type& type);
  Code conversion(const ir::Expr& node);
  Code condition(const ir::Expr& node);
  std::pair<Code, Code> balanced(const ir::Expr& left, const ir::Expr& right);
  Code binary(const ir::Expr& node);
  Code choice(const ir::Expr& node);
  Code store(const ir::Expr& node);
  std::string initializer(const ir::Expr& node);

  // statements.cpp
  void write(const ir::Block& block);
  void write_nested(const ir::Block& block);
  void write(const ir::Stmt& statement);
  void write_if(const ir::Stmt& statement, const std::string& lead);
  void write_loop(const ir::Stmt& statement);
  void write_switch(const ir::Stmt& statement);
  void write_head(const std::string& head, const ir::Stmt& statement);
  bool write_on_one_line(const std::string& head, const ir::Stmt& statement, const ir::Block& body);
  std::optional<std::string> simple_statement(const ir::Stmt& statement);
  std::string joined_declarations(std::span<const ir::Stmt> statements);
  std::optional<std::string> loop_setup(const ir::Block& setup);

  // printer.cpp
  std::string signature(const ir::Function& function);
  void write_function(const ir::Function& function);
  void write_functions();
  void write_globals();

  const ir::Module& module_;
  const ir::Function* function_ = nullptr;
  Names names_;
  Writer out_;

  // What the printed code uses, and so what must be declared above it.
  std::map<std::string, std::string> constants_;
  std::vector<std::string> aliased_types_;
  std::set<const ir::Record*> aliased_records_;
  std::set<const ir::Record*> records_;
};

}  // namespace crosswarp::emit::c
