#pragma once

#include <map>
#include <set>
#include <vector>

#include "project/import/compiler_command.hpp"
#include "project/import/import.hpp"
#include "project/import/place.hpp"

namespace crosswarp::project::importer {

/// Follows a build's commands from sources through objects to programs and libraries. Every kind of build
/// file is turned into calls of this class.
class BuildGraph {
 public:
  [[nodiscard]] Budget& budget() { return budget_; }

  /// Takes note of a compiler, archiver, cp, mv or ln command. Returns whether it compiled or linked.
  bool run(WordSpan words, const fs::path& folder, const Place& place);
  void add(const CompilerCommand& command, const Place& place);

  /// Records a file that the build writes while it is configured.
  void generate(const fs::path& file, std::string content);
  [[nodiscard]] const std::string* generated(const fs::path& file) const;

  /// What is built while this is on is not part of the default build. It is kept only if it uses CUDA and
  /// has sources that nothing else has.
  void set_optional(bool optional) { optional_ = optional; }

  void report(const Diagnostic& diagnostic);

  /// The objects that would by now be on the disk.
  [[nodiscard]] std::vector<fs::path> objects() const;

  /// Libraries come before what links them. Objects that nothing links become loose units.
  [[nodiscard]] Import finish() const;

 private:
  /// Compiled code, with what is to be said if it ends up in the result.
  struct Compiled {
    std::vector<Unit> units;
    std::vector<Diagnostic> diagnostics;
    bool other_gpu_model = false;

    void add(const Compiled& other);
  };
  struct Object {
    Compiled code;
    bool wanted_alone = true;  ///< False once it is linked, or if it is optional.
  };
  struct Product {
    ArtifactKind kind = ArtifactKind::program;
    fs::path file;
    Place place;
    Compiled code;
    std::vector<fs::path> library_files;
    std::vector<fs::path> library_folders;
    Words libraries;
    bool optional = false;
  };
  class Collector;

  Compiled compile(const CompilerCommand& command, const Place& place);
  bool settle(Unit& unit, const fs::path& folder, const Place& place, Compiled& code);
  void link(const CompilerCommand& command, const fs::path& output, Compiled code, const Place& place);
  void copy(WordSpan arguments, const fs::path& folder);
  [[nodiscard]] fs::path original(const fs::path& file) const;
  [[nodiscard]] bool has_file(const fs::path& file) const;
  [[nodiscard]] bool has_folder(const fs::path& folder) const;

  Budget budget_;
  std::map<fs::path, Object> objects_;
  std::vector<Product> products_;
  std::map<fs::path, size_t> product_at_;
  std::map<fs::path, fs::path> copies_;  ///< From a copy to its original.
  std::map<fs::path, std::string> generated_;
  std::set<Diagnostic> diagnostics_;
  bool optional_ = false;
  bool other_gpu_model_ = false;
};

}  // namespace crosswarp::project::importer
