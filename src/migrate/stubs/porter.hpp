#pragma once

#include "migrate/porter.hpp"
#include "migrate/requests.hpp"
#include "migrate/stubs/table.hpp"

/// What the targets share whose device code is printed from the IR, and whose host text keeps stubs of it.
namespace crosswarp::migrate::stubs {

using Diagnostics = std::vector<Diagnostic>;

/// A unit's table, with any markers before it.
struct Table {
  project::Unit unit;
  std::string text;
  int variant = 0;  ///< The value of CW_UNIT, where the table is not for every unit that compiles its file.
};

struct Lowering {
  lower::Request request;
  lower::Result result;
};

/// How the host's text of the unit is compiled.
Settings settings_of(const project::Unit& unit, const project::Layout& layout, const catalog::Target& target,
                     int variant);

class StubPorter : public Porter {
 public:
  using Porter::Porter;

 protected:
  /// Leaves the result empty if there is no hope of one. Safe to call from several threads.
  void lower(Lowering& lowering) const;
  /// A task that does the same, and goes on with `then`. After that the result's functions have no bodies.
  [[nodiscard]] lower::Task task_for(Lowering& lowering, std::function<void()> then) const;

  /// For the unit of that index in the request.
  std::string table_of(const Lowering& lowering, size_t unit, const Listing& listing,
                       Diagnostics& found) const;

  /// Reports what the lowering and the later steps found. Returns the text of a marker for each error of the
  /// units, earlier ones too: the code that they are about may be gone from the host's text, and their
  /// markers with it.
  Strings report_faults(const Lowering& lowering, Diagnostics found);

  /// Puts the tables at the ends of their files, and gives them variants where they need one.
  void add_tables(const std::vector<Table*>& tables);
  void add_check(const project::Unit& unit, int variant);

  [[nodiscard]] std::set<fs::path> files_of(const lower::Request& request) const;
  [[nodiscard]] bool is_built(const project::Unit& unit) const;

 private:
  void prepare() override;
  void rewrite_file(rewrite::FileRewrite& file, const std::set<unsigned>& disabled_arms) const override;

  [[nodiscard]] bool has_hope(const lower::Request& request) const;
  [[nodiscard]] Diagnostics known_errors(const lower::Request& request) const;
  [[nodiscard]] bool is_for_all(const Table& table, const std::vector<Table*>& tables) const;

  rewrite::stubs::Plan plan_;
};

/// The lines that stop C++ from building.
std::string error_directives(const Strings& markers);

}  // namespace crosswarp::migrate::stubs
