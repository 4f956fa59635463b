#include "frontend/clang/compiler.hpp"

#include <clang/AST/ASTConsumer.h>
#include <clang/Frontend/CompilerInstance.h>
#include <clang/Frontend/FrontendAction.h>
#include <clang/Frontend/Utils.h>

#include <algorithm>

#include "frontend/clang/file_system.hpp"
#include "frontend/clang/limits.hpp"
#include "frontend/clang/preprocessor.hpp"

namespace crosswarp::frontend {
namespace {

constexpr size_t most_errors = 20;

using Visit = std::function<void(clang::ASTContext&)>;

class Consumer : public clang::ASTConsumer {
 public:
  explicit Consumer(Visit visit) : visit_(std::move(visit)) {}
  void HandleTranslationUnit(clang::ASTContext& context) override { visit_(context); }

 private:
  Visit visit_;
};

class Action : public clang::ASTFrontendAction {
 public:
  Action(Visit visit, Recorder& recorder) : visit_(std::move(visit)), recorder_(recorder) {}

  std::unique_ptr<clang::ASTConsumer> CreateASTConsumer(clang::CompilerInstance& compiler,
                                                        llvm::StringRef /*file*/) override {
    watch_limits(compiler);
    watch_preprocessor(compiler.getPreprocessor(), recorder_);
    return std::make_unique<Consumer>(visit_);
  }

 private:
  Visit visit_;
  Recorder& recorder_;
};

}  // namespace

bool compile(const Compilation& compilation, ErrorCollector& errors, UnitFacts& facts) {
  const auto& [unit, side, arguments, substitutes, visit] = compilation;
  std::vector<const char*> words;
  words.reserve(arguments.size());
  for (const std::string& argument : arguments) words.push_back(argument.c_str());

  clang::CreateInvocationOptions options;
  options.Diags = clang::CompilerInstance::createDiagnostics(new clang::DiagnosticOptions, &errors, false);
  options.VFS = source_file_system(substitutes);
  const std::shared_ptr<clang::CompilerInvocation> invocation = clang::createInvocation(words, options);
  if (!invocation) return false;
  invocation->getFrontendOpts().DisableFree = false;
  invocation->getDiagnosticOpts().ShowCarets = false;  // or Clang prints its own count of errors

  clang::CompilerInstance compiler;
  compiler.setInvocation(invocation);
  compiler.createDiagnostics(&errors, false);
  compiler.createSourceManager(*compiler.createFileManager(options.VFS));

  Recorder recorder(facts, compiler.getSourceManager(), side);
  const bool is_cuda = unit.language == project::Language::cuda;
  recorder.whole_unit.compiled_as_cuda = recorder.whole_unit.sees_cuda = is_cuda;
  recorder.whole_unit.compiled_as_host = !is_cuda;
  errors.recorder = &recorder;
  // Clang is built without unwinding, so no exception may pass through it.
  std::exception_ptr failure;
  const auto visit_safely = [&](clang::ASTContext& context) {
    try {
      compilation.visit(context, recorder);
    } catch (...) {
      failure = std::current_exception();
    }
  };
  Action action(visit_safely, recorder);
  compiler.ExecuteAction(action);
  errors.recorder = nullptr;
  if (failure) std::rethrow_exception(failure);
  recorder.finish();
  if (recorder.whole_unit.is_in_nvcc_dialect) facts.type_checked = false;
  return is_cuda && recorder.tests_architecture;
}

void report_errors(const project::Unit& unit, ErrorCollector& collector, UnitFacts& facts) {
  // Without a header's declarations, or past code that Clang gave up on, errors follow that are not the
  // user's.
  if (facts.type_checked) {
    collector.errors.resize(std::min(collector.errors.size(), most_errors));
    facts.diagnostics.insert(facts.diagnostics.end(), collector.errors.begin(), collector.errors.end());
  }
  for (Diagnostic& diagnostic : facts.diagnostics) {
    if (diagnostic.file.empty()) diagnostic.file = unit.source;
    if (diagnostic.help.empty())
      diagnostic.help = "correct the source, or pass the -I and -D flags that its build uses";
  }
}

}  // namespace crosswarp::frontend
