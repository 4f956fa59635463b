// The user's globals that share a name with something of the standard library's. A target's headers bring in
// more of that library than nvcc's do.
#include <clang/AST/Attr.h>
#include <clang/AST/DeclTemplate.h>
#include <clang/AST/TypeLoc.h>
#include <llvm/ADT/StringSet.h>

#include "frontend/clang/ast.hpp"

namespace crosswarp::frontend {
namespace {

bool is_standard_function(llvm::StringRef name) {
  static const llvm::StringSet<> names = {
      "accumulate", "advance", "align",       "apply",       "arg",         "async",       "begin",
      "bind",       "clamp",   "conj",        "copy",        "count",       "data",        "dec",
      "distance",   "empty",   "end",         "ends",        "equal",       "exchange",    "fill",
      "find",       "fixed",   "flush",       "forward",     "gcd",         "generate",    "get",
      "hex",        "imag",    "includes",    "internal",    "invoke",      "iota",        "lcm",
      "left",       "lock",    "lower_bound", "max_element", "merge",       "min_element", "minmax",
      "mismatch",   "move",    "next",        "norm",        "oct",         "partial_sum", "partition",
      "polar",      "prev",    "real",        "reduce",      "ref",         "replace",     "reverse",
      "right",      "rotate",  "sample",      "search",      "shuffle",     "size",        "sort",
      "swap",       "tie",     "transform",   "unique",      "upper_bound", "visit",       "ws"};
  return names.contains(name);
}

bool is_standard_type_or_object(llvm::StringRef name) {
  static const llvm::StringSet<> names = {
      "allocator", "any",        "array",   "atomic", "atto",    "bitset",   "byte",     "centi", "complex",
      "deca",      "decay",      "deci",    "deque",  "divides", "exa",      "extent",   "femto", "function",
      "future",    "giga",       "greater", "hash",   "hecto",   "ignore",   "iterator", "kilo",  "launch",
      "less",      "list",       "locale",  "map",    "mega",    "messages", "micro",    "milli", "minus",
      "modulus",   "multiplies", "mutex",   "nano",   "negate",  "optional", "pair",     "peta",  "pico",
      "plus",      "queue",      "rank",    "ratio",  "set",     "stack",    "string",   "tera",  "thread",
      "tuple",     "variant",    "vector"};
  return names.contains(name);
}

bool is_also_in_std(const clang::NamedDecl& declaration) {
  if (declaration.getIdentifier() == nullptr) return false;
  // A call chooses among the overloads of both namespaces, and a launch may not.
  const bool is_called =
      llvm::isa<clang::FunctionDecl>(declaration) && !declaration.hasAttr<clang::CUDAGlobalAttr>();
  const llvm::StringRef name = declaration.getName();
  return (is_standard_type_or_object(name) || (!is_called && is_standard_function(name))) &&
         declaration.getDeclContext()->getRedeclContext()->isTranslationUnit() &&
         !declaration.isTemplateParameter() && !llvm::isa<clang::ParmVarDecl>(declaration) &&
         declaration.getFriendObjectKind() == clang::Decl::FOK_None;
}

}  // namespace

bool is_ambiguous_at_file_scope(const clang::NamedDecl& declaration) {
  return is_also_in_std(declaration) && llvm::any_of(declaration.getTranslationUnitDecl()->using_directives(),
                                                     [](const clang::UsingDirectiveDecl* one) {
                                                       return one->getNominatedNamespace()->isStdNamespace();
                                                     });
}

void record_global_name(const clang::NamedDecl& declaration, clang::SourceLocation use, Recorder& recorder) {
  const FileFacts& unit = recorder.whole_unit;
  if (!unit.sees_cuda || !is_also_in_std(declaration) || !unit.used_namespaces.contains("std")) return;
  const Place place = recorder.spelling(use);
  if (place && recorder.expansion(declaration.getLocation()))
    place.file->names_also_in_std.insert(place.offset);
}

void record_global_type(clang::ElaboratedTypeLoc use, Recorder& recorder) {
  if (use.getQualifierLoc() || use.getElaboratedKeywordLoc().isValid()) return;
  const clang::Type* type = use.getNamedTypeLoc().getTypePtr();
  const clang::NamedDecl* named = type->getAsTagDecl();
  if (const auto* alias = llvm::dyn_cast<clang::TypedefType>(type)) named = alias->getDecl();
  if (const auto* instance = llvm::dyn_cast<clang::TemplateSpecializationType>(type))
    named = instance->getTemplateName().getAsTemplateDecl();
  if (named != nullptr) record_global_name(*named, use.getBeginLoc(), recorder);
}

}  // namespace crosswarp::frontend
