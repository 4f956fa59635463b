#include "catalog/catalog.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>

#include "support/error.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace crosswarp::catalog {
namespace {

constexpr std::array<std::string_view, 9> kind_names = {
    "function", "device", "type", "constant", "macro", "variable", "namespace", "header", "reserved"};

Kind parse_kind(std::string_view name) {
  const auto* found = std::ranges::find(kind_names, name);
  if (found == kind_names.end()) throw Error(fmt::format("unknown kind '{}'", name));
  return static_cast<Kind>(found - kind_names.begin());
}

void apply_directive(std::string_view line, Group& group) {
  const std::vector<std::string_view> words = split_words(line);
  const std::string_view name = words.front();
  if (name == "@group") {
    group.title = trim(line.substr(name.size()));
  } else if (name == "@link" && words.size() == 3) {
    group.cuda_library = words[1];
    group.hip_library = words[2];
  } else if (name == "@prefix") {
    group.prefixes.insert(group.prefixes.end(), words.begin() + 1, words.end());
  } else if (name == "@closed") {
    group.closed_namespaces.insert(group.closed_namespaces.end(), words.begin() + 1, words.end());
  } else if (name == "@check") {
    group.needs_check = true;
  } else if (name == "@unparsed") {
    group.unparsed = true;
  } else {
    throw Error(fmt::format("malformed directive '{}'", line));
  }
}

bool has_prefix(std::string_view name, std::string_view prefix) {
  return name.size() > prefix.size() && name.starts_with(prefix) && name[prefix.size()] >= 'A' &&
         name[prefix.size()] <= 'Z';
}

bool is_member(std::string_view name, std::string_view space) {
  return name.starts_with(space) && name.substr(space.size()).starts_with("::");
}

}  // namespace

std::string_view to_string(Kind kind) { return kind_names.at(static_cast<size_t>(kind)); }

Catalog::Catalog(const fs::path& folder) {
  const std::set<fs::path> files(fs::directory_iterator{folder}, fs::directory_iterator{});
  for (const fs::path& file : files) {
    if (file.extension() == ".tsv") read(file);
  }
}

const Catalog& Catalog::builtin() {
  static const Catalog catalog(resource_folder("catalog"));
  return catalog;
}

void Catalog::read(const fs::path& file) {
  Group& group = groups_.emplace_back(Group{.id = file.stem().string()});
  const std::string text = read_file(file);
  unsigned number = 0;
  for (const std::string_view line : split(text, '\n')) {
    ++number;
    if (line.empty() || line.front() == '#') continue;
    try {
      if (line.front() == '@') {
        apply_directive(line, group);
      } else {
        add_row(line, group);
      }
    } catch (const Error& error) {
      throw Error(fmt::format("{}:{}: {}", file.string(), number, error.what()));
    }
  }
}

void Catalog::add_row(std::string_view line, const Group& group) {
  std::vector<std::string_view> columns = split(line, '\t');
  if (columns.size() < 3 || columns.size() > 5 || columns[2].empty()) {
    throw Error("a row has three to five tab-separated columns");
  }
  columns.resize(5);
  if (columns[2] == "=") columns[2] = columns[0];
  if (columns[2] == "-") columns[2] = "";
  const Entry& entry = entries_.emplace_back(Entry{.cuda = std::string(columns[0]),
                                                   .kind = parse_kind(columns[1]),
                                                   .hip = std::string(columns[2]),
                                                   .runtime_header = std::string(columns[3]),
                                                   .note = std::string(columns[4]),
                                                   .group = &group});
  if (const size_t scope = entry.cuda.rfind("::"); scope != std::string::npos) {
    member_names_.insert(std::string_view(entry.cuda).substr(scope + 2));
  }
  const auto [earlier, is_new] = (entry.kind == Kind::header ? headers_ : names_).emplace(entry.cuda, &entry);
  if (!is_new)
    throw Error(fmt::format("'{}' already has a row in {}.tsv", entry.cuda, earlier->second->group->id));
}

const Entry* Catalog::find(std::string_view name) const {
  const auto found = names_.find(name);
  return found == names_.end() ? nullptr : found->second;
}

const Entry* Catalog::find_header(std::string_view path) const {
  const auto found = headers_.find(path);
  return found == headers_.end() ? nullptr : found->second;
}

const Group* Catalog::owner_of(std::string_view name) const {
  for (const Group& group : groups_) {
    if (std::ranges::any_of(group.prefixes, [&](const auto& prefix) { return has_prefix(name, prefix); }) ||
        std::ranges::any_of(group.closed_namespaces,
                            [&](const auto& space) { return is_member(name, space); })) {
      return &group;
    }
  }
  return nullptr;
}

}  // namespace crosswarp::catalog
