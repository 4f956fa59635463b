#include "frontend/clang/action.hpp"

#include <clang/AST/ASTContext.h>
#include <clang/AST/Attr.h>
#include <clang/Frontend/CompilerInstance.h>
#include <clang/Frontend/FrontendAction.h>
#include <clang/Sema/SemaConsumer.h>

#include <atomic>

#include "frontend/clang/library_bodies.hpp"
#include "frontend/clang/limits.hpp"
#include "frontend/clang/precompiled/rights.hpp"
#include "frontend/quick_check.hpp"

namespace crosswarp::frontend {
namespace {

std::atomic<size_t> parses_over_headers = 0;

class Consumer : public clang::SemaConsumer {
 public:
  explicit Consumer(std::function<void(clang::ASTContext&)> visit) : visit_(std::move(visit)) {}
  void InitializeSema(clang::Sema& sema) override { sema_ = &sema; }
  void HandleCXXImplicitFunctionInstantiation(clang::FunctionDecl* function) override {
    spare_library_body(*sema_, *function);
  }
  bool shouldSkipFunctionBody(clang::Decl* declaration) override {
    const clang::FunctionDecl* function = declaration->getAsFunction();
    return function != nullptr && !function->hasAttr<clang::CUDADeviceAttr>() &&
           !function->hasAttr<clang::CUDAGlobalAttr>();
  }
  void HandleTranslationUnit(clang::ASTContext& context) override { visit_(context); }

 private:
  clang::Sema* sema_ = nullptr;
  std::function<void(clang::ASTContext&)> visit_;
};

class Action : public clang::ASTFrontendAction {
 public:
  using Start = std::function<std::unique_ptr<clang::ASTConsumer>()>;
  explicit Action(Start start) : start_(std::move(start)) {}

  std::unique_ptr<clang::ASTConsumer> CreateASTConsumer(clang::CompilerInstance& /*compiler*/,
                                                        llvm::StringRef /*file*/) override {
    return start_();
  }

 private:
  Start start_;
};

// A walk over all declarations would load the precompiled ones.
void limit_walks_to_parsed_text(clang::ASTContext& context) {
  std::vector<clang::Decl*> parsed;
  llvm::copy_if(context.getTranslationUnitDecl()->noload_decls(), std::back_inserter(parsed),
                [](const clang::Decl* declaration) { return !declaration->isFromASTFile(); });
  context.setTraversalScope(parsed);
}

}  // namespace

bool run_parse(clang::CompilerInstance& compiler, const precompiled::Headers* headers,
               const std::function<void(clang::Preprocessor&)>& watch,
               const std::function<void(clang::ASTContext&)>& visit) {
  std::optional<precompiled::Rights> rights;
  bool is_visited = false;
  std::exception_ptr failure;  // Clang is built without unwinding, so no exception may pass through it
  const auto finish = [&](clang::ASTContext& context) {
    limit_walks_to_parsed_text(context);
    is_visited = !rights || (!context.getDiagnostics().hasErrorOccurred() && rights->hold(context));
    try {
      if (is_visited) visit(context);
    } catch (...) {
      failure = std::current_exception();
    }
  };
  Action action([&] {
    watch_limits(compiler);
    watch(compiler.getPreprocessor());
    if (headers != nullptr) rights.emplace(*headers, compiler);
    return std::make_unique<Consumer>(finish);
  });
  compiler.ExecuteAction(action);
  if (failure) std::rethrow_exception(failure);
  if (rights && is_visited) ++parses_over_headers;
  return is_visited;
}

size_t quick_parses() { return parses_over_headers; }

}  // namespace crosswarp::frontend
