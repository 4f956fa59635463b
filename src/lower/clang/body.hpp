#pragma once

#include <clang/AST/StmtCXX.h>

#include "ir/make.hpp"
#include "lower/clang/unit.hpp"

namespace crosswarp::lower {

namespace make = ir::make;

/// Lowers the body of one function. Temporaries are declared ahead of the statement that needs them, and set
/// inside its expression, so that nothing is evaluated sooner or more often than in C++.
class Body {
 public:
  /// `user` is where to report a fault, as long as the body is not the user's own.
  Body(Unit& unit, ir::Function& function, ir::Location user)
      : unit_(unit),
        context_(unit.context),
        function_(function),
        block_(&function.body),
        user_(std::move(user)) {}

  /// Throws Refusal.
  void define(const clang::FunctionDecl& definition);

  /// The bounds of an array, if any of them has a name in it.
  static std::vector<ir::Bound> bounds_of(const clang::VarDecl& declaration, Unit& unit);

  /// The last place in the user's code that was looked at.
  [[nodiscard]] const ir::Location& location() const { return user_; }

 private:
  /// A destructor's call that is due at the end of a scope.
  struct Cleanup {
    ir::Expr call;
    const clang::VarDecl* variable = nullptr;
    clang::SourceLocation scope_end;
  };
  /// A base or a member, and what initialises it.
  struct Part {
    Member member;
    clang::QualType type;
    const clang::Expr* initializer = nullptr;
    const clang::FieldDecl* field = nullptr;
  };

  // members.cpp
  void bind_parameters(const clang::FunctionDecl& definition);
  void bind_captures(const clang::CXXRecordDecl& closure);
  void define_constructor(const clang::CXXConstructorDecl& constructor);
  void run_initializer(const clang::CXXConstructorDecl& constructor,
                       const clang::CXXCtorInitializer& initializer);
  void add_member_cleanups(const clang::CXXRecordDecl& record);
  void define_lambda_invoker(const clang::CXXMethodDecl& invoker);
  std::vector<ir::Expr> forwarded_parameters(size_t count);

  // statements.cpp
  void statement(const clang::Stmt* source);
  void statements(llvm::ArrayRef<const clang::Stmt*> sources);
  void lower_statement(const clang::Stmt& source);
  void expression_statement(const clang::Expr& source);
  ir::Block block_of(const clang::Stmt* source);
  ir::Block nested(clang::SourceLocation end, llvm::function_ref<void()> fill);
  void declare(const clang::VarDecl& declaration);
  void declare_static(const clang::VarDecl& declaration);
  void return_statement(const clang::ReturnStmt& source);
  void leave_to(size_t cleanups, const clang::VarDecl* spared = nullptr);
  void emit(ir::Stmt statement);
  void emit(ir::Expr expression);
  void look_at(const clang::Stmt& source);

  // control_flow.cpp
  void if_statement(const clang::IfStmt& source);
  void loop_statement(const clang::Stmt& source, std::optional<unsigned> unroll);
  void fill_loop(ir::Loop& loop, const clang::DeclStmt* variable, const clang::Expr* test,
                 const clang::Expr* step, const clang::Stmt& body, const clang::DeclStmt* element = nullptr);
  void attributed_statement(const clang::AttributedStmt& source);
  void switch_statement(const clang::SwitchStmt& source);
  void add_cases(ir::Switch& choice, const clang::SwitchStmt& source);
  void add_jumping_cases(ir::Switch& choice, const clang::SwitchStmt& source);
  void add_case_values(ir::Switch::Case& one, const clang::SwitchCase& label, const ir::Type& type);
  void goto_statement(const clang::GotoStmt& source);
  std::string label_name(const void* label, std::string wanted);
  ir::Expr condition(const clang::Expr& source);
  std::optional<bool> known_condition(const clang::Expr& source);

  // values.cpp
  /// Of any expression but an array; a place is read.
  ir::Expr value(const clang::Expr& source);
  /// What evaluating it does, if its value is not wanted.
  ir::Expr effect(const clang::Expr& source);
  ir::Expr compute(const clang::Expr& source);
  ir::Expr read(const clang::Expr& source);
  std::optional<ir::Expr> folded(const clang::Expr& source);
  ir::Expr conditional(const clang::AbstractConditionalOperator& source,
                       llvm::function_ref<ir::Expr(const clang::Expr&)> arm);
  ir::Expr statement_expression(const clang::StmtExpr& source);
  ir::Expr as_expression(ir::Block block);
  /// Lowers what is evaluated only sometimes, or more than once.
  ir::Expr guarded(llvm::function_ref<ir::Expr()> lower);

  // operators.cpp
  ir::Expr unary(const clang::UnaryOperator& source);
  ir::Expr binary(const clang::BinaryOperator& source);
  ir::Expr shift(const clang::BinaryOperator& source, ir::Expr shifted, ir::Expr count);
  /// Whether the shift has to give what NVIDIA's GPUs do for a count that reaches the width.
  [[nodiscard]] bool is_clamped(const clang::BinaryOperator& shift) const;
  /// An assignment, increment or decrement, as a value.
  ir::Expr store(const clang::Expr& source);
  ir::Expr store_bits(const clang::Expr& source, const clang::MemberExpr& target);
  ir::Expr assign_object(const clang::Expr& target, const clang::Expr& source, bool through_pointer);

  // casts.cpp
  ir::Expr cast(const clang::CastExpr& source);
  ir::Expr cast_place(const clang::CastExpr& source);
  ir::Expr cast_in_hierarchy(const clang::CastExpr& source, ir::Expr pointer);
  ir::Expr reinterpret_bits(ir::Expr given, const ir::Type& type);

  // places.cpp
  ir::Expr place(const clang::Expr& source);
  ir::Expr address(const clang::Expr& source) { return make::address(place(source)); }
  ir::Expr variable_place(const clang::ValueDecl& declaration);
  ir::Expr owner_of(const clang::MemberExpr& source);
  ir::Expr member_place(ir::Expr object, const Member& member, clang::QualType type);
  ir::Expr stored_place(ir::Expr store);
  std::optional<ir::Expr> position(const clang::Expr& source, unsigned dimension);
  ir::Variable& temporary(ir::Type type, std::string name = "temporary");
  /// The value, in a form that can be used again: `steps` gets what keeps it.
  ir::Expr saved(ir::Expr given, std::vector<ir::Expr>& steps);

  // objects.cpp
  /// Whether `initial_value` can express it, with no need to know where the object is.
  bool has_initial_value(const clang::Expr& source);
  bool are_initial_values(const std::vector<Part>& parts);
  ir::Expr initial_value(const clang::Expr& source, const ir::Type& wanted);
  ir::Expr aggregate_of(const ir::Type& type, const std::vector<Part>& parts);
  /// `target` is a place that has no effects.
  ir::Expr initialize(const ir::Expr& target, const clang::Expr& source);
  ir::Expr initialize_part(const ir::Expr& object, const Part& part);
  ir::Expr initialize_array(const ir::Expr& target, const clang::Expr& source);
  ir::Expr construct(const ir::Expr& target, const clang::CXXConstructExpr& source);
  ir::Expr construct_with(const ir::Expr& target, const clang::CXXConstructorDecl& constructor,
                          std::vector<ir::Expr> arguments);
  std::optional<std::vector<Part>> parts_of(const clang::Expr& source);
  const clang::Expr& essence(const clang::Expr& source);

  // lifetimes.cpp
  /// Lowers a whole expression, and ends the lives of its temporaries.
  ir::Expr full(llvm::function_ref<ir::Expr()> lower);
  /// A pointer to a new temporary with this value.
  ir::Expr materialize(const clang::Expr& source, const clang::VarDecl* extended_by = nullptr);
  std::optional<ir::Expr> destroy(const ir::Expr& object, clang::QualType type);
  ir::Expr for_each_element(const ir::Expr& array, std::uint64_t first, bool is_reversed,
                            llvm::function_ref<ir::Expr(Body&, const ir::Expr&)> step);
  ir::Expr new_expression(const clang::CXXNewExpr& source);
  ir::Expr delete_expression(const clang::CXXDeleteExpr& source);

  // calls.cpp
  /// Gives a pointer for a reference. `result` is where one goes that is passed by address.
  ir::Expr call(const clang::CallExpr& source, const ir::Expr* result = nullptr);
  ir::Expr call_method(const clang::CallExpr& source, const clang::CXXMethodDecl& method,
                       std::vector<ir::Expr> arguments);
  ir::Expr call_function(const clang::FunctionDecl& callee, std::vector<ir::Expr> arguments);
  ir::Expr argument(const clang::Expr& source);
  void add_arguments(std::vector<ir::Expr>& arguments, llvm::ArrayRef<const clang::Expr*> sources);
  ir::Expr call_operator(const clang::CallExpr& source, const clang::FunctionDecl& callee,
                         std::vector<ir::Expr> arguments);

  // host_calls.cpp
  std::optional<ir::Expr> external_call(const clang::CallExpr& source, const clang::FunctionDecl& callee);
  ir::Expr launch(const clang::CUDAKernelCallExpr& source);

  // builtins.cpp
  std::optional<ir::Expr> builtin(const clang::CallExpr& source, const clang::FunctionDecl& callee);
  std::optional<ir::Expr> compiler_builtin(const clang::CallExpr& source, llvm::StringRef name);
  ir::Expr intrinsic(ir::Intrinsic which, const clang::CallExpr& source);

  ir::Type type_of(const clang::Expr& source) { return unit_.types.of(source.getType()); }

  Unit& unit_;
  clang::ASTContext& context_;
  ir::Function& function_;
  ir::Block* block_;
  ir::Location user_;

  std::map<const clang::ValueDecl*, ir::Expr> places_;  ///< For a reference, the place that it refers to.
  std::map<const clang::OpaqueValueExpr*, ir::Expr> opaque_values_;
  std::optional<ir::Expr> this_;
  std::optional<ir::Expr> result_;       ///< Where a result goes that is passed by address.
  std::optional<ir::Expr> constructed_;  ///< The object that a constructor returns.
  std::uint64_t array_index_ = 0;        ///< While an array is copied element by element.
  unsigned guards_ = 0;

  std::vector<Cleanup> cleanups_;
  std::vector<ir::Expr> temporary_cleanups_;
  clang::SourceLocation scope_end_;
  size_t break_cleanups_ = 0;  ///< How many outlive a `break`.
  size_t continue_cleanups_ = 0;

  std::map<const void*, std::string> labels_;
  std::set<clang::SourceLocation> commented_;
};

/// An expression that does nothing.
inline ir::Expr nothing() { return make::sequence({}); }

/// The steps, and then the place.
ir::Expr place_after(std::vector<ir::Expr> steps, ir::Expr place);

/// What is left to do of an expression whose value is not wanted.
ir::Expr without_value(ir::Expr expression);

/// Converts the arguments whose types another unit knew differently.
ir::Expr call_with(ir::Function& function, std::vector<ir::Expr> arguments);

ir::Expr fill_with_zeros(const ir::Expr& place);

/// Through what only marks an expression: brackets, default arguments, template arguments and the like.
const clang::Expr& unwrapped(const clang::Expr& source);

bool is_store(const clang::Expr& source);

/// Whether it is an initialiser that leaves its object as it finds it.
bool leaves_uninitialized(const clang::Expr& source);

}  // namespace crosswarp::lower
