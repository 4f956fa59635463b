#include "frontend/clang/precompiled/build.hpp"

#include <clang/Frontend/CompilerInstance.h>
#include <clang/Frontend/FrontendAction.h>
#include <clang/Lex/HeaderSearch.h>
#include <clang/Lex/Preprocessor.h>
#include <clang/Sema/Sema.h>
#include <clang/Serialization/ASTWriter.h>

#include <algorithm>

#include "frontend/clang/definitions.hpp"
#include "frontend/clang/library_bodies.hpp"
#include "support/cache.hpp"

namespace crosswarp::frontend::precompiled {
namespace {

template <typename T>
void sort_unique(std::vector<T>& list) {
  std::ranges::sort(list);
  list.erase(std::unique(list.begin(), list.end()), list.end());
}

class Indexer : public MacroTests {
 public:
  Indexer(const clang::Preprocessor& preprocessor, Index& index)
      : preprocessor_(preprocessor), sources_(preprocessor.getSourceManager()), index_(index) {
    index_.path_of.push_back(add_path(""));
    for (const clang::DirectoryLookup& folder : preprocessor.getHeaderSearchInfo().search_dir_range())
      add_path(folder.getName());
  }

  void LexedFileChanged(clang::FileID file, LexedFileChangeReason reason,
                        clang::SrcMgr::CharacteristicKind /*kind*/, clang::FileID /*previous*/,
                        clang::SourceLocation /*location*/) override {
    if (reason == LexedFileChangeReason::ExitFile) {
      open_.pop_back();
      index_.places.push_back({sources_.getNextLocalOffset() - start(), open_.back()});
      return;
    }
    const clang::OptionalFileEntryRef entry = sources_.getFileEntryRefForID(file);
    const Inclusion inclusion = entry ? static_cast<Inclusion>(index_.path_of.size()) : implied;
    if (entry) {
      const auto [first, is_new] = first_.try_emplace(*entry, inclusion);
      index_.path_of.push_back(is_new ? add_path(path_on_disk(entry->getName()))
                                      : index_.path_of[first->second]);
      if (!open_.empty()) index_.brings.push_back({open_.back(), inclusion});
    }
    open_.push_back(inclusion);
    index_.places.push_back({offset_of(sources_.getLocForStartOfFile(file)) - start(), inclusion});
    // For what the parser never sees, such as an undefined name in an #if.
    clang::Lexer lexer(file, sources_.getBufferOrFake(file), sources_, preprocessor_.getLangOpts());
    for (clang::Token token{}; !lexer.LexFromRawLexer(token);) {
      if (token.is(clang::tok::raw_identifier)) mention(token.getRawIdentifier());
    }
  }

  void FileSkipped(const clang::FileEntryRef& file, const clang::Token& /*name*/,
                   clang::SrcMgr::CharacteristicKind /*kind*/) override {
    index_.brings.push_back({open_.back(), first_.lookup(file)});
  }

  void InclusionDirective(clang::SourceLocation hash, const clang::Token& /*keyword*/, llvm::StringRef name,
                          bool is_angled, clang::CharSourceRange /*name_range*/,
                          clang::OptionalFileEntryRef /*file*/, llvm::StringRef search_path,
                          llvm::StringRef /*relative_path*/, const clang::Module* /*module*/,
                          bool /*imported*/, clang::SrcMgr::CharacteristicKind /*kind*/) override {
    const llvm::StringRef includer = sources_.getFilename(hash);
    const bool lies_beside = !is_angled && search_path == llvm::sys::path::parent_path(includer);
    if (!lies_beside && !name.starts_with("/")) index_.names.emplace_back(name);
  }

  void HasInclude(clang::SourceLocation /*location*/, llvm::StringRef name, bool /*is_angled*/,
                  clang::OptionalFileEntryRef /*file*/, clang::SrcMgr::CharacteristicKind /*kind*/) override {
    index_.names.emplace_back(name);
  }

  void MacroExpands(const clang::Token& name, const clang::MacroDefinition& /*macro*/,
                    clang::SourceRange /*range*/, const clang::MacroArgs* /*arguments*/) override {
    watch(name);
  }

  void watch(const clang::Token& token) {
    if (!token.isAnnotation() && token.getIdentifierInfo() != nullptr)
      mention(token.getIdentifierInfo()->getName());
  }

  [[nodiscard]] std::uint32_t start() const {
    return offset_of(sources_.getLocForStartOfFile(sources_.getMainFileID()));
  }

 private:
  // A header that tests its own guard stands for the pass that defined it.
  void tested(const clang::Token& /*name*/, const clang::MacroDefinition& macro) override {
    if (macro.getMacroInfo() == nullptr || macro.getMacroInfo()->isBuiltinMacro()) return;
    const Inclusion definer =
        index_.inclusion_at(offset_of(macro.getMacroInfo()->getDefinitionLoc()) - start());
    if (index_.path_of[definer] == index_.path_of[open_.back()])
      index_.brings.push_back({open_.back(), definer});
  }

  [[nodiscard]] std::string path_on_disk(llvm::StringRef name) const {
    llvm::SmallString<128> path;
    const bool is_mapped = !llvm::sys::fs::exists(name) &&
                           !sources_.getFileManager().getVirtualFileSystem().getRealPath(name, path);
    return is_mapped ? path.str().str() : name.str();
  }

  std::uint32_t add_path(llvm::StringRef path) {
    index_.states.push_back(state_of(index_.paths.emplace_back(path)));
    return index_.paths.size() - 1;
  }

  void mention(llvm::StringRef identifier) {
    const std::uint64_t hash = hash_of(identifier);
    if (mentioned_.insert({hash, open_.back()}).second) index_.mentions.push_back({hash, open_.back()});
  }

  const clang::Preprocessor& preprocessor_;
  const clang::SourceManager& sources_;
  Index& index_;
  std::vector<Inclusion> open_;
  llvm::DenseSet<std::pair<std::uint64_t, Inclusion>> mentioned_;
  llvm::DenseMap<const clang::FileEntry*, Inclusion> first_;
};

/// Empties Clang's list of functions that may prove to be for the device, or every parse would load them all.
class ForgetFunctions : public clang::ExternalSemaSource {
  void ReadDeclsToCheckForDeferredDiags(llvm::SmallSetVector<clang::Decl*, 4>& functions) override {
    functions.clear();
  }
};

// What is left for the end of the unit, every parse would do again.
void finish_pending_work(clang::Sema& sema) {
  while (!sema.VTableUses.empty()) {
    sema.DefineUsedVTables();
    sema.PerformPendingInstantiations();
  }
  std::erase_if(sema.PendingInstantiations, [](const clang::Sema::PendingImplicitInstantiation& pending) {
    const auto* function = llvm::dyn_cast<clang::FunctionDecl>(pending.first);
    return function != nullptr &&
           (function->isDefined() || is_primitive(*function) ||
            function->getTemplateSpecializationKind() == clang::TSK_ExplicitInstantiationDeclaration);
  });
  sema.UndefinedButUsed.clear();
  sema.CheckDelegatingCtorCycles();
  sema.DelegatingCtorDecls.erase(sema.DelegatingCtorDecls.begin(nullptr, true),
                                 sema.DelegatingCtorDecls.end());
}

class Generator : public clang::PCHGenerator {
 public:
  Generator(clang::CompilerInstance& compiler, std::shared_ptr<clang::PCHBuffer> buffer,
            const Indexer& indexer, Index& index)
      : PCHGenerator(compiler.getPreprocessor(), compiler.getModuleCache(), "", "", std::move(buffer), {}),
        compiler_(compiler),
        indexer_(indexer),
        index_(index) {}

  void HandleCXXImplicitFunctionInstantiation(clang::FunctionDecl* function) override {
    spare_library_body(compiler_.getSema(), *function);
  }

  // Clang does not store the errors that it holds back until a function proves to be for the device.
  void HandleTranslationUnit(clang::ASTContext& context) override {
    clang::Sema& sema = compiler_.getSema();
    finish_pending_work(sema);
    for (const auto& [function, held] : sema.DeviceDeferredDiags) {
      const bool has_error = llvm::any_of(held, [&](const clang::PartialDiagnosticAt& one) {
        return clang::DiagnosticIDs::isDefaultMappingAsError(one.second.getDiagID());
      });
      if (has_error) index_.host_only.push_back(offset_of(function->getLocation()) - indexer_.start());
    }
    sema.addExternalSource(new ForgetFunctions);
    sema.emitDeferredDiags();
    PCHGenerator::HandleTranslationUnit(context);
  }

 private:
  clang::CompilerInstance& compiler_;
  const Indexer& indexer_;
  Index& index_;
};

class Precompile : public clang::ASTFrontendAction {
 public:
  clang::TranslationUnitKind getTranslationUnitKind() override { return clang::TU_Prefix; }

  std::unique_ptr<clang::ASTConsumer> CreateASTConsumer(clang::CompilerInstance& compiler,
                                                        llvm::StringRef /*file*/) override {
    clang::Preprocessor& preprocessor = compiler.getPreprocessor();
    auto indexer = std::make_unique<Indexer>(preprocessor, index);
    auto generator = std::make_unique<Generator>(compiler, buffer, *indexer, index);
    preprocessor.setTokenWatcher([&target = *indexer](const clang::Token& token) { target.watch(token); });
    preprocessor.addPPCallbacks(std::move(indexer));
    return generator;
  }

  Index index;
  std::shared_ptr<clang::PCHBuffer> buffer = std::make_shared<clang::PCHBuffer>();
};

}  // namespace

Built build(clang::CompilerInstance& compiler) {
  compiler.getLangOpts().CompilingPCH = true;
  compiler.getLangOpts().PCHInstantiateTemplates = true;
  Precompile action;
  const bool is_whole = compiler.ExecuteAction(action) && action.buffer->IsComplete;
  Built built{.index = std::move(action.index)};
  if (is_whole) built.header.assign(action.buffer->Data.begin(), action.buffer->Data.end());
  sort_unique(built.index.names);
  sort_unique(built.index.brings);
  sort_unique(built.index.mentions);
  sort_unique(built.index.host_only);
  return built;
}

}  // namespace crosswarp::frontend::precompiled
