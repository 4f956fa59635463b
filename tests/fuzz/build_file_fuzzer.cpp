// A Makefile, a CMakeLists.txt or a compile_commands.json, whichever the first line names.
#include "fuzzer.hpp"
#include "project/import/budget.hpp"
#include "project/import/cmake/cmake.hpp"
#include "project/import/compile_database.hpp"
#include "project/import/make/make.hpp"
#include "project/import/words.hpp"

namespace crosswarp::fuzz {
namespace {

const fs::path& project_folder() {
  static const TemporaryFolder temporary;
  // Some way down, so that `..` does not reach other programs' files.
  static const fs::path folder = [] {
    fs::path path = temporary.path() / "a/b/project";
    for (const char* name : {"a.cu", "b.cpp", "src/c.cu", "include/d.h"}) write_file(path / name, "");
    return path;
  }();
  return folder;
}

}  // namespace

void try_input(std::string_view input) {
  using namespace project::importer;
  const std::string_view name = take_line(input);
  if (!is_one_of(name, {"Makefile", "CMakeLists.txt", "compile_commands.json"})) return;
  const fs::path& folder = project_folder();
  write_file(folder / name, input);
  try {
    const Import imported = name == "Makefile"         ? import_makefile(folder / name)
                            : name == "CMakeLists.txt" ? import_cmake(folder, input.size() % 2 == 0)
                                                       : import_compile_database(folder / name, folder);
    const std::vector<project::Artifact>& artifacts = imported.build.artifacts;
    for (size_t i = 0; i < artifacts.size(); ++i) {
      for (const size_t library : artifacts[i].dependencies)
        require(library < i, "a library comes before what links it");
    }
  } catch (const NotUnderstood&) {         // NOLINT(bugprone-empty-catch): this is how a build is refused
  } catch (const fs::filesystem_error&) {  // NOLINT(bugprone-empty-catch): and this
  }
  fs::remove(folder / name);
}

}  // namespace crosswarp::fuzz
