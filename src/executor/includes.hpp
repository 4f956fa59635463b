#pragma once

#include <map>
#include <string>

#include "executor/backend.hpp"

namespace crosswarp::executor {

/// The files that a request may read: each that an #include names, in whichever folder has it. That is more
/// than the compiler reads, so no change to what it reads is missed.
struct IncludedFiles {
  std::map<std::string, std::string> texts;  ///< By path.
  bool is_complete = true;                   ///< False if a macro names a header.
  /// A source that came from memory includes, in quotes, a file of the working folder.
  bool uses_working_folder = false;

  bool operator==(const IncludedFiles&) const = default;
};

IncludedFiles included_files(const Request& request);

/// Makes each header from memory name its neighbours in full, since NVRTC looks for them only by that name.
void link_headers(std::map<std::string, std::string>& headers);

}  // namespace crosswarp::executor
