#pragma once

#include <compare>
#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

namespace crosswarp {

enum class Severity : std::uint8_t { note, warning, error };

/// Why a diagnostic was raised. The numbers are stable, and docs/diagnostics.md explains each.
enum class Code : std::uint16_t {
  // The input
  source_error = 101,
  missing_header = 102,
  unchecked_code = 103,
  unreadable_file = 104,
  port_does_not_compile = 105,
  limit_exceeded = 106,
  // The build
  build_not_understood = 201,
  missing_source = 202,
  unsupported_build_flag = 203,
  unsupported_library = 204,
  output_collision = 205,
  undefined_function = 206,
  // Names
  unsupported_api = 301,
  approximate_api = 302,
  unsupported_header = 303,
  portable_arm_taken = 304,
  // Device code
  unsupported_ptx = 401,
  approximate_ptx = 402,
  divergent_warp_operation = 403,
  spin_lock = 404,
  layout_differs = 405,
  unsupported_construct = 406,
  bounded_recursion = 410,
  // crosswarp itself
  conflicting_edits = 901,
  invalid_ir = 902,
  crashed = 903,
};

struct Diagnostic {
  std::filesystem::path file;
  unsigned line = 0;  ///< From 1; 0 when the diagnostic is about the whole file.
  unsigned column = 0;
  Code code = Code::source_error;
  Severity severity = Severity::error;
  std::string message;  ///< The cause, in the user's terms.
  std::string help;     ///< What to do about it.
  std::string target;   ///< Empty when it holds for every target.

  auto operator<=>(const Diagnostic&) const = default;
};

/// "CW0101".
std::string to_string(Code code);
std::string_view to_string(Severity severity);

}  // namespace crosswarp
