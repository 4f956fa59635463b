#pragma once

#include <clang/Basic/SourceManager.h>
#include <llvm/ADT/DenseMap.h>

#include <optional>

#include "frontend/facts.hpp"

namespace crosswarp::frontend {

/// A place in one of the user's files. False for any other place.
struct Place {
  FileFacts* file = nullptr;
  unsigned offset = 0;

  explicit operator bool() const { return file != nullptr; }
};

/// Turns Clang's locations into places in the user's files, during one parse.
class Recorder {
 public:
  Recorder(UnitFacts& facts, const clang::SourceManager& sources, Side parsed_side)
      : unit(facts), side(parsed_side), sources_(sources) {}

  /// Where the token is written.
  Place spelling(clang::SourceLocation location);
  /// Where the token, or the outermost macro that made it, is written.
  Place expansion(clang::SourceLocation location) { return spelling(sources_.getExpansionLoc(location)); }

  /// Whether the location lies in crosswarp's CUDA declarations.
  bool is_cuda(clang::SourceLocation location);

  /// The path of a user's file; empty for any other.
  std::filesystem::path user_path(clang::FileID file) { return classify(file).path; }

  /// Notes a name that the user declares, if it could be taken for one of CUDA's.
  void declare(llvm::StringRef name);

  /// Gives each file what holds for the whole unit.
  void finish();

  [[nodiscard]] const clang::SourceManager& sources() const { return sources_; }

  UnitFacts& unit;
  const Side side;
  FileFacts whole_unit;
  bool tests_architecture = false;

 private:
  struct Origin {
    std::filesystem::path path;
    FileFacts* facts = nullptr;
    bool is_cuda = false;
  };
  const Origin& classify(clang::FileID file);

  const clang::SourceManager& sources_;
  llvm::DenseMap<clang::FileID, Origin> origins_;
};

/// The path that a file opened under this name is known by: normal, unless that would be another file.
std::filesystem::path source_path(llvm::StringRef name);

bool is_cuda_header(const std::filesystem::path& path);

}  // namespace crosswarp::frontend
