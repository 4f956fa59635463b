#include "frontend/clang/precompiled/rights.hpp"

#include <clang/Frontend/CompilerInstance.h>
#include <clang/Lex/Preprocessor.h>
#include <clang/Serialization/ASTReader.h>

#include <algorithm>

#include "support/files.hpp"

namespace crosswarp::frontend::precompiled {
namespace {

using clang::SourceLocation;

class Directives : public MacroTests {
 public:
  Directives(clang::Preprocessor& preprocessor, Rights& rights)
      : preprocessor_(preprocessor), rights_(rights) {}

  void FileSkipped(const clang::FileEntryRef& file, const clang::Token& name,
                   clang::SrcMgr::CharacteristicKind /*kind*/) override {
    rights_.grant(rights_.headers.first_inclusions.lookup(file.getUniqueID()), name.getLocation());
  }

  void MacroDefined(const clang::Token& name, const clang::MacroDirective* /*macro*/) override {
    changed(name);
  }

  void MacroUndefined(const clang::Token& name, const clang::MacroDefinition& /*macro*/,
                      const clang::MacroDirective* /*directive*/) override {
    changed(name);
  }

  void MacroExpands(const clang::Token& name, const clang::MacroDefinition& macro,
                    clang::SourceRange /*range*/, const clang::MacroArgs* /*arguments*/) override {
    used(name, *macro.getMacroInfo());
  }

  void PragmaDirective(SourceLocation location, clang::PragmaIntroducerKind /*introducer*/) override {
    const llvm::StringRef text =
        rights_.sources.getBufferData(rights_.sources.getFileID(rights_.sources.getSpellingLoc(location)));
    const llvm::StringRef line =
        text.drop_front(rights_.sources.getDecomposedSpellingLoc(location).second).split('\n').first;
    if (line.contains("pack") || line.contains("poison")) rights_.forbid_after(rights_.stage());
  }

 private:
  void changed(const clang::Token& name) {
    if (!is_trusted(name)) rights_.note_macro(name.getIdentifierInfo()->getName());
  }

  // The C and C++ libraries' headers talk to each other through reserved names, and allow any order.
  bool is_trusted(const clang::Token& name) {
    if (rights_.is_trusted(name.getLocation())) return true;
    const llvm::StringRef file =
        rights_.sources.getFilename(rights_.sources.getExpansionLoc(name.getLocation()));
    return name.getIdentifierInfo()->getName().starts_with("_") &&
           rights_.headers.folders.contains(llvm::sys::path::parent_path(file));
  }

  void tested(const clang::Token& name, const clang::MacroDefinition& macro) override {
    const clang::MacroInfo* definition = macro.getMacroInfo();
    if (definition == nullptr || !rights_.is_precompiled(definition->getDefinitionLoc())) return;
    const Index& index = rights_.headers.index;
    const Inclusion definer = rights_.inclusion_at(definition->getDefinitionLoc());
    const clang::FileEntry* file =
        rights_.sources.getFileEntryForID(rights_.sources.getFileID(name.getLocation()));
    const Inclusion first =
        file != nullptr ? rights_.headers.first_inclusions.lookup(file->getUniqueID()) : implied;
    if (first != implied && index.path_of[first] == index.path_of[definer]) {
      rights_.grant(definer, name.getLocation());  // a header's test of its own guard
    } else {
      used(name, *definition);
    }
  }

  // Several headers may define a macro alike, and the unit needs only one of them.
  void used(const clang::Token& name, const clang::MacroInfo& definition) {
    if (rights_.has(definition.getDefinitionLoc(), rights_.stage()) || is_trusted(name)) return;
    for (const clang::MacroDirective* past =
             preprocessor_.getLocalMacroDirectiveHistory(name.getIdentifierInfo());
         past != nullptr; past = past->getPrevious()) {
      const auto* earlier = llvm::dyn_cast<clang::DefMacroDirective>(past);
      if (earlier != nullptr && rights_.has(earlier->getLocation(), rights_.stage()) &&
          are_alike(*earlier->getInfo(), definition)) {
        return;
      }
    }
    rights_.refuse();
  }

  // <float.h> and <math.h> put other spaces in INFINITY.
  [[nodiscard]] bool are_alike(const clang::MacroInfo& one, const clang::MacroInfo& other) const {
    const auto spelling = [&](const clang::Token& token) { return preprocessor_.getSpelling(token); };
    return one.isIdenticalTo(other, preprocessor_, true) ||
           (one.isObjectLike() && other.isObjectLike() &&
            std::ranges::equal(one.tokens(), other.tokens(), {}, spelling, spelling));
  }

  clang::Preprocessor& preprocessor_;
  Rights& rights_;
};

}  // namespace

Rights::Rights(const Headers& precompiled, clang::CompilerInstance& compiler)
    : headers(precompiled),
      sources(compiler.getSourceManager()),
      compiler_(compiler),
      since_(precompiled.index.path_of.size(), never) {
  spread(implied);
  compiler.getPreprocessor().addPPCallbacks(std::make_unique<Directives>(compiler.getPreprocessor(), *this));
}

std::uint32_t Rights::start() const {
  if (start_ == 0)
    start_ = offset_of(sources.getLocForStartOfFile(
        compiler_.getASTReader()->getModuleManager().getPrimaryModule().OriginalSourceFileID));
  return start_;
}

Rights::Stage Rights::stage_at(SourceLocation location) const {
  location = sources.getExpansionLoc(location);
  const auto later = std::ranges::partition_point(directives_, [&](SourceLocation directive) {
    return sources.isBeforeInTranslationUnit(directive, location);
  });
  return static_cast<Stage>(later - directives_.begin());
}

bool Rights::is_host_only(SourceLocation function) const {
  return is_precompiled(function) &&
         std::ranges::binary_search(headers.index.host_only, offset_of(function) - start());
}

bool Rights::is_trusted(SourceLocation location) {
  static const std::string own = resource_folder("cuda").string() + "/";
  static const std::string runtime = resource_folder("runtime").string() + "/";
  const clang::FileID file = sources.getFileID(sources.getExpansionLoc(location));
  const auto [known, is_new] = trusted_.try_emplace(file);
  if (is_new) {
    // With no name it is the command line, whose macros have chosen the precompiled header.
    const clang::OptionalFileEntryRef entry = sources.getFileEntryRefForID(file);
    const llvm::StringRef path = entry ? sources.getFileManager().getCanonicalName(*entry) : "";
    known->second = !entry || path.starts_with(own) || path.starts_with(runtime) ||
                    headers.first_inclusions.contains(entry->getUniqueID());
  }
  return known->second;
}

void Rights::grant(Inclusion inclusion, SourceLocation directive) {
  if (since_[inclusion] != never) return;
  directives_.push_back(sources.getExpansionLoc(directive));
  spread(inclusion);
}

void Rights::spread(Inclusion inclusion) {
  if (since_[inclusion] != never) return;
  since_[inclusion] = stage();
  for (const Index::Pair& brought : headers.index.brought_by(inclusion)) spread(brought.inclusion);
}

void Rights::note_macro(llvm::StringRef name) {
  for (const Index::Pair& mention : headers.index.mentions_of(name)) {
    if (since_[mention.inclusion] == never) changed_.push_back(mention.inclusion);
  }
}

bool Rights::hold(clang::ASTContext& context) {
  const auto is_included = [&](Inclusion inclusion) { return since_[inclusion] != never; };
  if (is_refused_ || std::ranges::any_of(changed_, is_included)) return false;
  check_uses(context, *this);
  return !is_refused_ && stage() <= last_allowed_;
}

}  // namespace crosswarp::frontend::precompiled
