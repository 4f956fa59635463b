#pragma once

#include <set>
#include <string>
#include <vector>

#include "migrate/analysis.hpp"

namespace crosswarp::verify {

/// A program of the input.
struct Subject {
  std::string name;
  fs::path folder;
  /// The program, then the project's libraries that it links, each before those that it needs.
  std::vector<const project::Artifact*> artifacts;
  std::set<fs::path> files;
};

std::vector<Subject> subjects_of(const migrate::Analysis& analysis);

/// Patterns for the lines that its kernels print, whose order CUDA leaves open.
std::vector<std::string> kernel_line_patterns(const migrate::Analysis& analysis, const Subject& subject);

}  // namespace crosswarp::verify
