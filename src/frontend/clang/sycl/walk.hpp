#pragma once

#include <clang/AST/ASTContext.h>
#include <clang/AST/Attr.h>
#include <clang/AST/ExprCXX.h>
#include <llvm/ADT/DenseSet.h>
#include <llvm/ADT/MapVector.h>

#include "frontend/clang/ast.hpp"

/// The walk that gathers `frontend/sycl_facts.hpp`, and what it does at each kind of node.
namespace crosswarp::frontend::sycl {

/// The function that the walk is in.
struct Frame {
  const clang::FunctionDecl* function = nullptr;
  std::string name;
  Side side = Side::host;
  std::vector<const clang::GotoStmt*> jumps;  ///< Those passed so far.

  [[nodiscard]] bool on_device() const { return side != Side::host; }
  /// In a template, as opposed to an instantiation of it.
  [[nodiscard]] bool is_pattern() const { return function != nullptr && function->isTemplated(); }
};

struct Call {
  const clang::FunctionDecl* callee = nullptr;
  Place place;
};

struct Walk {
  const clang::ASTContext& context;
  Recorder& recorder;
  UnitFacts& unit;
  Frame frame;
  std::vector<const clang::Stmt*> path;  ///< From the function's body to the present node.
  std::vector<const clang::LambdaExpr*> lambdas;
  llvm::DenseSet<const clang::Expr*> indices_of_any_width;
  llvm::DenseSet<const clang::Expr*> unlaunched_kernels;  ///< Names that take no address to launch later.
  llvm::DenseSet<const clang::Decl*> assigned_extents;    ///< Variables of type dim3 that change.
  llvm::MapVector<const clang::FunctionDecl*, std::vector<Call>> calls;

  DeviceFunction& function() { return unit.functions[frame.name]; }
  void add_obstacle(clang::SourceLocation location, Obstacle::Kind kind);
  void add_cast(const clang::Expr& expression, std::string type, Cast::From from);
};

// functions.cpp
void record_function(const clang::FunctionDecl& function, Walk& walk);
void record_callee(const clang::FunctionDecl& callee, clang::SourceLocation location, Walk& walk);
void record_call(const clang::CallExpr& call, Walk& walk);
void record_assembly(const clang::GCCAsmStmt& statement, Walk& walk);
void record_recursion(Walk& walk);

// expressions.cpp
/// Before its operands are visited: which of the indices among them could have any width.
void note_index_operands(const clang::Expr& expression, Walk& walk);
void note_index_value(const clang::Expr& value, clang::QualType target, Walk& walk);
void record_index(const clang::MemberExpr& member, Walk& walk);
void record_math(const clang::CallExpr& call, Walk& walk);
void record_implicit_cast(const clang::ImplicitCastExpr& cast, Walk& walk);
void record_update(const clang::CompoundAssignOperator& update, Walk& walk);

// launches.cpp
void record_launch(const clang::CUDAKernelCallExpr& call, Walk& walk);
void record_kernel(const clang::FunctionDecl& kernel, Walk& walk);
/// For each declaration of a kernel.
void record_kernel_parameters(const clang::FunctionDecl& kernel, Walk& walk);
void record_kernel_use(const clang::Expr& use, const clang::NamedDecl& declaration, Walk& walk);
void note_kernel_queries(const clang::CallExpr& call, Walk& walk);
void note_assignment(const clang::Expr& target, Walk& walk);

// variables.cpp
void record_variable(const clang::VarDecl& variable, Walk& walk);
void record_variable_use(const clang::DeclRefExpr& use, const clang::VarDecl& variable, Walk& walk);

/// With its namespaces and classes, but none that has no name.
std::string qualified_name(const clang::NamedDecl& declaration);

}  // namespace crosswarp::frontend::sycl
