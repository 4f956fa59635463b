#pragma once

#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>

#include "frontend/parse.hpp"
#include "project/discover.hpp"
#include "project/output/programs.hpp"
#include "report/progress.hpp"
#include "rewrite/source.hpp"
#include "support/files.hpp"
#include "support/line_ends.hpp"

namespace crosswarp::migrate {

struct InputOptions {
  project::DiscoveryOptions discovery;
  std::string filter;  ///< Only sources whose path under the input holds this text.
  unsigned jobs = 0;
  report::Progress progress;
};

struct SourceFile {
  std::shared_ptr<const frontend::TokenFile> tokens;  ///< Null in a survey.
  frontend::FileFacts facts;
  bool is_parsed = false;  ///< Whether any unit includes it.
  size_t text_hash = 0;

  /// Its tokens, read again if they are not held. Throws Error if the file has changed.
  [[nodiscard]] std::shared_ptr<const frontend::TokenFile> read(const fs::path& path) const;
};

/// The CMake targets of a project's artifacts.
struct TargetNames {
  std::vector<std::string> of_artifacts;
  std::set<std::string> all;
};

/// Where the analysis of some programs lies in the whole project.
struct Share {
  size_t number = 0;
  size_t count = 1;               ///< Of parts.
  std::vector<size_t> artifacts;  ///< The number that each of its own has in the project.
  std::shared_ptr<const TargetNames> target_names;
};

/// All that the targets share: what the project builds, and what its files mean. Copies share the texts.
struct Analysis {
  fs::path root;  ///< The input folder, or the input file's.
  std::shared_ptr<const TemporaryFolder>
      generated;  ///< Holds the files that the project's build would generate.
  project::Build build;
  std::map<project::Unit, frontend::UnitFacts> units;
  std::map<fs::path, SourceFile> sources;
  std::map<fs::path, LineEnds> line_ends;  ///< Of the sources that were not saved with plain ones.
  std::set<fs::path> other_files;          ///< Those that a port takes as they are.
  frontend::NameSet redeclared;
  std::vector<Diagnostic> diagnostics;
  Share share;  ///< Says nothing unless this is a part; see parts.hpp.

  [[nodiscard]] rewrite::Source source(const fs::path& path) const;
  [[nodiscard]] project::SymbolsByUnit symbols() const;
  /// Whether its device code must be linked across units. That is slower, so it is done only where needed.
  [[nodiscard]] bool is_relocatable(const project::Artifact& artifact) const;
  /// The unit's files, also those that only its inactive arms include.
  [[nodiscard]] std::set<fs::path> files_of(const project::Unit& unit) const;
};

/// Throws Error if the input cannot be read, or holds no source.
Analysis analyze(const InputOptions& options);

/// Like `analyze`, in far less memory: of a source it holds no more than what it includes.
Analysis survey(const InputOptions& options);
/// Gives the sources of a survey their tokens and facts.
void fill_in(Analysis& surveyed);

/// Parses the units that include any of the substitutes again, with them. Changes nothing, and returns false,
/// if that brings new errors.
bool try_substitutes(Analysis& analysis, const frontend::Substitutes& substitutes, unsigned jobs);

}  // namespace crosswarp::migrate
