#pragma once

#include <filesystem>
#include <string>

#include "support/error.hpp"
#include "support/line_ends.hpp"

namespace crosswarp {

/// One of the user's files, in the one form that offsets, lines and columns refer to: not UTF-16, and with
/// each line ended by LF. A UTF-8 byte order mark stays, and so do bytes that are not UTF-8.
struct SavedText {
  std::string text;
  LineEnds line_ends;
};

class UnreadableSource : public Error {
 public:
  UnreadableSource(const std::filesystem::path& path, std::string why, std::string remedy)
      : Error("cannot read '" + path.string() + "': " + why),
        cause(std::move(why)),
        help(std::move(remedy)) {}

  std::string cause;
  std::string help;
};

/// Never waits, and never reads more than the limit. Throws UnreadableSource for anything but a regular file
/// of text, of 64 MiB at most.
SavedText read_source(const std::filesystem::path& path);

/// The bytes of a build file as its reader wants them: not UTF-16, with LF, and with no byte order mark.
std::string as_plain_text(std::string bytes);

}  // namespace crosswarp
