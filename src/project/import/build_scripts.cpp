#include "project/import/build_scripts.hpp"

#include <cstdlib>

#include "project/import/build_graph.hpp"
#include "project/import/cmake/cmake.hpp"
#include "project/import/compile_database.hpp"
#include "project/import/paths.hpp"
#include "project/import/shell/shell.hpp"
#include "support/process.hpp"
#include "support/text.hpp"

namespace crosswarp::project::importer {
namespace {

/// Larger files are data, of which a build only needs to know that it is there.
constexpr std::uintmax_t max_copied_size = 16U << 20U;

/// A copy of a folder, at its whole path under a temporary one. Links stand for what lies round it, so that
/// paths such as ../common still lead somewhere.
class Mirror {
 public:
  explicit Mirror(const fs::path& folder) : root_(temporary_.path() / "tree"), original_(folder) {
    fs::create_directories(inside(folder));
    for (fs::path below = folder; below.has_relative_path(); below = below.parent_path()) {
      for (const fs::path& sibling : list_folder(below.parent_path())) {
        if (sibling != below) fs::create_symlink(sibling, inside(sibling));
      }
    }
    copy_folder(folder);
  }

  [[nodiscard]] fs::path inside(const fs::path& path) const { return root_ / path.relative_path(); }
  [[nodiscard]] std::string outside(const std::string& text) const {
    return replace_all(text, root_.native(), "");
  }
  [[nodiscard]] fs::path scratch() const { return temporary_.path(); }

  /// The headers and sources that the scripts wrote, by their paths outside.
  [[nodiscard]] std::map<fs::path, std::string> generated_files() const {
    std::map<fs::path, std::string> files;
    Budget budget;
    for (const fs::path& file : list_tree(inside(original_), budget)) {
      const bool is_code =
          language_of(file) || is_one_of(extension_of(file), {".h", ".hpp", ".hh", ".cuh", ".inc", ".inl"});
      if (!is_code || is_file(outside(file)) || contains(file.native(), "/CMakeFiles/")) continue;
      files[outside(file)] = outside(read_text(file).value_or(""));
    }
    return files;
  }

 private:
  void copy_folder(const fs::path& folder) {
    for (const fs::path& entry : list_folder(folder)) {
      if (entry.filename() == ".git" || entry == temporary_.path()) continue;
      if (is_link(entry) && !is_file(entry)) {
        // A link into the original would let a script write there.
        const fs::path target = resolve(folder, fs::read_symlink(entry).native());
        fs::create_symlink(is_within(target, original_) ? inside(target) : target, inside(entry));
      } else if (is_folder(entry)) {
        fs::create_directory(inside(entry));
        copy_folder(entry);
      } else if (is_file(entry) && fs::file_size(entry) <= max_copied_size) {
        fs::copy_file(entry, inside(entry));
      } else {
        write_file(inside(entry), "");
      }
    }
  }

  TemporaryFolder temporary_;
  fs::path root_;
  fs::path original_;
};

void require(const char* program) {
  if (!find_program(program)) throw NotUnderstood(std::string("'") + program + "' is not installed");
}

[[noreturn]] void fail(const std::string& tool, const ProcessResult& result, const Mirror& mirror) {
  constexpr size_t max_quoted_size = 400;
  throw NotUnderstood(tool +
                      " failed: " + join(words_of(mirror.outside(result.err))).substr(0, max_quoted_size));
}

/// PATH, with a stand-in for nvcc at its end: many Makefiles stop if they cannot find one or ask its version.
std::string path_with_stand_in(const fs::path& folder) {
  const fs::path nvcc = folder / "bin/nvcc";
  write_file(nvcc, "#!/bin/sh\necho '" + std::string(trim(shell::nvcc_version_text)) + "'\n");
  fs::permissions(nvcc, fs::perms::owner_all);
  const char* path = std::getenv("PATH");
  return std::string(path != nullptr ? path : "") + ":" + nvcc.parent_path().string();
}

/// Follows the output of `make -n -w`.
void read_make_log(BuildGraph& graph, const std::string& log, const fs::path& makefile) {
  std::vector<fs::path> folders = {makefile.parent_path()};
  for (const std::string_view line : split(log, '\n')) {
    const bool is_from_make = line.starts_with("make") && line.ends_with('\'');
    if (is_from_make && contains(line, ": Entering directory '")) {
      const size_t quote = line.find('\'');
      folders.push_back(resolve(folders.back(), line.substr(quote + 1, line.size() - quote - 2)));
    } else if (is_from_make && contains(line, ": Leaving directory '")) {
      if (folders.size() > 1) folders.pop_back();
    } else {
      const Place place{folders.back() == makefile.parent_path() ? makefile : folders.back() / "Makefile"};
      shell::Shell(folders.back(), graph, [&](WordSpan words, const fs::path& folder) {
        graph.run(words, folder, place);
      }).run(line);
    }
  }
}

}  // namespace

Import run_make_script(const fs::path& makefile) {
  require("make");
  const Mirror mirror(makefile.parent_path());
  const fs::path folder = mirror.inside(makefile.parent_path());
  const ProcessResult result = run_process({"env", "LC_ALL=C", "MAKEFLAGS=", "PWD=" + folder.string(),
                                            "PATH=" + path_with_stand_in(mirror.scratch()), "make",
                                            "--dry-run", "--always-make", "--print-directory"},
                                           folder);
  if (result.exit_code != 0) fail("make -n", result, mirror);
  BuildGraph graph;
  for (auto& [file, text] : mirror.generated_files()) graph.generate(file, std::move(text));
  read_make_log(graph, replace_all(mirror.outside(result.out), "\\\n", ""), makefile);
  return graph.finish();
}

Import run_cmake_script(const fs::path& top) {
  require("cmake");
  const Mirror mirror(top);
  const fs::path build = mirror.inside(cmake_build_folder(top));
  const ProcessResult result = run_process({"cmake", "-S", mirror.inside(top), "-B", build, "-G",
                                            "Unix Makefiles", "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON"});
  if (result.exit_code != 0)
    fail(find_program("nvcc") ? "cmake" : "there is no nvcc, and cmake", result, mirror);

  Import imported = import_compile_database(build / "compile_commands.json", mirror.inside(top));
  imported.generated = mirror.generated_files();
  for_each_unit(imported.build, [&](Unit& unit) {
    unit.source = mirror.outside(unit.source);
    for (fs::path& path : unit.flags.include_folders) path = mirror.outside(path);
    for (fs::path& path : unit.flags.forced_includes) path = mirror.outside(path);
    for (std::string& definition : unit.flags.defines) definition = mirror.outside(definition);
  });
  for (Artifact& artifact : imported.build.artifacts) artifact.folder = mirror.outside(artifact.folder);
  for (Diagnostic& diagnostic : imported.build.diagnostics) diagnostic.file = top / "CMakeLists.txt";
  return imported;
}

}  // namespace crosswarp::project::importer
