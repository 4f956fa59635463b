#include "ptx/match.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "ptx/refusal.hpp"
#include "support/text.hpp"

namespace crosswarp::ptx {
namespace {

/// One word of a form's modifiers.
struct Slot {
  bool is_optional = false;
  char role = ' ';
  std::string_view alternatives;
};

std::vector<Slot> slots_of(const Form& form) {
  std::vector<Slot> slots;
  for (std::string_view word : split_words(form.modifiers)) {
    Slot slot{.is_optional = word.starts_with('[')};
    if (slot.is_optional) word = word.substr(1, word.size() - 2);
    if (contains("+@?~", word.substr(0, 1))) {
      slot.role = word.front();
      word.remove_prefix(1);
    }
    slot.alternatives = word;
    slots.push_back(slot);
  }
  return slots;
}

/// A video instruction's types only say which of its operands are signed.
void add_signedness(Match& match) {
  const std::size_t position = match.types.size() - (match.operation.name.starts_with("vset") ? 0 : 1);
  if (match.types.back().kind != Type::Kind::signed_integer) return;
  match.operation.modes.push_back(fmt::format("signed_{}", std::string_view("dab").at(position)));
}

void record(Match& match, char role, const std::string& modifier) {
  Operation& operation = match.operation;
  if (const std::optional<Type> type = find_type(modifier)) {
    match.types.push_back(*type);
    if (role == ' ') operation.types.push_back(*type);
    if (role == '+') add_signedness(match);
  } else if (role == ' ') {
    operation.name += "_" + modifier;
    if (modifier == "v2" || modifier == "v4") match.vector_length = modifier.back() - '0';
  } else if (role == '+') {
    operation.modes.push_back(modifier);
  } else if (role == '@') {
    match.is_shared.push_back(modifier.starts_with("shared"));
  } else if (role == '?') {
    match.hints.push_back(modifier);
  }
}

/// Modifiers may come in any order, but types and matrix layouts are told apart by theirs.
bool is_positional(const std::string& modifier) {
  return find_type(modifier) || modifier == "row" || modifier == "col";
}

std::optional<Match> match_form(const Form& form, const syntax::Instruction& instruction) {
  Match match{.form = &form};
  match.operation.name = form.name.empty() ? instruction.opcode : std::string(form.name);
  match.operation.effect = form.effect;
  std::vector<std::string> rest = instruction.modifiers;
  for (const Slot& slot : slots_of(form)) {
    const auto found = std::ranges::find_if(
        rest, [&](const std::string& modifier) { return is_one_of(modifier, slot.alternatives); });
    if (found == rest.end()) {
      if (slot.is_optional) continue;
      return std::nullopt;
    }
    if (is_positional(*found) && std::any_of(rest.begin(), found, is_positional)) return std::nullopt;
    record(match, slot.role, *found);
    rest.erase(found);
  }
  return rest.empty() ? std::optional(match) : std::nullopt;
}

[[noreturn]] void refuse(const syntax::Instruction& instruction, const std::vector<Slot>& known) {
  for (const std::string& modifier : instruction.modifiers) {
    if (std::ranges::none_of(known,
                             [&](const Slot& slot) { return is_one_of(modifier, slot.alternatives); }) &&
        !known.empty()) {
      throw Refusal(fmt::format("the modifier '.{}' of the PTX instruction '{}' is not supported", modifier,
                                instruction.spelling()));
    }
  }
  throw Refusal(fmt::format("the PTX instruction '{}' is not supported", instruction.spelling()));
}

}  // namespace

bool is_one_of(std::string_view word, std::string_view alternatives) {
  return std::ranges::any_of(split(alternatives, '|'), [&](std::string_view alternative) {
    return alternative.starts_with('$') ? is_one_of(word, modifier_group(alternative)) : word == alternative;
  });
}

std::vector<Match> match_forms(const syntax::Instruction& instruction) {
  std::vector<Match> matches;
  std::vector<Slot> known;
  for (const Form& form : instruction_forms()) {
    if (!is_one_of(instruction.opcode, form.opcodes)) continue;
    if (std::optional<Match> match = match_form(form, instruction)) matches.push_back(std::move(*match));
    std::ranges::copy(slots_of(form), std::back_inserter(known));
  }
  if (matches.empty()) refuse(instruction, known);
  return matches;
}

}  // namespace crosswarp::ptx
