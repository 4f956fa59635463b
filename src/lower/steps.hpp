#pragma once

#include <optional>

#include "lower/lower.hpp"
#include "lower/program.hpp"

namespace crosswarp::frontend {
class Recorder;
}

namespace crosswarp::lower {

/// One run of Clang that a request needs.
struct Parse {
  project::Unit unit;
  Additions additions;
  frontend::Side side = frontend::Side::device;

  bool operator==(const Parse&) const = default;
};

/// One request on its way to its result: the device side of each unit, and then the host sides.
class Steps {
 public:
  explicit Steps(const Request& request);

  /// What the next step needs; nothing after the last.
  [[nodiscard]] const std::optional<Parse>& next() const { return next_; }

  [[nodiscard]] bool next_needs_host_bodies() const;

  /// Does the work of the next step.
  void visit(clang::ASTContext& context, frontend::Recorder& recorder);
  /// Ends the step, whether or not its parse was good enough to visit.
  void advance(const std::vector<Diagnostic>& errors);

  Result finish();

 private:
  void find_next();
  void check_host_flags();
  void give_up_host(const project::Unit& unit, const char* reason);

  const Request& request_;
  Program program_;
  Result result_;
  frontend::Side side_ = frontend::Side::device;
  size_t number_ = 0;
  std::optional<Parse> next_;
};

}  // namespace crosswarp::lower
