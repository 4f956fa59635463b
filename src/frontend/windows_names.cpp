#include "frontend/windows_names.hpp"

#include "catalog/catalog.hpp"
#include "support/dependencies.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace crosswarp::frontend {
namespace {

std::string with_slashes(std::string_view name) {
  return replace_all(replace_all(name, "\\", "/"), "//", "/");
}

// Nothing if two entries differ in case alone, since either may be meant.
std::optional<fs::path> entry_named(const fs::path& folder, const fs::path& name) {
  depend_on(folder / name);
  std::error_code error;
  if (fs::exists(folder / name, error)) return name;
  depend_on_listing(folder);
  const std::string wanted = to_lower(name.native());
  std::optional<fs::path> found;
  for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
    if (to_lower(entry->path().filename().native()) != wanted) continue;
    if (found) return std::nullopt;
    found = entry->path().filename();
  }
  return found;
}

}  // namespace

std::optional<std::string> spelling_on_disk(const fs::path& folder, std::string_view name) {
  fs::path spelling;
  for (const fs::path& step : fs::path(with_slashes(name))) {
    const std::optional<fs::path> entry = entry_named(folder / spelling, step);
    if (!entry) return std::nullopt;
    spelling /= *entry;
  }
  std::error_code ignored;
  return fs::is_regular_file(folder / spelling, ignored) ? std::optional(spelling.string()) : std::nullopt;
}

std::optional<std::string> spelling_in_catalog(std::string_view name) {
  const std::string wanted = to_lower(with_slashes(name));
  for (const catalog::Entry& entry : catalog::Catalog::builtin().entries()) {
    if (entry.kind == catalog::Kind::header && to_lower(entry.cuda) == wanted) return std::string(entry.cuda);
  }
  return std::nullopt;
}

std::string portable_spelling(const std::string& name, const Include& found) {
  if (found.folder.empty() || found.file.native().ends_with("/" + name)) return name;
  const std::optional<std::string> on_disk = spelling_on_disk(found.folder, name);
  return on_disk ? *on_disk : spelling_in_catalog(name).value_or(name);
}

}  // namespace crosswarp::frontend
