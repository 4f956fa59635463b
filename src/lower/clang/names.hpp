#pragma once

#include <clang/AST/Decl.h>

#include "lower/program.hpp"

/// Identifiers for what C++ names with scopes, operators and template arguments.
namespace crosswarp::lower {

/// `Span_at` for `Span<T>::operator[]`, `float3_add` for `operator+(float3, float3)`.
std::string name_of(const clang::FunctionDecl& function);
std::string name_of(const clang::RecordDecl& record);
std::string name_of(const clang::ValueDecl& variable, std::string_view if_unnamed);

/// `Colour_red` for `Colour::red`. Empty for one whose name says nothing, such as a trait's `value`.
std::string constant_name(const clang::ValueDecl& constant);

NameParts name_parts_of(const clang::FunctionDecl& function);
NameParts name_parts_of(const clang::RecordDecl& record);

}  // namespace crosswarp::lower
