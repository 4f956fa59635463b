#include "project/import/build_graph.hpp"

#include <utility>

#include "project/import/paths.hpp"
#include "project/import/tools.hpp"
#include "support/text.hpp"

namespace crosswarp::project::importer {
namespace {

using Action = CompilerCommand::Action;

std::string shown(const fs::path& file, const Place& place) {
  return "'" + file.lexically_proximate(place.file.parent_path()).string() + "'";
}

ArtifactKind kind_of(Action action) {
  if (action == Action::static_library) return ArtifactKind::static_library;
  if (action == Action::shared_library) return ArtifactKind::shared_library;
  return action == Action::device_module ? ArtifactKind::device_module : ArtifactKind::program;
}

}  // namespace

void BuildGraph::Compiled::add(const Compiled& other) {
  for (const Unit& unit : other.units) add_once(units, unit);
  for (const Diagnostic& diagnostic : other.diagnostics) add_once(diagnostics, diagnostic);
  other_gpu_model |= other.other_gpu_model;
}

bool BuildGraph::run(WordSpan words, const fs::path& folder, const Place& place) {
  if (!words.empty() && is_one_of(program_name(words[0]), {"cp", "mv", "ln"})) copy(words.subspan(1), folder);
  const std::optional<CompilerCommand> command = parse_compiler_command(words, folder, budget_);
  if (!command || command->action == Action::nothing) return false;
  add(*command, place);
  return true;
}

void BuildGraph::add(const CompilerCommand& command, const Place& place) {
  other_gpu_model_ |= command.other_gpu_model;
  if (command.action == Action::nothing) return;
  if (command.action == Action::device_link) {
    objects_[command.output] = {};
  } else if (!command.output.empty()) {
    link(command, command.output, compile(command, place), place);
  } else {
    CompilerCommand single = command;
    const auto add_single = [&](const fs::path& source) {
      single.output = command.folder / source.filename().replace_extension(command.output_suffix);
      add(single, place);
    };
    single.inputs = single.other_sources = {};
    for (const Unit& unit : command.units) {
      single.units = {unit};
      add_single(unit.source);
    }
    single.units = {};
    for (const fs::path& source : command.other_sources) {
      single.other_sources = {source};
      add_single(source);
    }
  }
}

BuildGraph::Compiled BuildGraph::compile(const CompilerCommand& command, const Place& place) {
  Compiled code{.other_gpu_model = command.other_gpu_model};
  for (Unit unit : command.units) {
    budget_.spend(Budget::file_cost * (1 + unit.flags.include_folders.size()) + code.units.size());
    if (settle(unit, command.folder, place, code)) add_once(code.units, unit);
  }
  for (const std::string& flag : command.unsupported_flags) {
    code.diagnostics.push_back(
        place.report(Severity::warning, Code::unsupported_build_flag,
                     "the port is built without '" + flag + "', which changes what code means",
                     "check that the program does not depend on it"));
  }
  for (const fs::path& file : command.unread_files) {
    code.diagnostics.push_back(place.doubt("the options in " + shown(file, place) + " could not be read"));
  }
  if (!command.other_sources.empty()) {
    code.diagnostics.push_back(place.report(Severity::warning, Code::build_not_understood,
                                            "the port does not build Fortran or assembly sources",
                                            "add them to the port's CMakeLists.txt"));
  }
  return code;
}

/// Ties the unit's paths to files that there are. Returns whether its source is one.
bool BuildGraph::settle(Unit& unit, const fs::path& folder, const Place& place, Compiled& code) {
  const auto report_missing = [&](const fs::path& file) {
    code.diagnostics.push_back(
        place.report(Severity::error, Code::missing_source,
                     "the build compiles " + shown(file, place) + ", which does not exist",
                     "if the build generates it, build the project once and port it again"));
  };
  if (!has_file(unit.source) && copies_.contains(unit.source)) {
    // A copy finds its quoted includes beside itself.
    add_once(unit.flags.include_folders, unit.source.parent_path());
    unit.source = original(unit.source);
  }
  std::erase_if(unit.flags.include_folders, [&](const fs::path& path) { return !has_folder(path); });

  std::vector<fs::path> searched = {folder};
  append(searched, unit.flags.include_folders);
  for (const fs::path& name : std::exchange(unit.flags.forced_includes, {})) {
    const auto home = std::ranges::find_if(
        searched, [&](const fs::path& path) { return has_file(resolve(path, name.native())); });
    if (home != searched.end()) {
      unit.flags.forced_includes.push_back(resolve(*home, name.native()));
    } else if (name.filename() != "cuda_runtime.h") {
      code.diagnostics.push_back(
          place.doubt("'-include " + name.string() + "' names no file of the project, and is left out"));
    }
  }
  if (has_file(unit.source)) return true;
  report_missing(unit.source);
  return false;
}

void BuildGraph::link(const CompilerCommand& command, const fs::path& output, Compiled code,
                      const Place& place) {
  std::vector<fs::path> library_files;
  for (const fs::path& input : command.inputs) {
    budget_.spend(Budget::file_cost);
    if (const auto object = objects_.find(original(input)); object != objects_.end()) {
      budget_.spend(object->second.code.units.size() * (Budget::file_cost + code.units.size()));
      code.add(object->second.code);
      object->second.wanted_alone &= optional_;
    } else if (library_name(input)) {
      library_files.push_back(input);
    } else if (is_one_of(extension_of(input), {".o", ".obj"})) {
      code.diagnostics.push_back(place.doubt("no command was found that compiles " + shown(input, place)));
    }
  }
  if (command.action == Action::object) {
    if (optional_ && objects_.contains(output) && objects_[output].wanted_alone) return;
    objects_[output] = {.code = std::move(code), .wanted_alone = !optional_};
    return;
  }

  const ArtifactKind kind = kind_of(command.action);
  const auto [known, is_new] = product_at_.try_emplace(output, products_.size());
  if (!is_new && kind == ArtifactKind::static_library) {
    // ar adds to an archive. Another goal's variant of it must not add the same sources again.
    Product& archive = products_[known->second];
    budget_.spend(code.units.size() * archive.code.units.size());
    std::erase_if(code.units, [&](const Unit& unit) {
      return std::ranges::find(archive.code.units, unit.source, &Unit::source) != archive.code.units.end();
    });
    if (archive.optional == optional_) archive.code.add(code);
    return;
  }
  products_.push_back({.kind = kind,
                       .file = output,
                       .place = place,
                       .code = std::move(code),
                       .library_files = std::move(library_files),
                       .library_folders = command.library_folders,
                       .libraries = command.libraries,
                       .optional = optional_});
}

void BuildGraph::copy(WordSpan arguments, const fs::path& folder) {
  Words names;
  for (const std::string& word : arguments) {
    if (!word.starts_with('-')) names.push_back(word);
  }
  if (names.size() < 2) return;
  const fs::path target = resolve(folder, names.back());
  const bool into_folder = names.size() > 2 || names.back().ends_with('/') || is_folder(target) ||
                           (!target.has_extension() && fs::path(names[0]).has_extension());
  names.pop_back();
  for (const std::string& name : names) {
    budget_.spend(Budget::file_cost);
    const fs::path source = resolve(folder, name);
    copies_[into_folder ? target / source.filename() : target] = original(source);
  }
}

fs::path BuildGraph::original(const fs::path& file) const {
  const auto found = copies_.find(file);
  return found != copies_.end() ? found->second : file;
}

void BuildGraph::generate(const fs::path& file, std::string content) {
  budget_.spend(Budget::file_cost + content.size());
  generated_[file] = std::move(content);
}

const std::string* BuildGraph::generated(const fs::path& file) const {
  const auto found = generated_.find(file);
  return found != generated_.end() ? &found->second : nullptr;
}

bool BuildGraph::has_file(const fs::path& file) const { return generated_.contains(file) || is_file(file); }

bool BuildGraph::has_folder(const fs::path& folder) const {
  const auto next = generated_.lower_bound(folder);
  return (next != generated_.end() && is_within(next->first, folder)) || is_folder(folder);
}

void BuildGraph::report(const Diagnostic& diagnostic) {
  budget_.spend(Budget::file_cost + diagnostic.message.size());
  if (!optional_) diagnostics_.insert(diagnostic);
}

std::vector<fs::path> BuildGraph::objects() const {
  std::vector<fs::path> files;
  files.reserve(objects_.size());
  for (const auto& [file, object] : objects_) files.push_back(file);
  return files;
}

}  // namespace crosswarp::project::importer
