#pragma once

#include "frontend/clang/recorder.hpp"

namespace clang {
class ASTContext;
class BinaryOperator;
class CXXOperatorCallExpr;
class Decl;
class ElaboratedTypeLoc;
class FieldDecl;
class FunctionDecl;
class IfStmt;
class ImplicitCastExpr;
class InitListExpr;
class NamedDecl;
class ExplicitCastExpr;
class Expr;
class Stmt;
class VarDecl;
}  // namespace clang

/// The walk over the user's part of the AST, and what it does at each kind of node.
namespace crosswarp::frontend {

void record_ast(clang::ASTContext& context, Recorder& recorder);
// sycl/walk.cpp
void record_sycl_facts(clang::ASTContext& context, Recorder& recorder);

// device_code.cpp
void record_device_code(clang::ASTContext& context, Recorder& recorder);

// places.cpp
/// The range's text in the file, macro body or macro argument that `anchor` is written in, if it is all
/// there.
std::optional<Span> written_span(clang::SourceRange range, clang::SourceLocation anchor,
                                 const clang::ASTContext& context, Recorder& recorder);
struct ExactText {
  FileFacts* file = nullptr;
  Span span;
  clang::FileID within;  ///< The file, or the expansion of a macro or of its argument.
  std::string_view text;
  bool in_macro_body = false;
};
/// The text that expands to just the range's tokens: the one in `within` if that is given, else that in a
/// macro's argument, else the outermost.
std::optional<ExactText> exact_text(clang::SourceRange range, const clang::ASTContext& context,
                                    Recorder& recorder, clang::FileID within = {});
/// Where a specifier can be added to the declaration.
Place place_before(const clang::FunctionDecl& function, Recorder& recorder);
/// Just past the `}` or `;` that ends the declaration, or past the macro that makes it.
Place place_after(const clang::Decl& declaration, Recorder& recorder);

// conversions.cpp
void record_conversion(const clang::ImplicitCastExpr& cast, const clang::ASTContext& context,
                       Recorder& recorder);
void record_enumeration_cast(const clang::ExplicitCastExpr& cast, Recorder& recorder);
void record_list_assignment(const clang::CXXOperatorCallExpr& call, const clang::ASTContext& context,
                            Recorder& recorder);

// shifts.cpp
/// Whether the shift's count may reach the width of its type. C++ leaves that undefined, and NVIDIA's GPUs
/// shift every bit out.
bool may_reach_width(const clang::BinaryOperator& shift, const clang::ASTContext& context);
void record_shift(const clang::BinaryOperator& shift, const clang::ASTContext& context, Recorder& recorder);

// standard_names.cpp
/// Whether `using namespace std` may make the global's name ambiguous in a port, even outside any function.
bool is_ambiguous_at_file_scope(const clang::NamedDecl& declaration);
void record_global_name(const clang::NamedDecl& declaration, clang::SourceLocation use, Recorder& recorder);
void record_global_type(clang::ElaboratedTypeLoc use, Recorder& recorder);

// declarations.cpp
Side side_of(const clang::FunctionDecl& function);
bool is_cuda_declaration(const clang::Decl& declaration, Recorder& recorder);
void record_declaration(const clang::NamedDecl& declaration, Recorder& recorder);
void record_overload(const clang::FunctionDecl& function, Recorder& recorder);
void record_missing_side(const clang::FunctionDecl& function, Recorder& recorder);
void record_static_device_variable(const clang::VarDecl& variable, Recorder& recorder);

// host_outline.cpp
/// Whether it is of a class of C++'s library that is more than plain data.
bool is_library_object(const clang::VarDecl& variable);
void record_host_obstacle(const clang::FunctionDecl& function, Recorder& recorder);
void record_host_influence(const clang::NamedDecl& declaration, Recorder& recorder);
void record_host_use(const clang::NamedDecl& used, Recorder& recorder);

// symbols.cpp
void record_definition(const clang::NamedDecl& declaration, Recorder& recorder);
void record_use(const clang::NamedDecl& declaration, bool from_linked_code, Recorder& recorder);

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
