// The user's globals that share a name with something of the standard library's which SYCL's header brings
// in.
#include <llvm/ADT/StringSet.h>

#include "frontend/clang/sycl/walk.hpp"

namespace crosswarp::frontend::sycl {

void record_global_name(const clang::NamedDecl& declaration, clang::SourceLocation use, Walk& walk) {
  static const llvm::StringSet<> in_std = {
      "accumulate", "align",    "any",      "apply",    "array",      "atomic",   "begin",    "bind",
      "bitset",     "byte",     "clamp",    "complex",  "copy",       "count",    "data",     "dec",
      "deque",      "distance", "empty",    "end",      "equal",      "exchange", "fill",     "find",
      "fixed",      "flush",    "function", "gcd",      "generate",   "get",      "giga",     "greater",
      "hash",       "hex",      "ignore",   "internal", "iota",       "kilo",     "lcm",      "left",
      "less",       "list",     "lock",     "map",      "mega",       "merge",    "messages", "micro",
      "milli",      "minmax",   "minus",    "modulus",  "multiplies", "mutex",    "nano",     "negate",
      "next",       "oct",      "optional", "pair",     "partition",  "plus",     "prev",     "rank",
      "ratio",      "reduce",   "ref",      "replace",  "reverse",    "right",    "rotate",   "sample",
      "search",     "set",      "shuffle",  "size",     "sort",       "string",   "swap",     "tie",
      "transform",  "tuple",    "unique",   "variant",  "vector",     "visit",    "ws"};
  if (declaration.getIdentifier() == nullptr || !in_std.contains(declaration.getName())) return;
  if (!walk.recorder.whole_unit.used_namespaces.contains("std") ||
      !walk.recorder.expansion(declaration.getLocation()))
    return;
  // A call chooses among overloads, and a launch may not.
  const bool is_ambiguous =
      !llvm::isa<clang::FunctionDecl>(declaration) || declaration.hasAttr<clang::CUDAGlobalAttr>();
  const bool is_global = declaration.getDeclContext()->getRedeclContext()->isTranslationUnit() &&
                         !declaration.isTemplateParameter() && !llvm::isa<clang::ParmVarDecl>(declaration);
  const Place place = walk.recorder.spelling(use);
  if (place && is_ambiguous && is_global) place.file->sycl.names_also_in_std.insert(place.offset);
}

}  // namespace crosswarp::frontend::sycl
