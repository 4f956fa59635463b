#include "catalog/catalog.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <span>

#include "support/error.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace crosswarp::catalog {
namespace {

constexpr std::string_view portable = "portable";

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

std::set<fs::path> files_in(const fs::path& folder) { return {fs::directory_iterator(folder), {}}; }

// Calls `read` with each line of the table that is no comment, and says where an error that it throws arose.
template <typename Reader>
void for_each_line(const fs::path& file, Reader read) {
  const std::string text = read_file(file);
  unsigned number = 0;
  for (const std::string_view line : split(text, '\n')) {
    ++number;
    if (line.empty() || line.front() == '#') continue;
    try {
      read(line);
    } catch (const Error& error) {
      throw Error(fmt::format("{}:{}: {}", file.string(), number, error.what()));
    }
  }
}

Mapping read_mapping(std::string_view name, std::span<const std::string_view, 3> columns) {
  std::string_view spelling = columns[0] == "=" ? name : columns[0];
  if (spelling == "-") spelling = "";
  return {std::string(spelling), std::string(columns[1]), std::string(columns[2])};
}

}  // namespace

std::string_view to_string(Kind kind) { return kind_names.at(static_cast<size_t>(kind)); }

bool Group::is_on(const Target& target) const {
  return folders.contains(target.name) || folders.contains(portable);
}

const Mapping* Entry::row(const Target& target) const {
  auto found = rows.find(target.name);
  if (found == rows.end()) found = rows.find(portable);
  return found == rows.end() ? nullptr : &found->second;
}

const Mapping& Entry::on(const Target& target) const {
  static const Mapping unsupported;
  const Mapping* found = row(target);
  return found != nullptr ? *found : unsupported;
}

Catalog::Catalog(const fs::path& folder) {
  const std::set<fs::path> children = files_in(folder);
  for (const fs::path& file : children) {
    if (file.extension() == ".tsv") read_group(file);
  }
  for (const fs::path& child : children) {
    if (!fs::is_directory(child)) continue;
    const std::string name = child.filename().string();
    for (const fs::path& file : files_in(child)) {
      if (file.extension() == ".tsv")
        for_each_line(file, [&](std::string_view line) { add_target_row(line, name); });
    }
  }
}

const Catalog& Catalog::builtin() {
  static const Catalog* const catalog = new Catalog(resource_folder("catalog"));  // freeing it takes a while
  return *catalog;
}

void Catalog::read_group(const fs::path& file) {
  Group& group = groups_.emplace_back(Group{.id = file.stem().string()});
  for_each_line(file, [&](std::string_view line) {
    if (line.front() == '@') {
      apply_directive(line, group);
    } else {
      add_row(line, group);
    }
  });
}

void Catalog::add_row(std::string_view line, Group& group) {
  std::vector<std::string_view> columns = split(line, '\t');
  if (columns.size() < 3 || columns.size() > 5 || columns[2].empty()) {
    throw Error("a row has three to five tab-separated columns");
  }
  columns.resize(5);
  Entry& entry = entries_.emplace_back(Entry{std::string(columns[0]), parse_kind(columns[1]), &group});
  entry.rows.emplace(hip.name, read_mapping(entry.cuda, std::span(columns).last<3>()));
  group.folders.emplace(hip.name);
  if (const size_t scope = entry.cuda.rfind("::"); scope != std::string::npos) {
    member_names_.insert(std::string_view(entry.cuda).substr(scope + 2));
  }
  const auto [earlier, is_new] = (entry.kind == Kind::header ? headers_ : names_).emplace(entry.cuda, &entry);
  if (!is_new)
    throw Error(fmt::format("'{}' already has a row in {}.tsv", entry.cuda, earlier->second->group->id));
}

void Catalog::add_target_row(std::string_view line, const std::string& folder) {
  std::vector<std::string_view> columns = split(line, '\t');
  if (columns.size() < 2 || columns.size() > 4 || columns[1].empty()) {
    throw Error("a target's row has two to four tab-separated columns");
  }
  columns.resize(4);
  const Index& index = names_.contains(columns[0]) ? names_ : headers_;
  const auto found = index.find(columns[0]);
  if (found == index.end()) throw Error(fmt::format("'{}' has no row in a group", columns[0]));
  Entry& entry = *found->second;
  const auto [row, is_new] =
      entry.rows.emplace(folder, read_mapping(entry.cuda, std::span(columns).last<3>()));
  if (!is_new) throw Error(fmt::format("'{}' already has a row in {}/", entry.cuda, folder));
  // A program may test the guard of a library that the target lacks.
  const bool is_guard = entry.kind == Kind::macro && !entry.group->cuda_library.empty();
  if (row->second.supported() && !is_guard) entry.group->folders.insert(folder);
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
