#include "project/import/cmake/project.hpp"

#include "project/import/paths.hpp"

namespace crosswarp::project::importer::cmake {

const std::string* Variables::find(const std::string& name) const {
  for (size_t i = scopes_.size(); i-- > 0;) {
    const auto found = scopes_[i].find(name);
    if (found == scopes_[i].end()) continue;
    if (found->second) return &*found->second;
    break;
  }
  const auto cached = cache.find(name);
  return cached != cache.end() ? &cached->second : nullptr;
}

void Variables::set_in_parent(const std::string& name, std::optional<std::string> value) {
  if (scopes_.size() < 2) return;
  // This scope began as a copy of its parent, so it must not see the change.
  const std::string* current = find(name);
  set(name, current != nullptr ? std::optional(*current) : std::nullopt);
  scopes_[scopes_.size() - 2][name] = std::move(value);
}

std::string Project::get(const std::string& name) {
  const std::string* value = variables.find(name);
  budget().spend(variables.depth() * 4 + (value != nullptr ? value->size() : 0));
  return value != nullptr ? *value : "";
}

void Project::set(const std::string& name, std::string value) {
  budget().spend(name.size() + value.size());
  variables.set(name, std::move(value));
}

Target* Project::find_target(const std::string& name) {
  const auto found = targets.find(aliases.contains(name) ? aliases[name] : name);
  return found != targets.end() ? &found->second : nullptr;
}

Target& Project::add_target(const std::string& name, const std::string& type) {
  const auto [entry, is_new] = targets.try_emplace(name, Target{name, type, directory, place_in_directory()});
  if (is_new) target_order.push_back(name);
  return entry->second;
}

Place Project::place_in_directory() const {
  return place.file.parent_path() == directory->source ? place : Place{directory->source / "CMakeLists.txt"};
}

fs::path Project::source_path(std::string_view path) const { return resolve(directory->source, path); }

std::optional<std::string> Project::read(const fs::path& file) {
  const std::string* generated = graph.generated(file);
  std::optional<std::string> text = generated != nullptr ? *generated : read_text(file);
  budget().spend(Budget::file_cost + (text ? text->size() : 0));
  return text;
}

void Call::not_followed() const {
  project.doubt(name + "(" + word_at(arguments, 0) + " ...) was passed over");
}

}  // namespace crosswarp::project::importer::cmake
