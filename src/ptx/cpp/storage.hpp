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

/// For each operand, the simplest storage that behaves as nvcc's code does. That evaluates the operands in
/// order before it stores any, and one with "+" twice: for its place, then for its value.
std::vector<Storage> choose_storage(const AsmStatement& statement, const Program& program);

/// Whether side effects could move the place of this output, so that it must be found before the rest.
bool needs_early_target(const AsmStatement& statement, std::size_t operand);

}  // namespace crosswarp::ptx::cpp
