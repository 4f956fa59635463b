#include <fmt/format.h>

#include "catalog/catalog.hpp"
#include "cli/commands.hpp"

namespace crosswarp::cli {
namespace {

using Rows = std::vector<const catalog::Entry*>;

std::map<std::string, Rows> rows_by_title() {
  std::map<std::string, Rows> groups;
  for (const catalog::Entry& entry : catalog::Catalog::builtin().entries()) {
    if (entry.kind != catalog::Kind::reserved) groups[entry.group->title].push_back(&entry);
  }
  return groups;
}

void print_rows(const std::vector<migrate::Target>& targets) {
  for (const auto& [title, rows] : rows_by_title()) {
    fmt::print("{}\n", title);
    for (const catalog::Target& target : targets) {
      if (!rows.front()->group->is_on(target)) {
        fmt::print("  not ported to {}\n\n", target.name);
        continue;
      }
      fmt::print("  {:<44} {:<10} {}\n", "CUDA", "kind", target.name);
      for (const catalog::Entry* entry : rows) {
        const catalog::Mapping& row = entry->on(target);
        fmt::print("  {:<44} {:<10} {}{}\n", entry->cuda, to_string(entry->kind),
                   row.supported() ? row.spelling : "unsupported",
                   row.note.empty() ? "" : fmt::format(" ({})", row.note));
      }
      fmt::print("\n");
    }
  }
}

void print_counts(const catalog::Target& target) {
  fmt::print("| Group | Names | Same meaning | Approximated | Unsupported |\n|---|--:|--:|--:|--:|\n");
  for (const auto& [title, rows] : rows_by_title()) {
    size_t exact = 0;
    size_t approximated = 0;
    for (const catalog::Entry* entry : rows) {
      const catalog::Mapping& row = entry->on(target);
      if (row.supported()) ++(row.note.empty() ? exact : approximated);
    }
    fmt::print("| {} | {} | {} | {} | {} |\n", title, rows.size(), exact, approximated,
               rows.size() - exact - approximated);
  }
}

}  // namespace

int run_list_apis(const std::string& target, bool as_counts) {
  const std::vector<migrate::Target> targets = migrate::resolve_targets(target);
  if (!as_counts) {
    print_rows(targets);
    return exit_complete;
  }
  for (const catalog::Target& one : targets) {
    if (targets.size() > 1) fmt::print("## {}\n\n", one.title);
    print_counts(one);
    if (targets.size() > 1) fmt::print("\n");
  }
  return exit_complete;
}

}  // namespace crosswarp::cli
