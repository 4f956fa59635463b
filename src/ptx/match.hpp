#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "ptx/forms.hpp"
#include "ptx/syntax.hpp"

namespace crosswarp::ptx {

/// An instruction's modifiers, sorted by what one form makes of them.
struct Match {
  const Form* form = nullptr;
  Operation operation;          ///< Still without its operands.
  std::vector<Type> types;      ///< All of the instruction's.
  std::vector<bool> is_shared;  ///< For each state space that is named.
  std::vector<std::string> hints;
  std::size_t vector_length = 1;
};

/// The forms that account for every modifier: at least one. Throws Refusal, naming what none of them takes.
std::vector<Match> match_forms(const syntax::Instruction& instruction);

/// Whether `word` is among alternatives such as "f32|$INT".
bool is_one_of(std::string_view word, std::string_view alternatives);

}  // namespace crosswarp::ptx
