#include "migrate/rust/cargo_files.hpp"

#include <fmt/format.h>

#include "migrate/rust/port.hpp"
#include "project/output/plain_names.hpp"
#include "support/text.hpp"

namespace crosswarp::migrate::rust {
namespace {

using stubs::string_literal;

/// The template, with each `@KEY@` replaced. A line that starts with `@KEY?` stays only if the key has a
/// value.
std::string fill(const std::string& name, const std::map<std::string, std::string>& values) {
  const std::string pattern = read_file(resource_folder("runtime") / "rust/package" / name);
  std::string text;
  for (std::string_view line : split(trim(pattern), '\n')) {
    if (const size_t mark = line.find('?'); line.starts_with('@') && mark != std::string_view::npos) {
      if (values.at(std::string(line.substr(1, mark - 1))).empty()) continue;
      line.remove_prefix(mark + 1);
    }
    const std::vector<std::string_view> pieces = split(line, '@');
    for (size_t i = 0; i < pieces.size(); ++i)
      text += i % 2 == 0 ? pieces[i] : values.at(std::string(pieces[i]));
    text += '\n';
  }
  return text;
}

std::string seen_from(const fs::path& path, const fs::path& folder) {
  return project::plain_name(("/" / path).lexically_relative("/" / folder));
}

const char* flag(bool is_set) { return is_set ? "yes" : ""; }

std::string method_calls(const char* method, const Strings& values) {
  std::string text;
  for (const std::string& value : values)
    text += fmt::format("\n        .{}({})", method, string_literal(value));
  return text;
}

// One statement for each group of units that are compiled alike.
std::string cxx_statements(const Package& package, const project::Layout& layout) {
  std::map<Settings, std::string> groups;
  for (const stubs::Table& table : package.tables) {
    const fs::path file = layout.file(table.unit.source);
    const bool is_misnamed = file.extension() == ".c" && table.unit.language != project::Language::c;
    groups[stubs::settings_of(table.unit, layout, target, table.variant)] +=
        method_calls(is_misnamed ? "cxx_file" : "file", {project::plain_name(file)});
  }
  Strings statements;
  for (const auto& [settings, files] : groups) {
    statements.push_back(fmt::format(
        "crosswarp_cxx::Sources::new({}){}{}{}{}{}{}\n        .compile();",
        string_literal(seen_from("", package.folder)), files,
        method_calls("include", settings.include_folders), method_calls("define", settings.defines),
        method_calls("option", settings.options), method_calls("include_first", settings.forced_includes),
        settings.openmp ? "\n        .openmp()" : ""));
  }
  return fmt::format("{}", fmt::join(statements, "\n    "));
}

}  // namespace

std::string workspace_manifest(const std::deque<Package>& packages) {
  Strings members;
  for (const Package& package : packages) {
    if (!package.folder.empty())
      members.push_back(fmt::format("    {},", string_literal(package.folder.string())));
  }
  return fill("workspace.toml.in", {{"MEMBERS", fmt::format("{}", fmt::join(members, "\n"))}});
}

std::string package_manifest(const Package& package) {
  const auto path = [&](const fs::path& file) { return string_literal(seen_from(file, package.folder)); };
  return fill("package.toml.in", {{"NAME", package.name},
                                  {"CRATE", package.crate},
                                  {"PROGRAM", flag(package.kind == Package::Kind::program)},
                                  {"BUILD", path(package.build_script)},
                                  {"LIBRARY", path(package.library_root)},
                                  {"BINARY", path(package.binary_root)},
                                  {"RUNTIME", seen_from("crosswarp", package.folder)},
                                  {"CXX", package.builds_cxx() ? R"(, features = ["cxx"])" : ""}});
}

std::string build_script(const Package& package, const project::Layout& layout) {
  const ir::Module& module = package.result.module;
  std::string options;
  if (package.crate != replace_all(package.name, "-", "_"))
    options += fmt::format(".name({})", string_literal(package.crate));
  if (module.is_fast_math) options += ".fast_math(true)";
  if (!module.may_fuse) options += ".fuse(false)";
  Strings links;
  for (const std::string& library : package.libraries)
    links.push_back(fmt::format("println!({});", string_literal("cargo::rustc-link-lib=" + library)));
  return fill("build.rs.in", {{"LIBRARY", string_literal(seen_from(package.library_root, package.folder))},
                              {"OPTIONS", options},
                              {"CXX", package.builds_cxx() ? cxx_statements(package, layout) : ""},
                              {"LINKS", fmt::format("{}", fmt::join(links, "\n    "))}});
}

std::string library_root(const Package& package) {
  std::string markers;
  for (const std::string& marker : package.markers)
    markers += fmt::format("compile_error!({});\n", string_literal(marker));
  std::string modules;
  for (const auto& [name, file] : package.module_files) {
    const std::string path = seen_from(file, package.library_root.parent_path());
    if (path != name + ".rs") modules += fmt::format("#[path = {}]\n", string_literal(path));
    modules += fmt::format("pub mod {};\n", name);
  }
  return fill(
      "lib.rs.in",
      {{"MARKERS", markers}, {"MODULES", modules}, {"TABLE", std::string(trim(package.emitted.table))}});
}

std::string binary_root(const Package& package) {
  const std::optional<emit::rust::Item>& main = package.emitted.main;
  const char* arguments = package.emitted.main_parameter_count > 0 ? "argc, argv" : "";
  return fill("main.rs.in",
              {{"CRATE", package.crate},
               {"CXX", flag(!main)},
               {"MAIN", main ? fmt::format("{}::{}({})", main->module, main->name, arguments) : ""}});
}

}  // namespace crosswarp::migrate::rust
