// Expressions that CUDA evaluates without being told how, and that a target may need spelled out.
#include <clang/AST/ASTContext.h>
#include <clang/AST/ExprCXX.h>

#include "catalog/catalog.hpp"
#include "frontend/clang/ast.hpp"

namespace crosswarp::frontend {
namespace {

// The name of a type of CUDA's; empty for any other.
llvm::StringRef cuda_type(clang::QualType type, Recorder& recorder) {
  const clang::RecordDecl* record = type.isNull() ? nullptr : type->getAsRecordDecl();
  const bool is_cuda =
      record != nullptr && record->getIdentifier() != nullptr && is_cuda_declaration(*record, recorder);
  return is_cuda ? record->getName() : "";
}

void add_conversion(clang::SourceRange range, llvm::StringRef type, bool from_list,
                    const clang::ASTContext& context, Recorder& recorder) {
  const Place place = recorder.spelling(range.getBegin());
  if (const auto text = written_span(range, range.getBegin(), context, recorder); place && text) {
    place.file->conversions.insert({*text, type.str(), from_list});
  }
}

}  // namespace

void record_conversion(const clang::ImplicitCastExpr& cast, const clang::ASTContext& context,
                       Recorder& recorder) {
  if (cast.getCastKind() != clang::CK_ConstructorConversion &&
      cast.getCastKind() != clang::CK_UserDefinedConversion)
    return;
  const clang::Expr* source = cast.IgnoreUnlessSpelledInSource();
  const llvm::StringRef from = cuda_type(source->getType(), recorder);
  const llvm::StringRef to = cuda_type(cast.getType(), recorder);
  // The target's threadIdx and blockIdx convert to either.
  const auto* name = llvm::dyn_cast<clang::DeclRefExpr>(source);
  if (name != nullptr && to == "dim3" && is_cuda_declaration(*name->getDecl(), recorder)) return;
  if ((from == "uint3" && to == "dim3") || (from == "dim3" && to == "uint3")) {
    add_conversion(source->getSourceRange(), to, false, context, recorder);
  }
}

void record_enumeration_cast(const clang::ExplicitCastExpr& cast, Recorder& recorder) {
  const auto* alias = cast.getTypeAsWritten()->getAs<clang::TypedefType>();
  if (alias == nullptr || !alias->isEnumeralType() || !cast.getSubExprAsWritten()->getType()->isBuiltinType())
    return;
  // The runtime's enumerators mostly keep their values on a target; those of its libraries do not.
  const catalog::Entry* entry = catalog::Catalog::builtin().find(alias->getDecl()->getName());
  const Place place = recorder.expansion(cast.getBeginLoc());
  if (place && entry != nullptr && !entry->group->cuda_library.empty()) {
    place.file->hazards.insert({place.offset, Hazard::Kind::number_as_enumerator, entry->cuda});
  }
}

void record_list_assignment(const clang::CXXOperatorCallExpr& call, const clang::ASTContext& context,
                            Recorder& recorder) {
  if (call.getOperator() != clang::OO_Equal || call.getNumArgs() != 2) return;
  const auto* built = llvm::dyn_cast<clang::CXXConstructExpr>(call.getArg(1)->IgnoreImplicit());
  if (built == nullptr || !built->isListInitialization() || llvm::isa<clang::CXXTemporaryObjectExpr>(built))
    return;
  if (const llvm::StringRef type = cuda_type(built->getType(), recorder); type.starts_with("__half")) {
    add_conversion(built->getParenOrBraceRange(), type, true, context, recorder);
  }
}

}  // namespace crosswarp::frontend
