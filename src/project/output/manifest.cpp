#include "project/output/manifest.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <nlohmann/json.hpp>

#include "support/encoding.hpp"
#include "support/escapes.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace crosswarp::project {
namespace {

constexpr int manifest_version = 1;

// JSON holds only UTF-8. Any other name is percent-encoded behind this, with which no plain name starts.
constexpr std::string_view encoded_mark = "./";

Manifest::Hashes with_json_keys(const Manifest::Hashes& hashes) {
  Manifest::Hashes keyed;
  for (const auto& [name, hash] : hashes)
    keyed.emplace(is_utf8(name) ? name : std::string(encoded_mark) + percent_encoded(name), hash);
  return keyed;
}

bool stays_inside(const fs::path& name) {
  const auto is_plain = [](const fs::path& step) { return !step.empty() && step != "." && step != ".."; };
  return !name.empty() && name.is_relative() && std::ranges::all_of(name, is_plain);
}

Manifest::Hashes with_file_names(const Manifest::Hashes& keyed) {
  Manifest::Hashes hashes;
  for (const auto& [key, hash] : keyed) {
    std::string name = key.starts_with(encoded_mark) ? percent_decoded(key.substr(encoded_mark.size())) : key;
    if (stays_inside(name)) hashes.emplace(std::move(name), hash);
  }
  return hashes;
}

}  // namespace

Manifest Manifest::read(const fs::path& folder) {
  if (std::error_code absent; !fs::is_regular_file(folder / file_name, absent)) return {};
  try {
    const auto json = nlohmann::json::parse(read_file(folder / file_name));
    if (json.value("schema_version", manifest_version) > manifest_version)
      return {.fault = "is from a newer version of crosswarp"};
    return {with_file_names(json.at("files").get<Hashes>()),
            with_file_names(json.value("earlier", Hashes{}))};
  } catch (const nlohmann::json::exception&) {
    return {.fault = "is damaged"};
  }
}

void Manifest::write(const fs::path& folder) const {
  // An object that keeps the order of its keys takes time in the square of their number.
  const auto member = [](const char* key, const Hashes& hashes) {
    return fmt::format(",\n  \"{}\": {}", key,
                       replace_all(nlohmann::json(with_json_keys(hashes)).dump(2), "\n", "\n  "));
  };
  const std::string text =
      fmt::format("{{\n  \"schema_version\": {}{}{}\n}}\n", manifest_version, member("files", files),
                  earlier.empty() ? "" : member("earlier", earlier));
  if (hash_on_disk(folder / file_name) != hash_of(text)) write_file(folder / file_name, text);
}

bool Manifest::vouches_for(const std::string& name, const std::string& hash) const {
  const auto lists_it = [&](const Hashes& hashes) {
    const auto found = hashes.find(name);
    return found != hashes.end() && found->second == hash;
  };
  return !hash.empty() && (lists_it(files) || lists_it(earlier));
}

std::string hash_of(std::string_view text) {
  std::uint64_t hash = 0xcbf29ce484222325;
  for (const char byte : text) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
  return fmt::format("{:016x}", hash);
}

std::string hash_of_link(const fs::path& target) { return "link:" + hash_of(target.native()); }

std::string hash_on_disk(const fs::path& path) {
  std::error_code absent;
  const fs::file_status status = fs::symlink_status(path, absent);
  if (fs::is_symlink(status)) return hash_of_link(fs::read_symlink(path));
  return fs::is_regular_file(status) ? hash_of(read_file(path)) : "";
}

bool is_intact(const fs::path& folder) {
  const Manifest manifest = Manifest::read(folder);
  return !manifest.files.empty() && manifest.earlier.empty() &&
         std::ranges::all_of(manifest.files, [&](const auto& file) {
           return hash_on_disk(folder / file.first) == file.second;
         });
}

}  // namespace crosswarp::project
