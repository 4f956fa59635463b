#include "rewrite/conditionals.hpp"

#include <algorithm>
#include <span>

namespace crosswarp::rewrite {
namespace {

using frontend::Directive;
using frontend::TokenFile;

bool mentions(const TokenFile& tokens, size_t first, size_t end,
              std::initializer_list<std::string_view> starts) {
  for (size_t i = first; i < end; ++i) {
    if (std::ranges::any_of(starts,
                            [&](std::string_view start) { return tokens[i].text.starts_with(start); })) {
      return true;
    }
  }
  return false;
}

// An arm that only gives up is no portable version of the code.
bool are_working_code(const TokenFile& tokens, std::span<const Directive* const> arms) {
  const auto gives_up = [&](const Directive* start, const Directive* next) {
    return start->end == next->first || mentions(tokens, start->end, next->first,
                                                 {"error", "assert", "static_assert", "__trap", "__brkpt",
                                                  "abort", "printf", "throw", "exit"});
  };
  return std::ranges::adjacent_find(arms, gives_up) == arms.end();
}

}  // namespace

bool is_conditional(const Directive& directive) {
  return directive.name.starts_with("if") || directive.name.starts_with("el") || directive.name == "endif";
}

std::vector<Conditional> find_conditionals(const TokenFile& tokens) {
  std::vector<Conditional> open;
  std::vector<Conditional> closed;
  for (const Directive& directive : tokens.directives()) {
    if (directive.name.starts_with("if")) open.emplace_back();
    if (open.empty() || !is_conditional(directive)) continue;
    open.back().push_back(&directive);
    if (directive.name != "endif") continue;
    closed.push_back(std::move(open.back()));
    open.pop_back();
  }
  return closed;
}

const Directive* find_nvidia_arm(const TokenFile& tokens, size_t token) {
  for (const Conditional& arms : find_conditionals(tokens)) {
    const size_t count = arms.size();
    if (count < 3 || arms[count - 2]->name != "else") continue;
    for (size_t i = 0; i + 2 < count; ++i) {
      if (token >= arms[i]->end && token < arms[i + 1]->first && arms[i]->name != "ifndef" &&
          mentions(tokens, arms[i]->body, arms[i]->end, {"__CUDA_ARCH", "__CUDACC", "__NVCC__"}) &&
          are_working_code(tokens, std::span(arms).subspan(i + 1))) {
        return arms[i];
      }
    }
  }
  return nullptr;
}

void disable_arm(std::string& text, const TokenFile& tokens, const Directive& arm) {
  const unsigned begin = tokens[arm.first + 1].offset;
  const auto condition = text.begin() + begin;
  std::replace_if(
      condition, text.begin() + tokens[arm.end - 1].end(), [](char c) { return c != '\n' && c != '\\'; },
      ' ');
  std::ranges::copy(std::string_view(arm.name == "elif" ? "elif 0" : "if 0"), condition);
}

}  // namespace crosswarp::rewrite
