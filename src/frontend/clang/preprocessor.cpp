#include "frontend/clang/preprocessor.hpp"

#include <clang/Lex/MacroInfo.h>
#include <clang/Lex/PPCallbacks.h>
#include <clang/Lex/Preprocessor.h>
#include <clang/Lex/PreprocessorOptions.h>

#include "catalog/catalog.hpp"
#include "frontend/arguments.hpp"
#include "frontend/clang/saved_files.hpp"

namespace crosswarp::frontend {
namespace {

using clang::SourceLocation;

class Watcher : public clang::PPCallbacks {
 public:
  Watcher(clang::Preprocessor& preprocessor, Recorder& recorder)
      : preprocessor_(preprocessor), recorder_(recorder), sources_(recorder.sources()) {}

  void LexedFileChanged(clang::FileID file, LexedFileChangeReason reason,
                        clang::SrcMgr::CharacteristicKind /*kind*/, clang::FileID /*previous*/,
                        SourceLocation /*location*/) override {
    if (reason != LexedFileChangeReason::EnterFile || recorder_.user_path(file).empty()) return;
    skipped_.try_emplace(file);
    recorder_.tests_architecture |= sources_.getBufferData(file).contains("__CUDA_ARCH__");
  }

  void SourceRangeSkipped(clang::SourceRange range, SourceLocation /*end_of_arm*/) override {
    const auto [file, begin] = sources_.getDecomposedLoc(range.getBegin());
    const auto pass = skipped_.find(file);
    if (pass == skipped_.end()) return;
    // The conditions that open and end the range were evaluated.
    const llvm::StringRef text = sources_.getBufferData(file);
    const auto first_line_end = static_cast<unsigned>(std::min(text.find('\n', begin), text.size()));
    const auto last_line =
        static_cast<unsigned>(text.rfind('\n', sources_.getFileOffset(range.getEnd())) + 1);
    pass->second.push_back({first_line_end, last_line});
  }

  void EndOfMainFile() override {
    for (const auto& [file, spans] : skipped_)
      recorder_.unit.files[recorder_.user_path(file)].passes.insert(spans);
  }

  bool FileNotFound(llvm::StringRef /*name*/) override { return true; }

  void InclusionDirective(SourceLocation hash, const clang::Token& /*keyword*/, llvm::StringRef name,
                          bool is_angled, clang::CharSourceRange name_range, clang::OptionalFileEntryRef file,
                          llvm::StringRef search_path, llvm::StringRef /*relative_path*/,
                          const clang::Module* /*module*/, bool /*imported*/,
                          clang::SrcMgr::CharacteristicKind kind) override {
    const Place place = recorder_.spelling(hash);
    const auto misspelled = file ? std::nullopt : include_as_on_windows(preprocessor_, name, is_angled, hash);
    if (!file && !misspelled) report_missing(name, name_range.getBegin());
    if (!place && !sources_.getBufferName(hash).starts_with(mended_include_buffer)) return;
    Include unrecorded;
    Include& include = place ? place.file->includes[place.offset] : unrecorded;
    if (misspelled) include = *misspelled;
    if (!file) return;
    const std::filesystem::path path = source_path(file->getNameAsRequested());
    if (is_cuda_header(path)) {
      recorder_.whole_unit.sees_cuda = true;
      const catalog::Entry* header = catalog::Catalog::builtin().find_header(name);
      if (header != nullptr && (header->group->unparsed || !header->on(catalog::hip).supported()))
        recorder_.unit.type_checked = false;
    } else if (!clang::SrcMgr::isSystem(kind) && !is_system_folder(path)) {
      include = {path, search_path.empty() ? path.parent_path() : source_path(search_path)};
    }
  }

  void MacroDefined(const clang::Token& name, const clang::MacroDirective* /*macro*/) override {
    if (recorder_.spelling(name.getLocation())) note_macro(name.getIdentifierInfo()->getName());
  }

  // A macro replaces every later token of its name, so renaming all of them alike keeps the meaning.
  void note_macro(std::string_view name) {
    recorder_.declare(name);
    if (catalog::Catalog::builtin().find(name) != nullptr) recorder_.unit.redeclared.emplace(name);
  }

  void MacroExpands(const clang::Token& name, const clang::MacroDefinition& macro,
                    clang::SourceRange /*range*/, const clang::MacroArgs* /*arguments*/) override {
    note_paste(name);
    const auto [is_cudas, is_new] = is_cuda_macro_.try_emplace(macro.getMacroInfo());
    if (is_new) {
      const SourceLocation definition = macro.getMacroInfo()->getDefinitionLoc();
      if (const Place place = recorder_.spelling(definition)) place.file->used_macros.insert(place.offset);
      is_cudas->second = recorder_.is_cuda(definition);
    }
    if (const Place use = is_cudas->second ? recorder_.spelling(name.getLocation()) : Place())
      use.file->cuda_names.insert(use.offset);
  }

  /// Sees each token that reaches the parser.
  void watch(const clang::Token& token) {
    if (token.is(clang::tok::identifier)) note_paste(token);
    note_namespace_use(token);
    count_config_commas(token);
  }

 private:
  void count_config_commas(const clang::Token& token) {
    if (token.is(clang::tok::lesslessless)) {
      config_ = recorder_.spelling(token.getLocation());
      commas_ = depth_ = 0;
    }
    if (!config_) return;
    if (token.is(clang::tok::l_paren)) ++depth_;
    if (token.is(clang::tok::r_paren)) --depth_;
    if (depth_ != 0) return;
    if (token.is(clang::tok::comma)) ++commas_;
    if (token.is(clang::tok::greatergreatergreater)) {
      config_.file->config_commas.emplace(config_.offset, commas_);
      config_ = {};
    }
  }

  // Read from the tokens, since the AST lacks those that name a library which has no declarations.
  void note_namespace_use(const clang::Token& token) {
    if (token.is(clang::tok::kw_namespace) && recorder_.expansion(token.getLocation())) {
      namespace_text_ = "";
    } else if (namespace_text_ &&
               token.isOneOf(clang::tok::identifier, clang::tok::coloncolon, clang::tok::equal)) {
      *namespace_text_ += preprocessor_.getSpelling(token);
    } else if (namespace_text_) {
      auto [name, target] = llvm::StringRef(*namespace_text_).split('=');
      if (!target.empty()) {
        recorder_.whole_unit.namespace_aliases.emplace(name, target.ltrim(':'));
      } else if (token.is(clang::tok::semi)) {
        recorder_.whole_unit.used_namespaces.emplace(name.ltrim(':'));
      }
      namespace_text_.reset();
    }
  }

  // Clang's own test counts the lines of the scratch space, anew whenever that has grown.
  [[nodiscard]] bool is_pasted(SourceLocation location) const {
    if (!location.isMacroID()) return false;
    const clang::FileID file = sources_.getDecomposedSpellingLoc(location).first;
    return sources_.getSLocEntry(file).getFile().getName() == "<scratch space>";
  }

  void note_paste(const clang::Token& token) {
    SourceLocation location = token.getLocation();
    if (!is_pasted(location)) return;
    // Step out to the first piece, which may itself have been pasted.
    while (is_pasted(location)) {
      location = sources_.isMacroArgExpansion(location)
                     ? sources_.getImmediateSpellingLoc(location)
                     : sources_.getImmediateExpansionRange(location).getBegin();
    }
    if (const Place place = recorder_.spelling(location)) {
      place.file->pastes[place.offset].insert(preprocessor_.getSpelling(token));
    }
  }

  void report_missing(llvm::StringRef name, SourceLocation location) {
    location = sources_.getExpansionLoc(location);
    recorder_.unit.type_checked = false;
    recorder_.unit.diagnostics.push_back(
        {.file = recorder_.user_path(sources_.getFileID(location)),
         .line = sources_.getSpellingLineNumber(location),
         .column = sources_.getSpellingColumnNumber(location),
         .code = Code::missing_header,
         .message = "header '" + name.str() + "' was not found",
         .help = "pass its folder with -I, or install the library that has it"});
  }

  clang::Preprocessor& preprocessor_;
  Recorder& recorder_;
  const clang::SourceManager& sources_;
  std::map<clang::FileID, std::vector<Span>> skipped_;
  llvm::DenseMap<const clang::MacroInfo*, bool> is_cuda_macro_;  ///< Of those that were expanded.
  std::optional<std::string> namespace_text_;
  Place config_;
  unsigned commas_ = 0;
  int depth_ = 0;
};

}  // namespace

void watch_preprocessor(clang::Preprocessor& preprocessor, Recorder& recorder) {
  auto watcher = std::make_unique<Watcher>(preprocessor, recorder);
  for (const auto& [define, is_removed] : preprocessor.getPreprocessorOpts().Macros) {
    if (!is_removed) watcher->note_macro(macro_name(define));
  }
  preprocessor.setTokenWatcher([&target = *watcher](const clang::Token& token) { target.watch(token); });
  preprocessor.addPPCallbacks(std::move(watcher));
}

}  // namespace crosswarp::frontend
