#include "frontend/clang/limits.hpp"

#include <clang/Basic/DiagnosticParse.h>
#include <clang/Basic/DiagnosticSema.h>
#include <clang/Basic/Stack.h>
#include <clang/Frontend/CompilerInstance.h>
#include <clang/Lex/Preprocessor.h>
#include <clang/Sema/Sema.h>
#include <clang/Sema/TemplateInstCallback.h>
#include <fmt/format.h>

#include <mutex>

#include "frontend/arguments.hpp"
#include "frontend/clang/recorder.hpp"
#include "frontend/tokens.hpp"
#include "support/guard.hpp"
#include "support/saved_text.hpp"

namespace crosswarp::frontend {
namespace {

constexpr size_t deepest_include = 190;  // Clang gives up at 200, without naming the cycle
constexpr size_t most_includes = 100'000;
constexpr size_t most_expansions = 500'000;  // for each use of a macro that a file spells out
constexpr size_t most_instantiations = 250'000;

class InstantiationCounter : public clang::TemplateInstantiationCallback {
 public:
  void initialize(const clang::Sema& /*sema*/) override {}
  void finalize(const clang::Sema& /*sema*/) override {}
  void atTemplateEnd(const clang::Sema& /*sema*/,
                     const clang::Sema::CodeSynthesisContext& /*step*/) override {}

  void atTemplateBegin(const clang::Sema& /*sema*/, const clang::Sema::CodeSynthesisContext& step) override {
    if (step.Kind == clang::Sema::CodeSynthesisContext::TemplateInstantiation && ++count_ > limit_)
      stop_guarded(limit_stop(fmt::format("templates are instantiated more than {} times", limit_)));
  }

 private:
  size_t count_ = 0;
  size_t limit_ = scaled_limit(most_instantiations);
};

class LimitWatcher;

// That of the compiler which this thread is running. A stopped compiler is leaked, so it can still be asked.
thread_local LimitWatcher* running_watcher = nullptr;

class LimitWatcher : public clang::PPCallbacks {
 public:
  explicit LimitWatcher(clang::CompilerInstance& compiler)
      : compiler_(compiler),
        preprocessor_(compiler.getPreprocessor()),
        sources_(compiler.getSourceManager()) {
    running_watcher = this;
  }
  ~LimitWatcher() override {
    if (running_watcher == this) running_watcher = nullptr;
  }
  LimitWatcher(const LimitWatcher&) = delete;
  LimitWatcher& operator=(const LimitWatcher&) = delete;

  void LexedFileChanged(clang::FileID file, LexedFileChangeReason reason,
                        clang::SrcMgr::CharacteristicKind /*kind*/, clang::FileID /*previous*/,
                        clang::SourceLocation /*location*/) override {
    if (sema_ == nullptr && compiler_.hasSema()) {
      sema_ = &compiler_.getSema();
      sema_->TemplateInstCallbacks.push_back(std::make_unique<InstantiationCounter>());
    }
    if (reason != LexedFileChangeReason::EnterFile) {
      if (!open_files_.empty()) open_files_.pop_back();
      return;
    }
    open_files_.push_back(file);
    if (open_files_.size() > deepest_include) stop_guarded(include_cycle());
    if (++includes_ > include_limit_)
      stop_guarded(limit_stop(fmt::format("headers are included more than {} times", include_limit_)));
  }

  void MacroExpands(const clang::Token& name, const clang::MacroDefinition& /*macro*/,
                    clang::SourceRange /*range*/, const clang::MacroArgs* /*arguments*/) override {
    tokens_at_expansion_ = preprocessor_.getTokenCount();
    if (name.getLocation().isFileID()) {
      written_macro_ = name;
      expansions_ = 0;
    }
    if (++expansions_ > expansion_limit_)
      stop_guarded(limit_stop(fmt::format("macros expand more than {} times", expansion_limit_)));
  }

  /// Adds where the compiler was when it was stopped, and what it was doing.
  void explain(Diagnostic& error) const {
    clang::SourceLocation place;
    if (sema_ != nullptr && !sema_->CodeSynthesisContexts.empty()) {
      const clang::Sema::CodeSynthesisContext& first = sema_->CodeSynthesisContexts.front();
      place = first.PointOfInstantiation;
      if (const auto* entity = llvm::dyn_cast_or_null<clang::NamedDecl>(first.Entity))
        error.message += fmt::format(", while instantiating the template '{}'", entity->getNameAsString());
    } else if (error.code == Code::limit_exceeded && is_expanding()) {
      place = written_macro_.getLocation();
      error.message += fmt::format(", in the expansion of the macro '{}'",
                                   written_macro_.getIdentifierInfo()->getName().str());
    } else if (clang::PreprocessorLexer* lexer = preprocessor_.getCurrentFileLexer()) {
      place = static_cast<clang::Lexer*>(lexer)->getSourceLocation();
      // A directive has been read with the end of its line.
      if (sources_.getSpellingColumnNumber(place) == 1 && sources_.getFileOffset(place) > 0)
        place = place.getLocWithOffset(-1);
    }
    locate(error, sources_.getExpansionLoc(place));
  }

  /// Frees most of what the stopped compiler holds.
  void release() const {
    if (sema_ != nullptr) sema_->getASTContext().getAllocator().Reset();
  }

 private:
  [[nodiscard]] bool is_expanding() const {
    return written_macro_.is(clang::tok::identifier) &&
           tokens_at_expansion_ == preprocessor_.getTokenCount() &&
           preprocessor_.getCurrentLexer() == nullptr;
  }

  // At the nearest place in the user's code.
  void locate(Diagnostic& error, clang::SourceLocation place) const {
    for (; place.isValid(); place = sources_.getIncludeLoc(sources_.getFileID(place))) {
      const clang::OptionalFileEntryRef file = sources_.getFileEntryRefForID(sources_.getFileID(place));
      if (!file || sources_.isInSystemHeader(place) || sources_.getFileOffset(place) == 0) continue;
      const std::filesystem::path path = source_path(file->getNameAsRequested());
      if (is_system_folder(path) || is_cuda_header(path)) continue;
      error.file = path;
      error.line = sources_.getSpellingLineNumber(place);
      error.column = sources_.getSpellingColumnNumber(place);
      return;
    }
  }

  [[nodiscard]] Stop include_cycle() const {
    std::vector<clang::FileEntryRef> chain;
    for (const clang::FileID id : open_files_) {
      const clang::OptionalFileEntryRef file = sources_.getFileEntryRefForID(id);
      if (!file) continue;
      const auto earlier = std::ranges::find(chain, *file) - chain.begin();
      chain.push_back(*file);
      if (earlier + 1 == std::ssize(chain)) continue;
      std::vector<std::string> names;
      for (const clang::FileEntryRef link : llvm::drop_begin(chain, earlier))
        names.push_back(llvm::sys::path::filename(link.getNameAsRequested()).str());
      return {Code::limit_exceeded,
              fmt::format("the includes form a cycle, and nest without end: {}", fmt::join(names, " -> ")),
              "give these files include guards, or `#pragma once`"};
    }
    return {Code::limit_exceeded, fmt::format("includes nest more than {} deep", deepest_include),
            "include these headers side by side"};
  }

  clang::CompilerInstance& compiler_;  ///< Gone after a stop, unlike its parts.
  clang::Preprocessor& preprocessor_;
  const clang::SourceManager& sources_;
  clang::Sema* sema_ = nullptr;
  std::vector<clang::FileID> open_files_;
  clang::Token written_macro_{};  ///< The last that was expanded, of those that a file names.
  unsigned tokens_at_expansion_ = 0;
  size_t includes_ = 0;
  size_t expansions_ = 0;
  size_t include_limit_ = scaled_limit(most_includes);
  size_t expansion_limit_ = scaled_limit(most_expansions);
};

void stop_at_fatal_error(void* /*data*/, const char* reason, bool /*is_crash*/) {
  stop_guarded({Code::crashed, fmt::format("Clang crashed on this file ({})", reason),
                "the other files are ported; port this one by hand"});
  fmt::print(stderr, "LLVM ERROR: {}\n", reason);
}

// When Clang has used nearly 8 MiB of stack it moves to a new thread, which has no guard. Starting further
// down than that keeps it on this one. The memory in between is never touched.
[[gnu::noinline, gnu::no_sanitize_address]] void run_past_clangs_stack(const std::function<void()>& work) {
  void* volatile skipped = __builtin_alloca(clang::DesiredStackSize + (size_t{1} << 20));
  work();
  static_cast<void>(skipped);
}

bool seems_to_define_main(const std::filesystem::path& source) {
  try {
    const std::string text = read_source(source).text;
    const std::vector<Token> tokens = lex(text);
    const auto is_main = [](const Token& name, const Token& next) { return name == "main" && next == "("; };
    return std::ranges::adjacent_find(tokens, is_main) != tokens.end();
  } catch (const UnreadableSource&) {
    return false;
  }
}

}  // namespace

std::optional<Diagnostic> run_clang_guarded(const std::filesystem::path& source,
                                            const std::function<void()>& work) {
  static std::once_flag is_installed;
  std::call_once(is_installed, [] { llvm::install_fatal_error_handler(stop_at_fatal_error); });
  const std::optional<Stop> stop = run_guarded([&] {
    clang::noteBottomOfStack();
    run_past_clangs_stack(work);
  });
  if (!stop) return std::nullopt;

  Diagnostic plain = stop->about(source);
  const LimitWatcher* watcher = std::exchange(running_watcher, nullptr);
  if (watcher == nullptr) return plain;
  Diagnostic explained = plain;
  const bool is_lost = run_guarded([&] {
                         watcher->explain(explained);
                         if (stop->code != Code::crashed) watcher->release();
                       }).has_value();
  return is_lost ? plain : explained;
}

UnitFacts parse_guarded(const project::Unit& unit, const std::function<UnitFacts()>& parse) {
  UnitFacts facts;
  if (std::optional<Diagnostic> error = run_clang_guarded(unit.source, [&] { facts = parse(); })) {
    abandon(facts);
    for (const std::filesystem::path& path : {unit.source, error->file}) {
      FileFacts& file = facts.files[path];
      file.compiled_as_cuda = file.sees_cuda = unit.language == project::Language::cuda;
      file.compiled_as_host = !file.compiled_as_cuda;
    }
    // As a program of its own, it is not linked into another.
    if (seems_to_define_main(unit.source)) facts.symbols.defined.insert("main");
    facts.type_checked = false;
    facts.diagnostics.push_back(std::move(*error));
  }
  return facts;
}

void watch_limits(clang::CompilerInstance& compiler) {
  compiler.getPreprocessor().addPPCallbacks(std::make_unique<LimitWatcher>(compiler));
}

void stop_if_at_limit(const clang::Diagnostic& info) {
  const bool is_brackets = info.getID() == clang::diag::err_bracket_depth_exceeded;
  if (!is_brackets && info.getID() != clang::diag::err_template_recursion_depth_exceeded) return;
  llvm::SmallString<128> message;
  info.FormatDiagnostic(message);
  stop_guarded({Code::limit_exceeded, message.str().str(),
                is_brackets ? "split the deepest expression or statement into several"
                            : "give the recursion a specialization that ends it"});
}

}  // namespace crosswarp::frontend
