#include "builder/runtime_files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <crosswarp/ir/errors.hpp>
#include <map>
#include <set>

#include "emit/rust/rust.hpp"
#include "support/error.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace crosswarp::builder {
namespace {

const std::map<std::string_view, std::string_view>& embedded_files() {
  static const std::map<std::string_view, std::string_view> files = {
#include "runtime_files.inc"
  };
  return files;
}

void paste(std::string_view text, const fs::path& folder, std::set<fs::path>& pasted, std::string& result) {
  constexpr std::string_view directive = "#include \"";
  constexpr std::string_view own = "crosswarp/";
  for (std::string_view line : split(trim(text), '\n')) {
    if (!line.starts_with(directive)) {
      if (!line.empty() || !(result.empty() || result.ends_with("\n\n"))) result.append(line) += '\n';
      continue;
    }
    line = line.substr(directive.size(), line.size() - directive.size() - 1);
    const fs::path header = folder / (line.starts_with(own) ? line.substr(own.size()) : line);
    if (!pasted.insert(header).second) continue;
    paste(runtime_file(header.string()), header.parent_path(), pasted, result);
    if (!result.ends_with("\n\n")) result += '\n';
  }
}

void check_package_name(std::string_view name) {
  const std::string crate = replace_all(name, "-", "_");
  const bool hides_crate =
      crate.starts_with("crosswarp") || crate == "core" || crate == "std" || crate == "test";
  if (hides_crate || emit::rust::identifier_for(crate) != crate || std::isalpha(crate[0]) == 0)
    throw ir::NameError(fmt::format("a Cargo package cannot be named '{}'", name));
}

void check_is_own(const fs::path& file) {
  if (fs::exists(file) && !contains(read_file(file), "Kernels from crosswarp's builder"))
    throw ir::BuildError(fmt::format("'{}' belongs to another package; choose a new folder", file.string()));
}

void write_package(const fs::path& folder, std::string_view name, std::string_view crate_root) {
  check_is_own(folder / "Cargo.toml");
  check_is_own(folder / "src/lib.rs");
  const auto write_once = [&](const char* file, std::string_view text) {
    if (!fs::exists(folder / file)) write_file(folder / file, text);
  };
  write_once("Cargo.toml", replace_all(runtime_file("built/rust/Cargo.toml.in"), "@NAME@", name));
  write_once("build.rs", runtime_file("built/rust/build.rs"));
  write_file(folder / "src/lib.rs", crate_root);
  for (const auto& [path, text] : embedded_files()) {
    if (!path.starts_with("rust/")) continue;
    // Cargo builds again what has a new time.
    const fs::path copy = folder / "crosswarp" / fs::path(path).lexically_relative("rust");
    if (!fs::exists(copy) || read_file(copy) != text) write_file(copy, text);
  }
}

}  // namespace

std::string_view runtime_file(std::string_view path) {
  if (const auto found = embedded_files().find(path); found != embedded_files().end()) return found->second;
  throw ir::BuildError(fmt::format("this build of crosswarp lacks runtime/{}", path));
}

std::string with_headers(std::string_view text, std::string_view folder) {
  std::set<fs::path> pasted;
  std::string result;
  paste(text, folder, pasted, result);
  return result;
}

void write_cargo_package(const fs::path& folder, std::string_view name, std::string_view crate_root) {
  check_package_name(name);
  try {
    write_package(folder, name, crate_root);
  } catch (const Error& error) {
    throw ir::BuildError(error.what());
  } catch (const fs::filesystem_error& error) {
    throw ir::BuildError(error.what());
  }
}

}  // namespace crosswarp::builder
