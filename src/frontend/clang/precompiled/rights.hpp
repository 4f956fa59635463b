#pragma once

#include <clang/Basic/SourceManager.h>

#include <limits>

#include "frontend/clang/precompiled/store.hpp"

namespace clang {
class ASTContext;
}

namespace crosswarp::frontend::precompiled {

/// A parse with the precompiled header sees more than the unit includes, and sees it earlier. This follows
/// what the unit does include, so that the parse can be given up if that could have made any difference.
class Rights {
 public:
  /// How many directives have brought precompiled text so far.
  using Stage = unsigned;
  static constexpr Stage never = std::numeric_limits<Stage>::max();

  /// Call it before the parse. The object must last as long as that does.
  Rights(const Headers& headers, clang::CompilerInstance& compiler);

  [[nodiscard]] Stage stage() const { return static_cast<Stage>(directives_.size()); }
  [[nodiscard]] Stage stage_at(clang::SourceLocation location) const;
  [[nodiscard]] bool is_precompiled(clang::SourceLocation location) const {
    return location.isValid() && sources.isLoadedSourceLocation(location);
  }
  [[nodiscard]] Inclusion inclusion_at(clang::SourceLocation precompiled) const {
    return headers.index.inclusion_at(offset_of(precompiled) - start());
  }
  /// Whether the unit has included the text at the location by then.
  [[nodiscard]] bool has(clang::SourceLocation location, Stage by) const {
    return !is_precompiled(location) || since_[inclusion_at(location)] <= by;
  }
  [[nodiscard]] bool is_host_only(clang::SourceLocation function) const;
  /// Whether the place is in one of crosswarp's headers, or in a new pass through a precompiled one. Those
  /// include what they use.
  [[nodiscard]] bool is_trusted(clang::SourceLocation location);

  void grant(Inclusion inclusion, clang::SourceLocation directive);
  /// Notes a macro that would have changed the headers included from here on, if they mention it.
  void note_macro(llvm::StringRef name);
  /// Notes something that could have changed any header included after that stage.
  void forbid_after(Stage last) { last_allowed_ = std::min(last_allowed_, last); }
  void refuse() { is_refused_ = true; }

  /// Whether the unit means the same as it would with only its own headers. Call it after the parse.
  [[nodiscard]] bool hold(clang::ASTContext& context);

  const Headers& headers;
  const clang::SourceManager& sources;

 private:
  [[nodiscard]] std::uint32_t start() const;
  void spread(Inclusion inclusion);

  clang::CompilerInstance& compiler_;
  std::vector<Stage> since_;
  std::vector<clang::SourceLocation> directives_;
  std::vector<Inclusion> changed_;  ///< Those that mention a macro which came before them.
  llvm::DenseMap<clang::FileID, bool> trusted_;
  mutable std::uint32_t start_ = 0;
  Stage last_allowed_ = never;
  bool is_refused_ = false;
};

// uses.cpp
/// Refuses if a declaration in the context's traversal scope uses one that the unit has no right to.
void check_uses(clang::ASTContext& context, Rights& rights);

}  // namespace crosswarp::frontend::precompiled
