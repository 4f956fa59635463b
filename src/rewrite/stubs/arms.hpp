#pragma once

#include <span>
#include "rewrite/conditionals.hpp"
#include "rewrite/file_rewrite.hpp"

/// The kernels' file holds the arms that this build took. Taking another on the host must not go unnoticed.
namespace crosswarp::rewrite::stubs {

/// Whether a macro of the user's decides between the arms, as opposed to one of a compiler's, or a number.
bool is_switchable(const frontend::TokenFile& tokens, const Conditional& arms);

/// Takes code out of a file, but not the directives in it that the rest depends on.
class Eraser {
 public:
  explicit Eraser(FileRewrite& file) : file_(file), tokens_(file.tokens) {}

  void erase(Span span, const std::string& replacement);

 private:
  /// Whether a marker follows each.
  using Kept = std::map<const frontend::Directive*, bool>;

  using Directives = std::span<const frontend::Directive>;
  using Conditionals = std::vector<const Conditional*>;

  [[nodiscard]] Conditionals conditionals_of(Directives directives);
  [[nodiscard]] Kept directives_to_keep(Span span);
  [[nodiscard]] bool needs_marker(const Conditional& arms, size_t arm, Span span, const Conditionals& near);

  FileRewrite& file_;
  const frontend::TokenFile& tokens_;
  std::vector<Conditional> conditionals_;  ///< Found when they are first needed.
  std::map<const frontend::Directive*, const Conditional*> conditional_of_;
  std::set<std::string> marked_;  ///< The conditions that have a marker. One in a file is enough.
};

}  // namespace crosswarp::rewrite::stubs
