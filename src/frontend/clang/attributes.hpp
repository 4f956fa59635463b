#pragma once

#include <clang/AST/Attr.h>
#include <clang/AST/Decl.h>

/// What CUDA's specifiers say of a declaration.
namespace crosswarp::frontend {

/// Whether the user wrote the attribute; Clang adds some by itself.
template <typename Attribute>
bool is_marked(const clang::Decl& declaration) {
  return llvm::any_of(declaration.specific_attrs<Attribute>(),
                      [](const Attribute* one) { return !one->isImplicit(); });
}

/// Whether it says `__device__`, `__constant__` or `__managed__`.
inline bool is_declared_on_device(const clang::VarDecl& variable) {
  return is_marked<clang::CUDADeviceAttr>(variable) || is_marked<clang::CUDAConstantAttr>(variable);
}

inline bool is_managed(const clang::VarDecl& variable) {
  return llvm::any_of(variable.specific_attrs<clang::AnnotateAttr>(),
                      [](const clang::AnnotateAttr* note) { return note->getAnnotation() == "managed"; });
}

}  // namespace crosswarp::frontend
