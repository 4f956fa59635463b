#include "migrate/input_files.hpp"

#include <unistd.h>

#include <algorithm>
#include <cerrno>

#include "frontend/arguments.hpp"
#include "frontend/windows_names.hpp"
#include "rewrite/header_names.hpp"
#include "support/cache.hpp"
#include "support/dependencies.hpp"
#include "support/saved_text.hpp"
#include "support/text.hpp"

namespace crosswarp::migrate {
namespace {

bool has_extension(const fs::path& path, std::initializer_list<std::string_view> extensions) {
  return std::ranges::find(extensions, extension_of(path)) != extensions.end();
}

bool is_header(const fs::path& path) {
  return has_extension(path, {".cuh", ".h", ".hpp", ".hh", ".hxx", ".inl"});
}
bool is_source(const fs::path& path) {
  return is_header(path) || has_extension(path, {".cu", ".cpp", ".cc", ".cxx", ".c"});
}

// Build files would mislead, since they call nvcc; the rest is what they made.
bool is_of_old_build(const fs::path& path) {
  const std::string name = to_lower(path.filename().string());
  return name.starts_with("makefile") || name == "gnumakefile" || name == "cmakelists.txt" ||
         name == "compile_commands.json" ||
         has_extension(path, {".mk", ".cmake", ".o", ".obj", ".cubin", ".fatbin"});
}

bool is_passed_over(const fs::path& folder, const fs::path& excluded) {
  return folder == excluded || folder == cache_folder() || folder.filename().string().starts_with('.') ||
         first_existing({folder / "CMakeCache.txt", folder / "migration-report.json",
                         folder / ".crosswarp-manifest.json"});
}

// Where the units that include a file look for headers.
std::map<fs::path, std::vector<fs::path>> search_folders(const Analysis& analysis) {
  std::map<fs::path, std::vector<fs::path>> folders;
  for (const auto& [unit, facts] : analysis.units) {
    for (const auto& file : facts.files) folders.try_emplace(file.first, unit.flags.include_folders);
  }
  return folders;
}

frontend::Include search(const rewrite::HeaderName& header, const fs::path& includer,
                         std::vector<fs::path> folders) {
  if (!header.is_angled) folders.insert(folders.begin(), includer.parent_path());
  for (const fs::path& folder : folders) {
    const fs::path path = normal_path(folder / header.name);
    depend_on(path);
    if (std::error_code ignored; fs::is_regular_file(path, ignored) && !frontend::is_system_folder(path))
      return {path, folder};
  }
  // <string.h> is not the user's String.h.
  if (header.is_angled || frontend::spelling_on_disk("/usr/include", header.name)) return {};
  for (const fs::path& folder : folders) {
    const std::optional<std::string> spelling = frontend::spelling_on_disk(folder, header.name);
    if (spelling && !frontend::is_system_folder(folder)) return {normal_path(folder / *spelling), folder};
  }
  return {};
}

void report_unreadable(Analysis& analysis, const fs::path& path, std::string cause, std::string help) {
  Diagnostic error = {
      .file = path, .code = Code::unreadable_file, .message = std::move(cause), .help = std::move(help)};
  if (std::ranges::count(analysis.diagnostics, error) == 0) analysis.diagnostics.push_back(std::move(error));
}

// Links to folders are not followed, so they cannot form a cycle.
void add_folder(Analysis& analysis, const fs::path& folder, const InputOptions& options) {
  depend_on_listing(folder);
  std::error_code error;
  for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
    const fs::path& path = entry->path();
    if (!path.filename().native().starts_with('.')) depend_on(path);
    std::error_code ignored;
    if (entry->is_directory(ignored)) {
      if (!entry->is_symlink(ignored) && !is_passed_over(path, options.discovery.excluded))
        add_folder(analysis, path, options);
    } else if (path.filename().native().starts_with('.') || is_of_old_build(path) ||
               !passes_filter(path, analysis.root, options.filter)) {
      continue;
    } else if (is_source(path)) {
      add_source(analysis, path);
    } else if (entry->is_regular_file(ignored) && access(path.c_str(), R_OK) == 0) {
      analysis.other_files.insert(path);
    } else if (entry->is_regular_file(ignored)) {
      report_unreadable(analysis, path, std::generic_category().message(errno),
                        "give yourself the right to read it");
    }
  }
  if (error) {
    report_unreadable(analysis, folder, "the folder cannot be read: " + error.message(),
                      "give yourself the right to read it, or move it out of the input");
  }
}

}  // namespace

bool passes_filter(const fs::path& path, const fs::path& root, const std::string& filter) {
  return contains(path.lexically_relative(root.parent_path()).string(), filter);
}

SourceFile* add_source(Analysis& analysis, const fs::path& path) {
  if (const auto known = analysis.sources.find(path); known != analysis.sources.end()) return &known->second;
  try {
    SavedText saved = read_source(path);

    if (!saved.line_ends.is_plain()) analysis.line_ends.emplace(path, std::move(saved.line_ends));
    analysis.other_files.erase(path);
    return &(analysis.sources[path] = {.text_hash = std::hash<std::string>()(saved.text)});
  } catch (const UnreadableSource& fault) {
    report_unreadable(analysis, path, fault.cause, fault.help);
    return nullptr;
  }
}

void add_input_files(Analysis& analysis, const InputOptions& options) {
  const fs::path& input = options.discovery.input;
  if (fs::is_directory(input)) {
    add_folder(analysis, input, options);
  } else if (is_source(input) && passes_filter(input, analysis.root, options.filter)) {
    add_source(analysis, input);
  }
}

void follow_inactive_includes(Analysis& analysis) {
  std::map<fs::path, std::vector<fs::path>> folders = search_folders(analysis);
  std::vector<fs::path> pending;
  pending.reserve(analysis.sources.size());
  for (const auto& file : analysis.sources) pending.push_back(file.first);
  while (!pending.empty()) {
    const fs::path path = std::move(pending.back());
    pending.pop_back();
    SourceFile& file = analysis.sources.at(path);
    const auto tokens = file.read(path);
    for (const rewrite::HeaderName& header : rewrite::find_header_names(*tokens)) {
      const unsigned offset = (*tokens)[header.directive->first].offset;
      if (!header.is_include() || file.facts.includes.contains(offset)) continue;
      const frontend::Include found = search(header, path, folders[path]);
      if (found.file.empty()) continue;
      const bool is_new = !analysis.sources.contains(found.file);
      if (add_source(analysis, found.file) == nullptr) continue;
      file.facts.includes.emplace(offset, found);
      if (!is_new) continue;
      folders.try_emplace(found.file, folders[path]);
      pending.push_back(found.file);
    }
  }
}

void guess_unparsed_facts(Analysis& analysis) {
  for (auto& [path, file] : analysis.sources) {
    if (file.is_parsed) continue;
    const std::string& text = file.tokens->text();
    file.facts.compiled_as_cuda = file.facts.sees_cuda =
        has_extension(path, {".cu", ".cuh"}) || contains(text, "__global__") || contains(text, "__device__");
  }
}

std::set<fs::path> cuda_files_named(const frontend::TokenFile& tokens) {
  std::set<fs::path> names;
  for (size_t i = 0; i < tokens.size(); ++i) {
    if (tokens[i].text.ends_with(".cu\"") && tokens[i - 1] != "include")
      names.insert(fs::path(tokens.string_value(i)).filename());
  }
  return names;
}

std::set<fs::path> sources_read_at_run_time(const Analysis& analysis) {
  std::set<fs::path> names;
  for (const auto& [path, file] : analysis.sources) names.merge(cuda_files_named(*file.tokens));
  std::set<fs::path> found;
  for (const auto& [path, file] : analysis.sources) {
    if (!file.is_parsed && names.contains(path.filename())) found.insert(path);
  }
  return found;
}

std::map<project::Unit, frontend::UnitFacts> header_units(Analysis& analysis, project::CompileFlags flags) {
  flags.include_folders.push_back(analysis.root);
  if (fs::is_directory(analysis.root / "include")) flags.include_folders.push_back(analysis.root / "include");
  std::set<fs::path> included;
  for (const auto& [path, file] : analysis.sources) {
    const auto tokens = file.read(path);
    for (const rewrite::HeaderName& header : rewrite::find_header_names(*tokens)) {
      included.insert(search(header, path, flags.include_folders).file);
    }
  }
  std::map<project::Unit, frontend::UnitFacts> units;
  for (const auto& [path, file] : analysis.sources) {
    if (is_header(path) && !included.contains(path)) units[{.source = path, .flags = flags}];
  }
  return units;
}

}  // namespace crosswarp::migrate
