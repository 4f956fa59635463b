#pragma once

#include <optional>
#include <vector>

#include "rewrite/asm_syntax.hpp"

namespace crosswarp::rewrite::sycl {

/// The parts of a statement that declares variables and gives them no values.
struct DeclarationSyntax {
  struct Declarator {
    TokenRange text;
    TokenRange name;  ///< Several tokens, if `##` joins them.
  };
  TokenRange specifiers;
  std::vector<Declarator> declarators;

  /// Without its `;`, which a macro's may lack.
  [[nodiscard]] TokenRange text() const { return {specifiers.first, declarators.back().text.end}; }
};

/// The declaration that has this specifier. Nothing if macros or directives hide its structure.
std::optional<DeclarationSyntax> read_declaration(const frontend::TokenFile& tokens, size_t specifier);

/// Whether the token starts `alignas(...)` or an attribute.
bool starts_attribute(const frontend::TokenFile& tokens, size_t token);

/// Whether the innermost braces around the token are not those of a namespace or a linkage.
bool is_in_function(const frontend::TokenFile& tokens, size_t token);

}  // namespace crosswarp::rewrite::sycl
