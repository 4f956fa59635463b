#include <fmt/format.h>

#include <algorithm>

#include "emit/rust/flow.hpp"
#include "emit/rust/printer.hpp"

namespace crosswarp::emit::rust {
namespace {

using Cases = std::span<const ir::Switch::Case>;

/// A case that others fall into is repeated in their arms, up to this many statements in all.
constexpr size_t most_repeated = 6;

/// The cases that run once the first has been entered.
Cases run_from(Cases cases, size_t first) {
  size_t last = first;
  while (last + 1 < cases.size() && !diverges(cases[last].body)) ++last;
  return cases.subspan(first, last - first + 1);
}

bool can_repeat(Cases cases) {
  size_t repeated = 0;
  for (size_t i = 0; i < cases.size(); ++i) {
    for (const ir::Switch::Case& next : run_from(cases, i).subspan(1)) {
      for_each_statement(next.body, [&](const ir::Stmt& statement) {
        const auto* declaration = statement.as<ir::Declare>();
        const bool is_unique =
            declaration != nullptr && declaration->variable->storage == ir::Storage::shared;
        repeated += is_unique ? most_repeated + 1 : statement.as<ir::Break>() == nullptr ? 1 : 0;
      });
    }
  }
  return repeated <= most_repeated;
}

/// Whether a `break` leaves the block's switch from anywhere but the block's end.
bool breaks_early(const ir::Block& block) {
  if (block.empty()) return false;
  const ir::Stmt& last = block.back();
  bool found = has_break(ir::Block(block.begin(), block.end() - 1));
  if (last.as<ir::If>() != nullptr || last.as<ir::Scope>() != nullptr)
    for_each_block(last, [&](const ir::Block& inner) { found = found || breaks_early(inner); });
  return found;
}

bool needs_label(Cases cases) {
  for (size_t i = 0; i < cases.size(); ++i) {
    if (run_from(cases, i).size() > 1 ? has_break(cases[i].body) : breaks_early(cases[i].body)) return true;
  }
  return false;
}

}  // namespace

void Printer::write_switch(const ir::Stmt& statement, Tail tail) {
  const ir::Switch& choice = *statement.as<ir::Switch>();
  const bool is_match = can_repeat(choice.cases);
  frames_.push_back(new_frame(nullptr));
  Frame& frame = frames_.back();
  frame.is_block = is_match ? needs_label(choice.cases)
                            : std::ranges::any_of(choice.cases, has_break, &ir::Switch::Case::body);
  if (frame.is_block) out_.open(frame.label + ':');
  out_.comment(statement.trailing_comment);
  if (is_match) {
    write_arms(choice, tail == Tail::function && diverges(statement) ? tail : Tail::arm);
  } else {
    write_fall_through(choice);
    if (diverges(statement)) out_.line("unreachable!()");
  }
  if (frame.is_block) out_.close();
  frames_.pop_back();
}

std::string Printer::pattern(const ir::Switch::Case& one) {
  if (one.is_default) return "_";
  std::vector<std::string> patterns;
  for (ir::Expr label : one.values) {
    const Names::Constant* constant = names_.constant_for(label);
    label.is_character &= label.type == ir::u8();
    patterns.push_back(constant != nullptr && constant->literal.type == label.type
                           ? use(constant)
                           : literal_code(label).text);
  }
  return fmt::format("{}", fmt::join(patterns, " | "));
}

void Printer::write_arms(const ir::Switch& choice, Tail tail) {
  const auto write_arm = [&](size_t index) {
    out_.open(pattern(choice.cases[index]) + " =>");
    const Cases run = run_from(choice.cases, index);
    for (const ir::Switch::Case& one : run) write(one.body, &one == &run.back() ? tail : Tail::none);
    out_.close();
  };
  out_.open("match " + value(choice.selector, Pin::unless_default).text);
  for (size_t i = 0; i < choice.cases.size(); ++i) {
    if (!choice.cases[i].is_default && !choice.cases[i].values.empty()) write_arm(i);
  }
  const auto fallback = std::ranges::find_if(choice.cases, &ir::Switch::Case::is_default);
  if (fallback == choice.cases.end()) {
    out_.line("_ => {}");
  } else {
    write_arm(fallback - choice.cases.begin());
  }
  out_.close();
}

/// Numbers the cases, and runs each from the one that is entered on.
void Printer::write_fall_through(const ir::Switch& choice) {
  const std::string entered = frames_.back().label.substr(1) + "_entry_";
  out_.open(fmt::format("let {} = match {}", entered, value(choice.selector, Pin::unless_default).text));
  for (size_t i = 0; i < choice.cases.size(); ++i) {
    if (!choice.cases[i].is_default && !choice.cases[i].values.empty())
      out_.line(fmt::format("{} => {},", pattern(choice.cases[i]), i));
  }
  out_.line(fmt::format(
      "_ => {},", std::ranges::find_if(choice.cases, &ir::Switch::Case::is_default) - choice.cases.begin()));
  out_.close("};");
  for (size_t i = 0; i < choice.cases.size(); ++i) {
    out_.open(fmt::format("if {} <= {}", entered, i));
    write(choice.cases[i].body, Tail::none);
    out_.close();
  }
}

}  // namespace crosswarp::emit::rust
