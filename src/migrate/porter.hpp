#pragma once

#include "lower/lower.hpp"
#include "migrate/analysis.hpp"
#include "migrate/port.hpp"
#include "migrate/site.hpp"
#include "rewrite/file_rewrite.hpp"

namespace crosswarp::migrate {

using NeedsByUnit = std::map<project::Unit, rewrite::Needs>;

/// The steps that make a port of any target that keeps the user's text. It has an analysis of its own, since
/// it parses units again where it takes a portable arm in place of one that only NVIDIA can have.
class Porter {
 public:
  /// For a part of a project, `site` is what it shares with the other parts.
  Porter(Analysis analysis, const rewrite::Profile& profile, unsigned jobs, std::shared_ptr<Site> site = {});
  virtual ~Porter() = default;

  Port run();

  /// The halves of `run`. The tasks must be done between them, and may share parses with other targets'.
  /// Throws Entangled.
  std::vector<lower::Task> begin();
  virtual Port end();

 protected:
  /// Comes before each round of `rewrite_file`: the place to sum up the analysis, which may have changed.
  virtual void prepare() {}
  /// Runs the target's rules, but the prelude. Called from several threads, and anew after an arm is given
  /// up.
  virtual void rewrite_file(rewrite::FileRewrite& file, const std::set<unsigned>& disabled_arms) const = 0;
  /// What the target needs in the IR. The arms are settled by then.
  virtual std::vector<lower::Task> plan_lowerings() { return {}; }
  /// The place for edits that span files. The lowerings are done by then, and the preludes not yet added.
  virtual void rewrite_units() {}
  /// Adds the build file, and what the port needs of `runtime/` beyond the headers that its files include.
  virtual void add_build() = 0;

  /// The first step of `run`: the rules, with the arms settled.
  void rewrite_files();

  /// Whether this is the part that adds what a port has only once.
  [[nodiscard]] bool is_first_part() const { return analysis_.share.number == 0; }
  /// Adds this part's section of CMakeLists.txt.
  void add_cmake_section(std::string text);

  /// Gives a file that is made from the source its name in the port. Reports it if that is taken.
  void place(const fs::path& source, const fs::path& name, project::FileContent content);
  /// Whether one of the user's files has that name in the port.
  [[nodiscard]] bool is_users(const fs::path& name) const;
  void report(const fs::path& file, Code code, Severity severity, std::string message, std::string help);

  Analysis analysis_;
  const rewrite::Profile& profile_;
  unsigned jobs_;
  std::shared_ptr<Site> site_;
  project::Layout layout_;
  std::map<fs::path, rewrite::FileRewrite> files_;
  std::map<fs::path, std::set<unsigned>> disabled_arms_;
  frontend::Substitutes substitutes_;  ///< The texts, as they are parsed, of the files that have such arms.
  NeedsByUnit unit_needs_;             ///< Known from the preludes on.
  std::set<fs::path> omitted_;         ///< The sources whose text the port has no use for.
  Port port_;

 private:
  void rewrite_sources();
  bool take_portable_arms();
  void add_preludes();
  void add_sources();
};

/// Makes a target's porter for each part of one project. Safe to call from several threads.
using Porters = std::function<std::unique_ptr<Porter>(Analysis part, unsigned jobs)>;

template <typename TargetPorter>
Porters porters_on(std::shared_ptr<Site> site) {
  return [site = std::move(site)](Analysis part, unsigned jobs) {
    return std::make_unique<TargetPorter>(std::move(part), jobs, site);
  };
}

}  // namespace crosswarp::migrate
