#pragma once

#include <ctime>
#include <filesystem>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "support/diagnostic.hpp"
#include "support/file_changes.hpp"

namespace crosswarp::report {

struct FileReport {
  std::multimap<std::string, std::filesystem::path> outputs;  ///< By target.
  std::set<Diagnostic> diagnostics;
};

/// What one run did. The same diagnostic counts once, however many units raised it.
struct Report {
  /// The paths are as the user gave them. SOURCE_DATE_EPOCH, if set, stands in for the time.
  Report(std::filesystem::path given_input, std::filesystem::path given_output);

  void add_output(const std::filesystem::path& source, const std::string& target,
                  const std::filesystem::path& name);
  void add(const std::vector<Diagnostic>& diagnostics);
  [[nodiscard]] size_t count(Severity severity) const;

  /// A source's path for the user: relative if the input's was.
  [[nodiscard]] std::string shown(const std::filesystem::path& source) const;

  [[nodiscard]] std::vector<std::filesystem::path> sources() const;
  /// As in 2025-01-31T12:00:00Z.
  [[nodiscard]] std::string start_time() const;

  std::time_t started_at;
  std::filesystem::path input;
  std::filesystem::path output;
  std::map<std::filesystem::path, FileReport> files;
  std::vector<std::string> programs;  ///< What a port's build puts in its bin folder.
  std::vector<std::string> targets;
  FileChanges changes;
  /// The texts of the outputs, by their paths in `files`, where a dry run was asked to keep them.
  std::map<std::filesystem::path, std::string> drafts;
};

}  // namespace crosswarp::report
