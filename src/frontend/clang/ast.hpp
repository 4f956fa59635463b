#pragma once

#include "frontend/clang/recorder.hpp"

namespace clang {
class ASTContext;
class CXXOperatorCallExpr;
class Decl;
class FieldDecl;
class FunctionDecl;
class IfStmt;
class InitListExpr;
class NamedDecl;
class Expr;
class Stmt;
class VarDecl;
}  // namespace clang

/// The walk over the user's part of the AST, and what it does at each kind of node.
namespace crosswarp::frontend {

void record_ast(clang::ASTContext& context, Recorder& recorder);

// declarations.cpp
Side side_of(const clang::FunctionDecl& function);
bool is_cuda_declaration(const clang::Decl& declaration, Recorder& recorder);
void record_declaration(const clang::NamedDecl& declaration, Recorder& recorder);
void record_overload(const clang::FunctionDecl& function, Recorder& recorder);

// symbols.cpp
void record_definition(const clang::NamedDecl& declaration, Recorder& recorder);
void record_use(const clang::NamedDecl& declaration, Recorder& recorder);

// vectors.cpp
void record_vector_initializer(const clang::InitListExpr& list, const clang::ASTContext& context,
                               Recorder& recorder);
void record_vector_operator(const clang::FunctionDecl& function, Recorder& recorder);
void record_vector_operator_use(const clang::CXXOperatorCallExpr& call, Recorder& recorder);
void record_vector_variable(const clang::VarDecl& variable, Recorder& recorder);
void record_vector_field(const clang::FieldDecl& field, Recorder& recorder);

// scheduling.cpp
void record_divergent_meeting(const clang::IfStmt& branch, const clang::ASTContext& context,
                              Recorder& recorder);
void record_spin_lock(const clang::Expr* condition, const clang::Stmt* body, Recorder& recorder);

}  // namespace crosswarp::frontend
