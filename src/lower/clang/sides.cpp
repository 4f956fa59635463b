#include "lower/clang/sides.hpp"

#include <clang/AST/RecursiveASTVisitor.h>
#include <llvm/Support/SaveAndRestore.h>

#include "frontend/clang/ast.hpp"

namespace crosswarp::lower {
namespace {

using frontend::Side;
using frontend::side_of;

bool has_overload_for_another_side(const clang::FunctionDecl& callee) {
  return llvm::any_of(callee.getDeclContext()->getRedeclContext()->lookup(callee.getDeclName()),
                      [&](const clang::NamedDecl* found) {
                        const clang::FunctionDecl* other = found->getUnderlyingDecl()->getAsFunction();
                        return other != nullptr && side_of(*other) != side_of(callee);
                      });
}

/// Stops at code that the host may run and that Clang reads by the side that it is compiling for.
class DifferenceFinder : public clang::RecursiveASTVisitor<DifferenceFinder> {
 public:
  explicit DifferenceFinder(frontend::Recorder& recorder) : recorder_(recorder) {}

  static bool shouldVisitTemplateInstantiations() { return true; }
  static bool shouldVisitImplicitCode() { return true; }

  bool TraverseDecl(clang::Decl* declaration) {
    if (declaration == nullptr) return true;
    if (!llvm::isa<clang::TranslationUnitDecl>(declaration) &&
        !recorder_.expansion(declaration->getLocation()))
      return true;
    const auto* function = llvm::dyn_cast<clang::FunctionDecl>(declaration);
    const llvm::SaveAndRestore side(side_, function != nullptr ? side_of(*function) : side_);
    return side_ == Side::device || RecursiveASTVisitor::TraverseDecl(declaration);
  }

  bool VisitDeclRefExpr(const clang::DeclRefExpr* use) { return is_settled(use->getDecl()); }
  bool VisitMemberExpr(const clang::MemberExpr* use) { return is_settled(use->getMemberDecl()); }
  bool VisitCXXConstructExpr(const clang::CXXConstructExpr* use) { return is_settled(use->getConstructor()); }

  static bool VisitExpr(const clang::Expr* value) { return has_one_width(value->getType()); }
  static bool VisitTypeLoc(clang::TypeLoc use) { return has_one_width(use.getType()); }

 private:
  static bool has_one_width(clang::QualType type) {
    return type.isNull() || !type->isSpecificBuiltinType(clang::BuiltinType::LongDouble);
  }

  // A function for both sides prefers the overloads of the side being compiled.
  bool is_settled(const clang::Decl* used) const {
    const auto* callee = llvm::dyn_cast<clang::FunctionDecl>(used);
    return callee == nullptr || side_ != Side::both ||
           (side_of(*callee) != Side::device && !has_overload_for_another_side(*callee));
  }

  frontend::Recorder& recorder_;
  Side side_ = Side::host;
};

// The macros that Clang defines otherwise for each side, most of them for the width of `long double`.
bool names_a_macro_of_the_side(frontend::Recorder& recorder) {
  constexpr std::array names = {
      "LDBL_",           "DECIMAL_DIG",      "_LONG_DOUBLE_",     "max_align_t", "BIGGEST_ALIGNMENT",
      "BITINT_MAXWIDTH", "math_errhandling", "__NO_MATH_ERRNO__", "__PIC__",     "__pic__",
      "__PIE__",         "__pie__",          "__code_model_"};
  const clang::SourceManager& sources = recorder.sources();
  for (unsigned i = 1; i < sources.local_sloc_entry_size(); ++i) {
    const clang::SrcMgr::SLocEntry& entry = sources.getLocalSLocEntry(i);
    if (!entry.isFile()) continue;
    const clang::FileID file =
        sources.getFileID(clang::SourceLocation::getFromRawEncoding(entry.getOffset()));
    const llvm::StringRef text = recorder.user_path(file).empty() ? "" : sources.getBufferData(file);
    if (llvm::any_of(names, [&](const char* name) { return text.contains(name); })) return true;
  }
  return false;
}

}  // namespace

bool serves_host_too(const project::CompileFlags& flags, clang::ASTContext& context,
                     frontend::Recorder& recorder) {
  // Clang gives these to the host's side alone.
  if (flags.openmp || !flags.host_options.empty()) return false;
  return !recorder.tests_architecture && !names_a_macro_of_the_side(recorder) &&
         DifferenceFinder(recorder).TraverseDecl(context.getTranslationUnitDecl());
}

}  // namespace crosswarp::lower
