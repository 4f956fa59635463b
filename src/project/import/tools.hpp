#pragma once

#include <cstdint>
#include <string_view>

#include "project/import/words.hpp"

namespace crosswarp::project::importer {

enum class Tool : std::uint8_t {
  other,
  nvcc,
  c_compiler,
  cxx_compiler,
  fortran_or_assembler,
  other_gpu_compiler,
  archiver
};

/// Knows a program by its name, with any folder, target prefix or version: /usr/bin/x86_64-linux-gnu-g++-12.
Tool identify_tool(std::string_view program);

/// The command that ccache, env, time and their like would run.
WordSpan without_launchers(WordSpan words);

/// The last part of a path.
std::string_view program_name(std::string_view program);

}  // namespace crosswarp::project::importer
