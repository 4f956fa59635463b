#pragma once

#include <clang/AST/ExprCXX.h>

#include <deque>

#include "lower/clang/refusal.hpp"
#include "lower/clang/types.hpp"
#include "lower/host_view.hpp"

namespace crosswarp::lower {

/// Lowers one unit's kernels, and all that they reach, into the program.
class Unit {
 public:
  /// With `is_linked`, other units may use its functions and variables.
  Unit(clang::ASTContext& ast, frontend::Recorder& recorder, Program& into, size_t number, bool is_linked)
      : Unit(ast, recorder, into, number, is_linked, recorder.side) {}
  /// For a side that need not be the one that was parsed.
  Unit(clang::ASTContext& ast, frontend::Recorder& recorder, Program& into, size_t number, bool is_linked,
       frontend::Side side)
      : context(ast),
        program(into),
        text(ast, recorder),
        is_host(side == frontend::Side::host),
        types(ast, into, text, number, is_host),
        is_linked_(is_linked) {}

  Lowered lower_device_side();
  /// The device side of every unit comes first.
  void lower_host_side();

  // functions.cpp

  /// Declares the function. Its body follows later. `user` is where the user's code needs it.
  ir::Function& function(const clang::FunctionDecl& declaration, const ir::Location& user);
  /// The number that stands for a pointer to the function.
  ir::Expr function_pointer(const clang::FunctionDecl& declaration, const ir::Location& user);
  /// Takes a pointer to a function of this type, and then that function's arguments.
  ir::Function& dispatcher(const clang::FunctionProtoType& type, const ir::Location& user);
  /// Whether the constructor returns the object, as it may if it cannot tell where the object is.
  bool returns_object(const clang::CXXConstructorDecl& constructor);
  /// A function of the lowering's own making, with no body yet.
  ir::Function& add_function(std::string name, ir::Type result, const std::vector<ir::Variable>& parameters);

  // virtuals.cpp

  /// Notes in the object, given by a pointer, that its virtual functions are now the record's.
  ir::Expr mark_class(const clang::CXXRecordDecl& record, ir::Expr object);
  /// Has the method's signature, and calls the object's overrider.
  ir::Function& virtual_dispatcher(const clang::CXXMethodDecl& method, const ir::Location& user);

  // host_calls.cpp

  [[nodiscard]] bool is_from_c_library(const clang::Decl& declaration) const;
  ir::Function& external_function(const clang::FunctionDecl& declaration);
  /// Refuses a function of C++'s library, or of any other that has no place in the IR.
  void require_c_style(const clang::FunctionDecl& callee);

  // variables.cpp

  /// A variable that outlives calls, or a constant that device code reads from memory.
  ir::Variable& global(const clang::VarDecl& declaration, const ir::Location& user);
  /// Whether the variable has one value that is known now.
  [[nodiscard]] static bool is_constant(const clang::VarDecl& declaration);

  // constants.cpp

  ir::Expr constant(const clang::APValue& value, clang::QualType type, const ir::Location& user);

  // bit_fields.cpp

  struct Accessors {
    ir::Function* get = nullptr;  ///< Takes a pointer to the record.
    ir::Function* set = nullptr;  ///< Takes that and the value, and returns what is kept of the value.
  };
  Accessors accessors(const clang::FieldDecl& field);

  /// Notes why a function or a variable cannot be used.
  void refuse(const void* node, const Refusal& refusal, const ir::Location& location);

  clang::ASTContext& context;
  Program& program;
  SourceText text;
  const bool is_host;
  Types types;

 private:
  struct Work {
    const clang::FunctionDecl* definition;
    ir::Function* function;
    ir::Location user;
  };

  struct VirtualCall {
    const clang::CXXMethodDecl* method;
    ir::Function* dispatcher;
    ir::Location user;
    size_t classes_seen = 0;
  };

  /// The program's node for a name. Two units that both define it each keep their own if `is_own_if_defined`:
  /// as under nvcc, a function from a header then uses the static variables of the unit that calls it.
  template <typename Node>
  Node*& find_linked(std::map<std::string, Node*>& all, const std::string& name, bool is_own_if_defined) {
    const std::string own = name + types.unit_suffix();
    Node*& shared = all[name];
    const bool is_taken = !is_host && is_own_if_defined && program.defined.contains(shared);
    return is_taken || all.contains(own) ? all[own] : shared;
  }

  void add_virtual_cases();
  void add_signature(ir::Function& function, const clang::FunctionDecl& declaration);
  void add_parameter(ir::Function& function, std::string name, clang::QualType type);
  void add_result(ir::Function& function, clang::QualType type);
  void define_functions();
  void define(ir::Variable& variable, const clang::VarDecl& definition, const ir::Location& user);
  [[nodiscard]] ir::Storage storage_of(const clang::VarDecl& declaration) const;
  ir::Expr constant_address(const clang::APValue& value, clang::QualType type, const ir::Location& user);
  ir::Expr constant_record(const clang::APValue& value, clang::QualType type, const ir::Location& user);

  bool is_linked_;
  std::set<const clang::VarDecl*> named_by_host_;
  std::map<const clang::FunctionDecl*, ir::Function*> functions_;
  std::map<const clang::VarDecl*, ir::Variable*> variables_;
  std::map<const clang::FieldDecl*, Accessors> accessors_;
  std::vector<std::pair<const clang::CXXRecordDecl*, ir::Expr>> classes_;  ///< With their numbers.
  std::vector<VirtualCall> virtual_calls_;
  std::deque<Work> pending_;
  std::list<Work> done_;
};

/// Whether the statement names `this`, also by naming a member.
bool mentions_this(const clang::Stmt* statement);

/// Whether any node of the tree passes the test.
bool any_node(const clang::Stmt* statement, llvm::function_ref<bool(const clang::Stmt&)> test);

}  // namespace crosswarp::lower
