#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "support/files.hpp"

namespace crosswarp::verify {

/// Whether the folder is Git's, or that of a build by CMake or Cargo: large, and not worth a copy.
bool holds_no_source(const fs::path& folder);

/// The folder that programs run in: a stand-in for the current one, which is the same at the start of every
/// run. It lies in a scratch image of the whole file system, so that relative paths lead where they would.
/// The input and the current folder's files are copies there, and all else is a link to the real thing.
class Stage {
 public:
  /// `input` is a normal path.
  explicit Stage(const fs::path& input);

  /// Undoes what the last run did, and returns the folder. What the current folder lacks is taken from the
  /// program's own, so that a program finds its data from wherever it is verified.
  fs::path reset(const fs::path& program_folder);

 private:
  [[nodiscard]] fs::path image_of(const fs::path& real) const;
  [[nodiscard]] bool is_mirrored(const fs::path& folder) const;
  /// Whether the file is one to copy. If so, it takes its share of the room.
  bool claim_copy(const fs::directory_entry& file);
  void mirror(const fs::path& folder);
  void borrow_from(const fs::path& folder);
  [[nodiscard]] std::string state() const;

  TemporaryFolder scratch_;
  fs::path input_;
  fs::path input_folder_;
  fs::path current_;
  std::uintmax_t room_ = 0;
  std::vector<fs::path> borrowed_;
  std::string clean_state_;
};

}  // namespace crosswarp::verify
