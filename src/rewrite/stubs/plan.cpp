// Decides which of the device's declarations stay on the host, in all files alike.
#include <algorithm>

#include "rewrite/stubs/rules.hpp"

namespace crosswarp::rewrite::stubs {
namespace {

using Mentions = std::map<std::string, frontend::NameSet>;

// Whether nvcc, or a unit that is not CUDA, compiles the function for the host too.
bool is_for_host(const frontend::FileFacts& facts, Span text) {
  const auto name = facts.device.host_functions.lower_bound(text.begin);
  if (name != facts.device.host_functions.end() && text.contains(*name)) return true;
  return std::any_of(facts.missing_keywords.lower_bound(text.begin),
                     facts.missing_keywords.lower_bound(text.end),
                     [](const auto& missing) { return missing.second.contains("__host__"); });
}

void add_mentions(const frontend::FileFacts& facts, Mentions& mentions) {
  const frontend::DeviceDeclaration* previous = nullptr;
  for (const frontend::DeviceDeclaration& declaration : facts.device.declarations) {
    if (is_for_host(facts, declaration.text)) mentions[""].insert(declaration.key);
    // Those that share their text stay or go together.
    if (previous != nullptr && previous->text.contains(declaration.text.begin)) {
      mentions[previous->key].insert(declaration.key);
      mentions[declaration.key].insert(previous->key);
    }
    previous = &declaration;
  }
}

}  // namespace

Plan make_plan(const std::vector<Source>& sources, Mentions mentions) {
  Plan plan;
  int lambda_count = 0;
  for (const Source& source : sources) {
    add_mentions(source.facts, mentions);
    for (const frontend::ExtendedLambda& lambda : source.facts.device.lambdas) {
      if (plan.lambdas[source.path].try_emplace(lambda.text.begin, lambda_count + 1).second) ++lambda_count;
    }
  }
  for (std::vector<std::string> pending = {""}; !pending.empty();) {
    const std::string key = std::move(pending.back());
    pending.pop_back();
    if (plan.kept.insert(key).second)
      pending.insert(pending.end(), mentions[key].begin(), mentions[key].end());
  }
  return plan;
}

}  // namespace crosswarp::rewrite::stubs
