#pragma once

#include <string>

#include "support/diagnostic.hpp"

namespace crosswarp::lower {

/// Thrown at a construct that the IR cannot express. It costs the function that it is in.
struct Refusal {
  std::string message;
  std::string help = "rewrite this code without it";
  Code code = Code::unsupported_construct;
  /// Why host code that has the construct is not lowered. Empty if `message` says that too.
  std::string reason_on_host;
};

/// Refuses to do something, given as in "use exceptions".
inline Refusal cannot(const std::string& action, std::string help = Refusal().help,
                      Code code = Code::unsupported_construct) {
  return {"device code cannot " + action + " on this target", std::move(help), code,
          "it would have to " + action};
}

/// Refuses code that uses, or calls, what no source defines.
inline Refusal undefined(const std::string& verb, const std::string& name) {
  const std::string predicate = verb + " '" + name + "', which no source of the program defines";
  return {"device code " + predicate, "add the file that defines it to the input", Code::undefined_function,
          "it " + predicate};
}

}  // namespace crosswarp::lower
