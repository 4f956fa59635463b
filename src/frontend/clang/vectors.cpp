// CUDA's vector types are plain structs. These are the uses that can tell them from a class with operators.
#include <clang/AST/ASTContext.h>
#include <clang/AST/DeclTemplate.h>
#include <clang/AST/ExprCXX.h>

#include "frontend/clang/ast.hpp"
#include "frontend/vector_types.hpp"

namespace crosswarp::frontend {
namespace {

const clang::RecordDecl* as_vector(clang::QualType type, Recorder& recorder) {
  const clang::RecordDecl* record = type.getNonReferenceType()->getAsRecordDecl();
  if (record == nullptr || record->getIdentifier() == nullptr) return nullptr;
  return is_vector_type(record->getName()) && is_cuda_declaration(*record, recorder) ? record : nullptr;
}

bool is_literal_zero(const clang::Expr& value) {
  const clang::Expr* bare = value.IgnoreParenImpCasts();
  if (const auto* integer = llvm::dyn_cast<clang::IntegerLiteral>(bare)) return integer->getValue().isZero();
  const auto* real = llvm::dyn_cast<clang::FloatingLiteral>(bare);
  return real != nullptr && real->getValue().isZero();
}

class InitializerReader {
 public:
  InitializerReader(const clang::InitListExpr& written, const clang::ASTContext& context, Recorder& recorder)
      : written_(written), context_(context), recorder_(recorder) {}

  // Goes through the lists that share the written one's braces, as nested ones are visited by themselves.
  void read(const clang::InitListExpr& list, bool has_braces) {
    if (const clang::RecordDecl* vector = as_vector(list.getType(), recorder_)) {
      read_vector(list, std::distance(vector->field_begin(), vector->field_end()), has_braces);
      return;
    }
    for (const clang::Expr* value : list.inits()) {
      const auto* inner = llvm::dyn_cast_or_null<clang::InitListExpr>(value);
      if (inner != nullptr && inner->getSyntacticForm() == nullptr) read(*inner, false);
    }
  }

 private:
  void read_vector(const clang::InitListExpr& list, unsigned components, bool has_braces) {
    const clang::SourceLocation brace = written_.getLBraceLoc();
    const Place place = recorder_.spelling(brace);
    if (!place || (list.getNumInits() == 1 && as_vector(list.getInit(0)->getType(), recorder_) != nullptr))
      return;

    VectorInitializer initializer{.components = components, .has_braces = has_braces};
    bool is_plain = has_braces;
    bool is_editable = true;
    for (unsigned i = 0; i < list.getNumInits(); ++i) {
      const clang::Expr* value = list.getInit(i);
      if (value == nullptr || llvm::isa<clang::ImplicitValueInitExpr>(value)) continue;
      const clang::Expr* whole = has_braces ? as_written(*value) : value;
      is_plain &= !llvm::isa<clang::DesignatedInitExpr>(whole);
      const auto text = span_of(*value);
      const auto designated = span_of(*whole);
      is_editable &= text && designated &&
                     (initializer.values.empty() || initializer.values.back().text.end <= text->begin);
      initializer.values.push_back({i, designated.value_or(Span{}).begin, text.value_or(Span{})});
      initializer.is_zero = has_braces && initializer.values.size() == 1 && is_literal_zero(*value);
    }
    if (initializer.values.empty() || (is_plain && initializer.values.size() == components)) return;
    if (is_editable) {
      place.file->vector_initializers.insert(std::move(initializer));
    } else {
      place.file->hazards.insert({place.offset, Hazard::Kind::hidden_vector_initializer, ""});
    }
  }

  [[nodiscard]] const clang::Expr* as_written(const clang::Expr& value) const {
    for (const clang::Expr* candidate : written_.inits()) {
      if (candidate->getEndLoc() == value.getEndLoc()) return candidate;
    }
    return &value;
  }

  [[nodiscard]] std::optional<Span> span_of(const clang::Expr& value) const {
    return written_span(value.getSourceRange(), written_.getLBraceLoc(), context_, recorder_);
  }

  const clang::InitListExpr& written_;
  const clang::ASTContext& context_;
  Recorder& recorder_;
};

// Whether a target's own vector operators could take the same operands.
template <typename Types>
bool takes_vectors_and_numbers(const Types& types, Recorder& recorder) {
  const auto is_vector = [&](clang::QualType type) { return as_vector(type, recorder) != nullptr; };
  return llvm::any_of(types, is_vector) && llvm::all_of(types, [&](clang::QualType type) {
           return is_vector(type) || type.getNonReferenceType()->isBuiltinType();
         });
}

}  // namespace

void record_vector_initializer(const clang::InitListExpr& list, const clang::ASTContext& context,
                               Recorder& recorder) {
  const clang::InitListExpr* meaning = list.isSemanticForm() ? &list : list.getSemanticForm();
  if (!list.isSyntacticForm() || !list.isExplicit() || list.isTypeDependent() || meaning->getType().isNull())
    return;
  InitializerReader(list, context, recorder).read(*meaning, true);
}

void record_vector_operator(const clang::FunctionDecl& function, Recorder& recorder) {
  if (!function.isOverloadedOperator() || llvm::isa<clang::CXXMethodDecl>(function) ||
      function.isTemplated() || function.isTemplateInstantiation()) {
    return;
  }
  const auto* type = function.getType()->getAs<clang::FunctionProtoType>();
  if (takes_vectors_and_numbers(type->getParamTypes(), recorder)) record_overload(function, recorder);
}

void record_vector_operator_use(const clang::CXXOperatorCallExpr& call, Recorder& recorder) {
  const clang::FunctionDecl* callee = call.getDirectCallee();
  if (callee == nullptr || llvm::isa<clang::CXXMethodDecl>(callee) ||
      callee->getNumParams() != call.getNumArgs())
    return;
  std::vector<clang::QualType> given;
  for (const clang::Expr* operand : call.arguments()) {
    given.push_back(
        operand->IgnoreUnlessSpelledInSource()->getType().getCanonicalType().getUnqualifiedType());
  }
  if (!takes_vectors_and_numbers(given, recorder)) return;

  const clang::ASTContext& context = callee->getASTContext();
  const clang::PrintingPolicy& policy = context.getPrintingPolicy();
  OperatorUse use{.name = callee->getNameAsString(),
                  .result = callee->getReturnType().getCanonicalType().getAsString(policy),
                  .side = side_of(*callee)};
  bool converts = false;
  for (unsigned i = 0; i < call.getNumArgs(); ++i) {
    const clang::QualType parameter = callee->getParamDecl(i)->getType().getCanonicalType();
    const bool exact = context.hasSameUnqualifiedType(parameter.getNonReferenceType(), given[i]);
    converts |= !exact;
    use.operands.push_back(
        {(exact ? parameter : given[i]).getAsString(policy), parameter.getAsString(policy)});
  }
  const clang::FunctionDecl* first = callee->getFirstDecl();
  if (const clang::FunctionTemplateDecl* pattern = callee->getPrimaryTemplate()) {
    llvm::raw_string_ostream text(use.template_arguments);
    clang::printTemplateArgumentList(text, callee->getTemplateSpecializationArgs()->asArray(), policy);
    first = pattern->getTemplatedDecl()->getFirstDecl();
  } else if (!converts) {
    return;
  }
  if (const Place place = place_after(*first, recorder);
      place && first->getLexicalDeclContext()->isFileContext()) {
    use.after = place.offset;
    place.file->operator_uses.insert(std::move(use));
  }
}

void record_vector_field(const clang::FieldDecl& field, Recorder& recorder) {
  const clang::ASTContext& context = field.getASTContext();
  const clang::QualType element = context.getBaseElementType(field.getType());
  const Place place = recorder.expansion(field.getBeginLoc());
  if (!place || field.isInvalidDecl() || element->isReferenceType() ||
      as_vector(element, recorder) == nullptr)
    return;
  // HIP aligns vectors of 32 bytes to 32, and in C aligns any vector as its components.
  constexpr uint64_t wide = 256;
  if (context.getLangOpts().CPlusPlus && context.getTypeSize(element) != wide) return;

  const clang::RecordDecl* parent = field.getParent();
  if (element->getAs<clang::SubstTemplateTypeParmType>() == nullptr && field.getLocation().isFileID()) {
    place.file->vector_fields.emplace(place.offset, context.getTypeAlignInChars(element).getQuantity());
  } else if (!parent->isInvalidDecl() && !parent->isDependentType() &&
             (context.getFieldOffset(&field) % wide != 0 ||
              context.getTypeSize(parent->getTypeForDecl()) % wide != 0)) {
    place.file->hazards.insert({place.offset, Hazard::Kind::unmarked_vector_member, field.getNameAsString()});
  }
}

void record_vector_variable(const clang::VarDecl& variable, Recorder& recorder) {
  const clang::RecordDecl* vector =
      as_vector(variable.getASTContext().getBaseElementType(variable.getType()), recorder);
  // A uint3 may come from threadIdx or a dim3, and go back to one.
  if (vector != nullptr && (variable.isConstexpr() || llvm::isa<clang::DecompositionDecl>(variable) ||
                            vector->getName() == "uint3")) {
    recorder.whole_unit.needs_plain_vectors = true;
  }
}

}  // namespace crosswarp::frontend
