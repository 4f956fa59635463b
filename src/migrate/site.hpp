#pragma once

#include <mutex>
#include <optional>

#include "catalog/catalog.hpp"
#include "migrate/analysis.hpp"
#include "project/output/layout.hpp"
#include "project/output/tree.hpp"

namespace crosswarp::migrate {

/// A part turned out to need a file that it was not given, so the project must be ported in one piece.
struct Entangled : std::exception {};

/// What the parts of a project share in one target's port. Safe to use from several threads.
class Site {
 public:
  Site(const Analysis& project, const catalog::Target& target);

  [[nodiscard]] const project::Layout& layout() const { return layout_; }
  /// Whether one of the user's files has that name in the port.
  [[nodiscard]] bool is_users(const fs::path& name) const { return users_names_.contains(name); }

  /// Whether the name in the port was free.
  bool claim(const fs::path& name);
  /// Adds those of the headers to the tree that no part has asked for before.
  void add_runtime_headers(project::Tree& tree, std::set<std::string> headers);
  /// Takes one part's section of the build file. With the last, returns the whole.
  std::optional<std::string> add_section(const Share& share, std::string text);

 private:
  catalog::Target target_;
  project::Layout layout_;
  std::set<std::string> users_names_;

  std::mutex mutex_;
  std::set<std::string> claimed_;
  std::set<std::string> runtime_headers_;
  std::map<size_t, std::string> sections_;
};

}  // namespace crosswarp::migrate
