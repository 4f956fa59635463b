// HIP has operators and overloads that CUDA leaves to the user. The user's must go on being the ones called.
#include <fmt/format.h>

#include <array>

#include "rewrite/hip/rules.hpp"
#include "rewrite/lines.hpp"

namespace crosswarp::rewrite::hip {
namespace {

// HIP's operators are templates that take any number exactly, so `v * 2` would pass the user's
// operator*(float2, float) by. An overload for the very types of the call leads back to it.
std::string forwarder(const frontend::OperatorUse& use) {
  std::vector<std::string> parameters;
  std::vector<std::string> arguments;
  for (const auto& operand : use.operands) {
    const std::string name = parameters.empty() ? "a" : "b";
    parameters.push_back(fmt::format("{} {}", operand.given, name));
    const bool is_exact = operand.given == operand.parameter;
    arguments.push_back(is_exact ? name : fmt::format("static_cast<{}>({})", operand.parameter, name));
  }
  constexpr std::array sides = {"", "__device__ ", "__host__ __device__ "};
  return fmt::format("CW_PREFER inline {}{} {}({}) {{ return {}{}{}({}); }}",
                     sides.at(static_cast<size_t>(use.side)), use.result, use.name,
                     fmt::join(parameters, ", "), use.name, use.template_arguments.empty() ? "" : " ",
                     use.template_arguments, fmt::join(arguments, ", "));
}

}  // namespace

void rewrite_overloads(FileRewrite& file) {
  const frontend::FileFacts& facts = file.source.facts;
  for (const unsigned offset : facts.overloads) file.edits.insert(offset, "CW_PREFER ");
  for (const frontend::OperatorUse& use : facts.operator_uses) {
    file.edits.insert(after_comment(file.tokens, use.after), "\n" + forwarder(use));
  }
  if (!facts.overloads.empty() || !facts.operator_uses.empty()) file.needs.host_headers.insert("config.h");
}

}  // namespace crosswarp::rewrite::hip
