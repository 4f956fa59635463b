#pragma once

#include <functional>
#include <optional>
#include <string>

#include "migrate/analysis.hpp"

/// Turns CUDA source into a program for the best device here.
namespace crosswarp::run {

struct Options {
  migrate::InputOptions input;
  std::string target;  ///< Empty for whichever suits the machine.
  fs::path port;       ///< A port to build as it is, which gets a workspace of its own.
};

struct Program {
  fs::path path;
  std::string target;
  std::string device;
};

/// Takes progress, diagnostics and build errors, as whole lines.
using Log = std::function<void(const std::string& text)>;

/// Ports and builds the input's one program in the user's cache folder, unless that is up to date. Returns
/// nothing, having logged why, if no port of it builds. Throws Error for bad input, or a machine that can run
/// no port.
std::optional<Program> prepare(Options options, const Log& log);

}  // namespace crosswarp::run
