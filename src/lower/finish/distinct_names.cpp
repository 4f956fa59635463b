#include <algorithm>

#include "lower/finish/finish.hpp"

namespace crosswarp::lower {
namespace {

// A printer numbers the names that still repeat, which reads better than a very long one.
constexpr size_t longest_name = 56;

template <typename Node>
void distinguish(std::list<Node>& nodes, std::map<const void*, NameParts>& parts) {
  for (const auto part : {&NameParts::arguments, &NameParts::parameters, &NameParts::scope}) {
    std::map<std::string, std::set<std::string>> variants;
    for (const Node& node : nodes) variants[node.name].insert(parts[&node].*part);
    for (Node& node : nodes) {
      const std::string& added = parts[&node].*part;
      if (variants[node.name].size() == 1 || added.empty() || node.name.size() + added.size() >= longest_name)
        continue;
      node.name = part == &NameParts::scope ? added + "_" + node.name : node.name + "_" + added;
    }
  }
}

}  // namespace

void distinguish_names(Program& program) {
  distinguish(program.module.functions, program.name_parts);
  distinguish(program.module.records, program.name_parts);
}

}  // namespace crosswarp::lower
