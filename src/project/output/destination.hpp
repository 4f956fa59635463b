#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "project/output/tree.hpp"
#include "support/file_changes.hpp"

namespace crosswarp::project {

class PortUpdate;

/// The ports that one run writes, each in a folder of its name. Nothing on disk changes before `commit`.
class Destination {
 public:
  /// Claims the ports' folders. Throws Error if one cannot be written, or if another run has it.
  Destination(const std::filesystem::path& output, const std::vector<std::string>& ports, bool force);
  ~Destination();

  /// Takes a port, or a part of one. May be called from several threads.
  void add(const std::string& port, Tree files);

  /// Writes what has changed, and removes what an earlier run wrote and this one did not make. Throws Error
  /// before any of that if it would destroy one of the `inputs` or, unless forced, a file that crosswarp did
  /// not write or that was edited since.
  FileChanges commit(const std::vector<std::filesystem::path>& inputs = {}, unsigned jobs = 1);

 private:
  void release();

  std::filesystem::path output_;
  std::vector<std::string> names_;
  std::vector<std::unique_ptr<PortUpdate>> ports_;  ///< One for each name.
  bool force_;
};

/// Throws Error if the ports would mix with the input, or lie outside the output. Both paths are normal.
/// Returns the output as a walk of the input would meet it.
std::filesystem::path check_output_folder(const std::filesystem::path& input,
                                          const std::filesystem::path& output,
                                          const std::vector<std::string>& ports);

}  // namespace crosswarp::project
