#pragma once

#include <clang/AST/ASTContext.h>
#include <clang/AST/DeclTemplate.h>
#include <clang/AST/ExprCXX.h>

#include "frontend/clang/ast.hpp"
#include "frontend/clang/attributes.hpp"

/// The parts of the walk that fills DeviceFacts.
namespace crosswarp::frontend {

// device_code.cpp
std::string key_of(const clang::NamedDecl& declaration);
/// As `struct Point { int x; } origin` does.
bool defines_type(const clang::DeclaratorDecl& declaration);

// stubs.cpp
/// Returns whether a stub can take the place of the kernel's body.
bool record_kernel_body(const clang::FunctionDecl& kernel, Recorder& recorder);
/// Returns whether a closure can take the place of the lambda, which is written in `function`.
bool record_lambda(const clang::LambdaExpr& lambda, const clang::FunctionDecl& function, Recorder& recorder);

// shadows.cpp
void record_shadow(const clang::VarDecl& variable, Recorder& recorder);

}  // namespace crosswarp::frontend
