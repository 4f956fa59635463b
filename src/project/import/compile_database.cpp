#include "project/import/compile_database.hpp"

#include <nlohmann/json.hpp>
#include <set>

#include "project/import/build_graph.hpp"
#include "project/import/paths.hpp"
#include "project/import/shell/shell.hpp"
#include "project/import/tools.hpp"
#include "support/text.hpp"

namespace crosswarp::project::importer {
namespace {

struct Entry {
  fs::path folder;
  fs::path source;
  Words words;
};

std::vector<Entry> read_entries(const fs::path& file) {
  std::vector<Entry> entries;
  try {
    const auto database = nlohmann::json::parse(read_text(file).value_or(""));
    if (!database.is_array()) throw NotUnderstood("it is not a JSON array");
    for (const nlohmann::json& item : database) {
      const fs::path folder = resolve(file.parent_path(), item.value("directory", "."));
      entries.push_back({folder, resolve(folder, item.value("file", "")),
                         item.contains("arguments") ? item["arguments"].get<Words>()
                                                    : split_quoted(item.at("command").get<std::string>())});
    }
  } catch (const nlohmann::json::exception& error) {
    const std::string_view cause = error.what();
    throw NotUnderstood(std::string(trim(cause.substr(cause.find(']') + 1))));
  }
  return entries;
}

/// Maps the paths of a database that was written where the project lay before.
class Relocation {
 public:
  Relocation(const std::vector<Entry>& entries, const fs::path& input) : to_(input) {
    if (std::ranges::any_of(entries, [](const Entry& entry) { return is_file(entry.source); })) return;
    for (const Entry& entry : entries) {
      fs::path old_root;
      for (const fs::path& part : entry.source.parent_path()) {
        old_root /= part;
        if (old_root.has_relative_path() && is_file(input / entry.source.lexically_relative(old_root))) {
          from_ = old_root;
          return;
        }
      }
    }
  }

  [[nodiscard]] std::string operator()(const std::string& text) const {
    if (from_.empty()) return text;
    const std::string moved = replace_all(text + "/", from_ + "/", to_ + "/");
    return moved.substr(0, moved.size() - 1);
  }

 private:
  std::string from_;
  std::string to_;
};

/// CMakeFiles/TARGET.dir, where the object lies in one.
std::optional<fs::path> target_folder(const fs::path& object) {
  for (fs::path folder = object.parent_path(); folder.has_relative_path(); folder = folder.parent_path()) {
    if (folder.extension() == ".dir" && folder.parent_path().filename() == "CMakeFiles") return folder;
  }
  return std::nullopt;
}

/// CMake's Makefile generator keeps a target's link commands in its folder.
void read_link_scripts(BuildGraph& graph, const fs::path& folder, const Relocation& relocate,
                       const Place& place) {
  for (const char* name : {"dlink.txt", "link.txt"}) {
    shell::Shell(folder.parent_path().parent_path(), graph, [&](WordSpan words, const fs::path& where) {
      graph.run(words, where, place);
    }).run(relocate(read_text(folder / name).value_or("")));
  }
}

/// A link statement of CMake's Ninja generator, `build OUTPUT: RULE INPUTS | ...`, as a command without
/// libraries.
Words ninja_link_command(std::string_view line) {
  if (!line.starts_with("build ") || !contains(line, "_LINKER__")) return {};
  const Words words = split_quoted(replace_all(replace_all(line, "$ ", "\\ "), "$:", ":"));
  const auto last_output =
      std::ranges::find_if(words, [](const std::string& word) { return word.ends_with(':'); });
  const WordSpan rest = words_from(words, last_output - words.begin() + 1);
  const std::string rule = word_at(rest, 0);
  const std::string output = words[1].substr(0, words[1].size() - (words[1].ends_with(':') ? 1 : 0));
  Words command = {"nvcc", "-o", output};
  if (contains(rule, "_DEVICE_LINKER__")) {
    command.emplace_back("-dlink");
  } else if (contains(rule, "_LIBRARY_LINKER__")) {
    command.emplace_back(contains(rule, "_STATIC_LIBRARY_") ? "-lib" : "-shared");
  }
  for (const std::string& input : words_from(rest, 1)) {
    if (input.starts_with('|')) break;
    command.push_back(input);
  }
  return command;
}

void read_ninja_links(BuildGraph& graph, const Relocation& relocate, const Place& place) {
  const fs::path folder = place.file.parent_path();
  const std::string text = relocate(read_text(folder / "build.ninja").value_or(""));
  std::vector<Words> commands;
  bool in_link = false;
  for (const std::string_view line : split(text, '\n')) {
    if (Words command = ninja_link_command(line); !line.starts_with(' ')) {
      in_link = !command.empty();
      if (in_link) commands.push_back(std::move(command));
    } else if (in_link && trim(line).starts_with("LINK_LIBRARIES =")) {
      append(commands.back(), split_quoted(line.substr(line.find('=') + 1)));
    }
  }
  // Device links come first, since their objects are inputs of the others.
  move_to_front(commands, [](const Words& command) { return has_word(command, "-dlink"); });
  for (const Words& command : commands) graph.run(command, folder, place);
}

/// The nearest folder above all of the artifact's sources that has a build file.
fs::path home_of(const Artifact& artifact, const fs::path& otherwise) {
  if (artifact.units.empty()) return otherwise;
  for (fs::path folder = artifact.units[0].source.parent_path(); folder.has_relative_path();
       folder = folder.parent_path()) {
    if (is_file(folder / "CMakeLists.txt") || is_file(folder / "Makefile")) return folder;
  }
  return otherwise;
}

}  // namespace

std::optional<fs::path> find_compile_database(const fs::path& folder) {
  for (const char* name : {"compile_commands.json", "build/compile_commands.json"}) {
    if (is_file(folder / name)) return folder / name;
  }
  return std::nullopt;
}

Import import_compile_database(const fs::path& file, const fs::path& input) {
  std::vector<Entry> entries = read_entries(file);
  const Relocation relocate(entries, input);
  const Place place{file};
  BuildGraph graph;
  std::set<fs::path> target_folders;
  for (Entry& entry : entries) {
    // Each entry is short and is read once, so the size of a project is no reason to give up.
    graph.budget() = {};
    for (std::string& word : entry.words) word = relocate(word);
    const fs::path folder = relocate(entry.folder);
    std::optional<CompilerCommand> command = parse_compiler_command(entry.words, folder, graph.budget());
    if (!command && !entry.words.empty()) {
      // Whatever is listed here is a compiler, under any name.
      entry.words[0] = language_of(entry.source) == Language::cuda ? "nvcc" : "cc";
      command = parse_compiler_command(entry.words, folder, graph.budget());
    }
    if (!command) continue;
    graph.add(*command, place);
    if (const auto target = target_folder(command->output)) target_folders.insert(*target);
  }
  for (const fs::path& folder : target_folders) read_link_scripts(graph, folder, relocate, place);
  read_ninja_links(graph, relocate, place);

  Import result = graph.finish();
  for (Artifact& artifact : result.build.artifacts) artifact.folder = home_of(artifact, input);
  return result;
}

}  // namespace crosswarp::project::importer
