#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "project/import/budget.hpp"
#include "project/import/words.hpp"

namespace crosswarp::project::importer::shell {

struct Node {
  enum class Kind : std::uint8_t {
    command,   ///< `words`, still quoted.
    list,      ///< `children`, one after the other.
    subshell,  ///< The one child, which cannot change the folder or the variables.
    loop,      ///< `for words[0] in words[1...]`, round the one child.
    choice,    ///< `if`: the condition, the branch and perhaps the other branch.
    opaque,    ///< `while`, `until` or `case`, which are not followed.
  };
  /// How a node is tied to the one before it in a list.
  enum class Joint : std::uint8_t { always, on_success, on_failure, pipe };

  Kind kind = Kind::command;
  Joint joint = Joint::always;
  bool negated = false;
  bool redirected = false;  ///< Its standard output goes to a file.
  Words words;
  std::vector<Node> children;
};

/// Parses what recipes use of the POSIX shell. Malformed text gives some list, never an error.
Node parse(std::string_view script, Budget& budget);

/// The end of the `$(...)` or `...` that starts at `begin`: the index of its last character, or the text's
/// size.
size_t substitution_end(std::string_view text, size_t begin);

}  // namespace crosswarp::project::importer::shell
