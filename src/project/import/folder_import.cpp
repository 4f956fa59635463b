#include "project/import/folder_import.hpp"

#include "project/import/build_scripts.hpp"
#include "project/import/cmake/cmake.hpp"
#include "project/import/compile_database.hpp"
#include "project/import/make/make.hpp"
#include "project/import/paths.hpp"
#include "project/import/place.hpp"
#include "support/guard.hpp"
#include "support/text.hpp"

namespace crosswarp::project::importer {
namespace {

Import generous_cmake(const fs::path& top) {
  Import imported = import_cmake(top, true);
  if (!imported.uses_cuda()) return {};
  imported.build.diagnostics.push_back(
      Place{top / "CMakeLists.txt"}.report(Severity::note, Code::build_not_understood,
                                           "the default configuration has no CUDA, so it was read with its "
                                           "CUDA options on and its optional packages found",
                                           ""));
  return imported;
}

/// A database is as old as the last build. One that names files that are gone is worse than none.
Import fresh_database(const fs::path& file, const fs::path& folder) {
  Import imported = part_within(import_compile_database(file, folder), folder);
  const auto is_missing = [](const Diagnostic& diagnostic) {
    return diagnostic.code == Code::missing_source;
  };
  if (imported.empty() || std::ranges::any_of(imported.build.diagnostics, is_missing)) {
    throw NotUnderstood("it does not match the files that are here");
  }
  return imported;
}

/// A part of a larger project may call project() too, and still use the larger one's folders and targets.
Import cmake_part_alone(const fs::path& folder) {
  Import imported = import_cmake(folder, false);
  const auto may_be_target = [](const std::string& name) {
    return !is_cuda_library(name) && !is_one_of(name, {"m", "rt", "dl", "pthread"});
  };
  imported.incomplete |= contains(read_text(folder / "CMakeLists.txt").value_or(""), "CMAKE_SOURCE_DIR");
  for (const Artifact& artifact : imported.build.artifacts)
    imported.incomplete |= std::ranges::any_of(artifact.libraries, may_be_target);
  return imported;
}

/// The budget stops what is known to run away. This is for the rest.
Import read_guarded(const std::function<Import()>& read) {
  Import imported;
  std::exception_ptr failure;
  const std::optional<Stop> stop = run_guarded([&] {
    try {
      imported = read();
    } catch (...) {
      failure = std::current_exception();
    }
  });
  if (stop) {
    abandon(imported);
    throw NotUnderstood(stop->cause);
  }
  if (failure) std::rethrow_exception(failure);
  return imported;
}

Diagnostic failure(const fs::path& file, const std::exception& cause) {
  return Place{file}.doubt(std::string("this file could not be followed: ") + cause.what());
}

}  // namespace

std::optional<fs::path> build_file_of(const fs::path& folder) {
  if (is_file(folder / "CMakeLists.txt")) return folder / "CMakeLists.txt";
  const std::optional<fs::path> makefile = find_makefile(folder);
  return makefile ? makefile : find_compile_database(folder);
}

std::vector<FolderImporter::Reading> FolderImporter::readings(const fs::path& folder) {
  const fs::path list = folder / "CMakeLists.txt";
  const std::optional<fs::path> makefile = find_makefile(folder);
  const bool is_top = is_cmake_top(folder);
  std::vector<Reading> all;
  if (const auto database = find_compile_database(folder))
    all.push_back({*database, [=] { return fresh_database(*database, folder); }, true});
  if (run_build_scripts_ && is_top) all.push_back({list, [=] { return run_cmake_script(folder); }, true});
  if (run_build_scripts_ && makefile)
    all.push_back({*makefile, [=] { return run_make_script(*makefile); }, true});

  const std::optional<fs::path> top = is_file(list) ? enclosing_cmake_top(folder) : std::nullopt;
  const Reading alone = {list, [=] { return top ? cmake_part_alone(folder) : import_cmake(folder, false); }};
  if (is_top) all.push_back(alone);
  if (makefile) all.push_back({*makefile, [=] { return import_makefile(*makefile); }});
  if (!is_file(list)) return all;
  if (top) {
    all.push_back(
        {*top / "CMakeLists.txt", [=, this] { return part_within(enclosing_project(*top), folder); }});
  }
  if (!is_top) all.push_back(alone);
  all.push_back({.file = list, .read = [=] { return generous_cmake(folder); }, .last_resort = true});
  return all;
}

const Import& FolderImporter::enclosing_project(const fs::path& top) {
  const auto [entry, is_new] = enclosing_projects_.try_emplace(top);
  if (is_new) entry->second = import_cmake(top, false);
  if (is_new && !entry->second.uses_cuda()) entry->second = generous_cmake(top);
  return entry->second;
}

Import FolderImporter::import_folder(const fs::path& folder) {
  const auto worth = [](const Import& imported) {
    if (imported.uses_cuda()) return imported.incomplete ? 3 : 4;
    return !imported.empty() ? 2 : imported.other_gpu_model ? 1 : 0;
  };
  constexpr int best_worth = 4;
  Import best;
  std::vector<Diagnostic> always;
  for (const Reading& reading : readings(folder)) {
    if (reading.last_resort && best.uses_cuda()) break;
    Import imported;
    std::vector<Diagnostic>& failures = reading.requested ? always : imported.build.diagnostics;
    try {
      imported = read_guarded(reading.read);
    } catch (const NotUnderstood& cause) {
      failures.push_back(failure(reading.file, cause));
    } catch (const fs::filesystem_error& cause) {
      failures.push_back(failure(reading.file, cause));
    }
    if (worth(imported) > worth(best)) {
      best = std::move(imported);
    } else if (worth(best) == 0) {
      append(best.build.diagnostics, imported.build.diagnostics);
    }
    if (worth(best) == best_worth) break;
  }
  append(best.build.diagnostics, always);
  return best;
}

}  // namespace crosswarp::project::importer
