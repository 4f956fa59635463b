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

void print_rows() {
  for (const auto& [title, rows] : rows_by_title()) {
    fmt::print("{}\n  {:<44} {:<10} hip\n", title, "CUDA", "kind");
    for (const catalog::Entry* row : rows) {
      fmt::print("  {:<44} {:<10} {}{}\n", row->cuda, to_string(row->kind),
                 row->supported() ? row->hip : "unsupported",
                 row->note.empty() ? "" : fmt::format(" ({})", row->note));
    }
    fmt::print("\n");
  }
}

void print_counts() {
  fmt::print("| Group | Names | Same meaning | Approximated | Unsupported |\n|---|--:|--:|--:|--:|\n");
  for (const auto& [title, rows] : rows_by_title()) {
    size_t exact = 0;
    size_t approximated = 0;
    for (const catalog::Entry* row : rows) {
      if (row->supported()) ++(row->note.empty() ? exact : approximated);
    }
    fmt::print("| {} | {} | {} | {} | {} |\n", title, rows.size(), exact, approximated,
               rows.size() - exact - approximated);
  }
}

}  // namespace

int run_list_apis(const std::string& target, bool as_counts) {
  migrate::resolve_targets(target);
  if (as_counts) {
    print_counts();
  } else {
    print_rows();
  }
  return exit_complete;
}

}  // namespace crosswarp::cli
