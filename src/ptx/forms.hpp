// The instructions that are translated.
#pragma once

#include <span>
#include <string_view>

#include "ptx/program.hpp"

namespace crosswarp::ptx {

/// One form of one or more opcodes. Alternatives are separated by |, and $NAME stands for a group of them.
struct Form {
  std::string_view opcodes;

  /// A word for each modifier, in brackets if it may be absent. A plain one becomes part of the operation's
  /// name, or one of its types. Otherwise its first character says what it is:
  ///   +  a mode     @  the state space of the next address     ?  a hint that is dropped with a warning
  ///   ~  of no consequence once the operands are typed
  std::string_view modifiers;

  /// "results = arguments", a word for each: a type; T, U or V for the instruction's first three types;
  /// W for T widened; [] for an address; {T} for as many as .v2 or .v4 says, and {T*4} for four; T|pred where
  /// a predicate may follow; T.part where a byte or half-word may be selected.
  std::string_view signature;

  Effect effect = Effect::none;
  std::string_view name = {};     ///< Replaces the opcode in the operation's name.
  std::string_view warning = {};  ///< How the translation only approximates it.
};

/// In the order in which they are tried.
std::span<const Form> instruction_forms();

/// The alternatives that "$NAME" stands for.
std::string_view modifier_group(std::string_view name);

struct SpecialRegister {
  std::string_view names;  ///< With _x for .x.
  std::string_view warning = {};
};

std::span<const SpecialRegister> special_registers();

}  // namespace crosswarp::ptx
