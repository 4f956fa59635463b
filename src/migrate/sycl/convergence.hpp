#pragma once

#include "lower/lower.hpp"
#include "migrate/analysis.hpp"
#include "rewrite/convergence/convergence.hpp"

namespace crosswarp::migrate::sycl {

/// Has the programs lowered whose threads may wait for one another, and mends their text by what the IR
/// shows.
class Convergence {
 public:
  Convergence(const Analysis& analysis, rewrite::convergence::Files& files)
      : analysis_(analysis), files_(files) {}

  std::vector<lower::Task> plan(const std::map<fs::path, std::set<unsigned>>& disabled_arms);
  /// Comes after the tasks.
  void mend();

 private:
  const Analysis& analysis_;
  rewrite::convergence::Files& files_;
  std::vector<lower::Request> requests_;
  std::vector<lower::Result> results_;
};

/// All of that at once.
void mend_convergence(const Analysis& analysis, rewrite::convergence::Files& files,
                      const std::map<fs::path, std::set<unsigned>>& disabled_arms, unsigned jobs);

}  // namespace crosswarp::migrate::sycl
