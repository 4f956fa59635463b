#pragma once

namespace cw {

/// A file that the build put into the program. A list of them ends with a null path.
struct SourceFile {
  const char* path;
  const char* text;
};

}  // namespace cw
