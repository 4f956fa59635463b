#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace crosswarp::recording {

/// What a recording says of the run as a whole.
struct Summary {
  std::string platform;              ///< "CUDA", "HIP", "OpenCL", "SYCL" or "Rust".
  std::string device;                ///< Empty if the program launched nothing.
  std::vector<std::string> command;  ///< The program and its arguments.
  std::string output;
  int exit_code = 0;  ///< 128 plus the signal's number, if one ended the program.
  size_t launches = 0;
};

/// Reads the whole file. Throws Error if it is no recording, or is newer, damaged or cut short.
Summary summarize(const std::filesystem::path& path);

}  // namespace crosswarp::recording
