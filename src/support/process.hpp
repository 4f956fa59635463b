#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace crosswarp {

struct ProcessResult {
  int exit_code = 0;  ///< 128 plus the signal's number, if one ended the process.
  std::string out;
  std::string err;
};

/// Runs a program, found on PATH, with no shell and no standard input. Throws Error if it cannot start.
ProcessResult run_process(const std::vector<std::string>& command, const std::filesystem::path& folder = {});

std::optional<std::filesystem::path> find_program(std::string_view name);

}  // namespace crosswarp
