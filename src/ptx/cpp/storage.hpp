#pragma once

#include <cstddef>
#include <vector>

#include "ptx/program.hpp"

namespace crosswarp::ptx::cpp {

/// Where an operand's value is kept while the statement runs.
enum class Storage : std::uint8_t {
  unused,    ///< No instruction names it.
  in_place,  ///< The user's expression stands where the operand does.
  copy,      ///< An input that is evaluated first.
  variable,  ///< A register of its own. An output's is stored last.
};

/// For each operand, the simplest storage with which it is evaluated once, and read before any is written.
std::vector<Storage> choose_storage(const AsmStatement& statement, const Program& program);

/// Whether the operand's text may be printed twice.
bool may_repeat(const AsmStatement& statement, std::size_t operand);

}  // namespace crosswarp::ptx::cpp
