#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "recording/source.hpp"

namespace crosswarp::recording {

/// Two floating values agree if they are no further apart than `absolute`, or than `relative` of the larger.
struct Tolerance {
  double relative = 0;
  double absolute = 0;
};

/// The first element that differs, in one buffer or argument.
struct Element {
  std::string argument;  ///< The parameter or the device variable that leads to it.
  std::string element;   ///< As C++ names it: `out[5].x`.
  std::string reference;
  std::string port;
  std::uint64_t count = 1;  ///< How many differ there.
  bool is_variable = false;
};

struct Finding {
  enum class Cause : std::uint8_t {
    kernel,  ///< It started from the same state.
    memory,  ///< That differed before the launch.
    argument,
    configuration,
    failure,       ///< The port's kernel failed, or its program ended there.
    other_kernel,  ///< The port launches another, or none.
    extra_launch,  ///< The reference has ended.
  };

  /// Why a right port might show the difference too.
  enum class Doubt : std::uint8_t {
    none,
    atomics,
    inherited,  ///< From an earlier launch that is in doubt.
    threads,
    device,  ///< The program fits its launches to it.
    untyped,
    unused,  ///< No launch computes anything else because of it.
    reordered,
    rounding,
  };

  size_t launch = 0;  ///< From 1.
  std::string kernel;
  Place site;
  Place definition;
  Cause cause = Cause::kernel;
  Doubt doubt = Doubt::none;
  std::optional<Element> output;  ///< What the launch wrote.
  std::optional<Element> input;   ///< What it started from.
};

struct Comparison {
  size_t launches = 0;      ///< The reference's.
  bool is_complete = true;  ///< False if a recording ends before its program did.
  /// The first launch that is certainly wrong, or else the first that may be.
  std::optional<Finding> first;
  /// Earlier launches that may be wrong, or later ones if none certainly is. Only the first few.
  std::vector<Finding> doubtful;
  /// The first whose results differ only in their order, or by rounding.
  std::optional<Finding> harmless;
};

/// Finds where a port's run parts from the reference's. It holds a few pieces of each file in memory, and
/// takes files that are cut short. Throws Error if one cannot be read.
Comparison compare(const std::filesystem::path& reference, const std::filesystem::path& port,
                   const Source& source, Tolerance tolerance);

/// A few lines for a terminal.
std::string describe(const Comparison& comparison);

}  // namespace crosswarp::recording
