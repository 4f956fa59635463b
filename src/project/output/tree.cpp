#include "project/output/tree.hpp"

#include <fmt/format.h>

#include <cstdint>
#include <nlohmann/json.hpp>

#include "support/error.hpp"
#include "support/files.hpp"

namespace crosswarp::project {
namespace {

constexpr const char* manifest_name = ".crosswarp-manifest.json";
constexpr int manifest_version = 1;

using Hashes = std::map<std::string, std::string>;

// 64-bit FNV-1a. It only has to notice an edit.
std::string hash_of(std::string_view text) {
  std::uint64_t hash = 0xcbf29ce484222325;
  for (const char byte : text) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
  return fmt::format("{:016x}", hash);
}

std::string text_of(const FileContent& content) {
  const auto* text = std::get_if<std::string>(&content);
  return text != nullptr ? *text : read_file(std::get<fs::path>(content));
}

// A manifest that cannot be read vouches for nothing.
Hashes read_manifest(const fs::path& folder) {
  if (!fs::exists(folder / manifest_name)) return {};
  try {
    return nlohmann::json::parse(read_file(folder / manifest_name)).at("files").get<Hashes>();
  } catch (const nlohmann::json::exception&) {
    return {};
  }
}

void write_manifest(const fs::path& folder, const Hashes& hashes) {
  const nlohmann::ordered_json manifest = {{"schema_version", manifest_version}, {"files", hashes}};
  write_file(folder / manifest_name,
             manifest.dump(2, ' ', false, nlohmann::json::error_handler_t::replace) + "\n");
}

std::string hash_on_disk(const fs::path& path) {
  return fs::is_regular_file(path) ? hash_of(read_file(path)) : "";
}

}  // namespace

void write_tree(const Tree& tree, const fs::path& folder, bool force) {
  Hashes earlier = read_manifest(folder);
  Hashes hashes;
  std::vector<const Tree::value_type*> changed;
  std::vector<std::string> edited;
  for (const Tree::value_type& file : tree) {
    const std::string name = file.first.generic_string();
    const std::string found = hash_on_disk(folder / name);
    hashes[name] = hash_of(text_of(file.second));
    if (found == hashes[name]) continue;
    changed.push_back(&file);
    if (!found.empty() && found != earlier[name]) edited.push_back((folder / name).string());
  }
  if (!edited.empty() && !force) {
    throw Error(
        fmt::format("these files were edited by hand, or are not crosswarp's; --force overwrites them:\n  {}",
                    fmt::join(edited, "\n  ")));
  }

  for (const Tree::value_type* file : changed) {
    write_file(folder / file->first, text_of(file->second));
    if (const auto* source = std::get_if<fs::path>(&file->second)) {
      constexpr fs::perms executable = fs::perms::owner_exec | fs::perms::group_exec | fs::perms::others_exec;
      fs::permissions(folder / file->first, fs::status(*source).permissions() & executable,
                      fs::perm_options::add);
    }
  }
  for (const auto& [name, hash] : earlier) {
    const fs::path path = normal_path(folder / name);
    if (!hashes.contains(name) && is_within(path, folder) && hash_on_disk(path) == hash) fs::remove(path);
  }
  write_manifest(folder, hashes);
}

}  // namespace crosswarp::project
