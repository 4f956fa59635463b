#include "frontend/parse.hpp"

#include <clang/AST/ASTConsumer.h>
#include <clang/Basic/DiagnosticSema.h>
#include <clang/Basic/Version.h>
#include <clang/Frontend/CompilerInstance.h>
#include <clang/Frontend/FrontendAction.h>
#include <clang/Frontend/Utils.h>

#include <algorithm>

#include "frontend/arguments.hpp"
#include "frontend/clang/ast.hpp"
#include "frontend/clang/file_system.hpp"
#include "frontend/clang/preprocessor.hpp"

namespace crosswarp::frontend {
namespace {

constexpr size_t most_errors = 20;

/// Keeps Clang's errors, each at the nearest place in the user's code.
class ErrorCollector : public clang::DiagnosticConsumer {
 public:
  void HandleDiagnostic(clang::DiagnosticsEngine::Level level, const clang::Diagnostic& info) override {
    if (level == clang::DiagnosticsEngine::Note) {
      if (follows_error_) add_note(info);
      return;
    }
    follows_error_ = level >= clang::DiagnosticsEngine::Error && !note_launch_from_device(info);
    if (!follows_error_) return;
    errors.push_back({.message = format(info)});
    locate(errors.back(), info.getLocation());
  }

  Recorder* recorder = nullptr;
  std::vector<Diagnostic> errors;

 private:
  static std::string format(const clang::Diagnostic& info) {
    llvm::SmallString<128> text;
    info.FormatDiagnostic(text);
    return text.str().str();
  }

  // An error inside a library's template belongs where the user's code instantiated it.
  void add_note(const clang::Diagnostic& info) {
    Diagnostic& error = errors.back();
    if (error.file.empty()) locate(error, info.getLocation());
    if (error.help.empty() && llvm::StringRef(format(info)).starts_with("candidate"))
      error.help = format(info);
  }

  void locate(Diagnostic& error, clang::SourceLocation location) const {
    if (recorder == nullptr || location.isInvalid()) return;
    const clang::SourceManager& sources = recorder->sources();
    location = sources.getFileLoc(location);
    error.file = recorder->user_path(sources.getFileID(location));
    if (error.file.empty()) return;
    error.line = sources.getSpellingLineNumber(location);
    error.column = sources.getSpellingColumnNumber(location);
  }

  // nvcc accepts such a launch, so it is a limit of the targets and no fault of the source.
  [[nodiscard]] bool note_launch_from_device(const clang::Diagnostic& info) const {
    if (recorder == nullptr || info.getID() != clang::diag::err_ref_bad_target) return false;
    if (!llvm::StringRef(format(info)).starts_with("reference to __global__")) return false;
    const Place place = recorder->expansion(info.getLocation());
    if (place) place.file->hazards.insert({place.offset, Hazard::Kind::launch_from_device, ""});
    return static_cast<bool>(place);
  }

  bool follows_error_ = false;
};

class Consumer : public clang::ASTConsumer {
 public:
  explicit Consumer(Recorder& recorder) : recorder_(recorder) {}
  void HandleTranslationUnit(clang::ASTContext& context) override { record_ast(context, recorder_); }

 private:
  Recorder& recorder_;
};

class Action : public clang::ASTFrontendAction {
 public:
  explicit Action(Recorder& recorder) : recorder_(recorder) {}

  std::unique_ptr<clang::ASTConsumer> CreateASTConsumer(clang::CompilerInstance& compiler,
                                                        llvm::StringRef /*file*/) override {
    watch_preprocessor(compiler.getPreprocessor(), recorder_);
    return std::make_unique<Consumer>(recorder_);
  }

 private:
  Recorder& recorder_;
};

/// Returns whether the unit tests `__CUDA_ARCH__`.
bool parse_side(const project::Unit& unit, Side side, const Substitutes& substitutes, ErrorCollector& errors,
                UnitFacts& facts) {
  const std::vector<std::string> arguments = clang_arguments(unit, side);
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
  Action action(recorder);
  compiler.ExecuteAction(action);
  errors.recorder = nullptr;
  recorder.finish();
  return is_cuda && recorder.tests_architecture;
}

}  // namespace

UnitFacts parse(const project::Unit& unit, const Substitutes& substitutes) {
  UnitFacts facts;
  ErrorCollector collector;
  if (parse_side(unit, Side::host, substitutes, collector, facts)) {
    parse_side(unit, Side::device, substitutes, collector, facts);
  }
  // Without a header's declarations, errors follow that are not the user's.
  if (facts.type_checked) {
    collector.errors.resize(std::min(collector.errors.size(), most_errors));
    facts.diagnostics.insert(facts.diagnostics.end(), collector.errors.begin(), collector.errors.end());
  }
  for (Diagnostic& diagnostic : facts.diagnostics) {
    if (diagnostic.file.empty()) diagnostic.file = unit.source;
    if (diagnostic.help.empty())
      diagnostic.help = "correct the source, or pass the -I and -D flags that its build uses";
  }
  return facts;
}

std::string clang_version() { return clang::getClangFullVersion(); }

}  // namespace crosswarp::frontend
