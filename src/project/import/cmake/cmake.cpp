#include "project/import/cmake/cmake.hpp"

#include "project/import/cmake/project.hpp"
#include "project/import/paths.hpp"

namespace crosswarp::project::importer {
namespace {

/// Folders such as src/ or examples/ may lie between a project's top and a part of it.
constexpr int max_folders_without_list = 2;

cmake::Properties initial_variables(const fs::path& top) {
  cmake::Properties variables = {{"CMAKE_SOURCE_DIR", top},
                                 {"CMAKE_HOME_DIRECTORY", top},
                                 {"CMAKE_BINARY_DIR", cmake_build_folder(top)},
                                 {"PROJECT_SOURCE_DIR", top},
                                 {"PROJECT_BINARY_DIR", cmake_build_folder(top)},
                                 {"CMAKE_VERSION", "3.31.0"},
                                 {"CMAKE_MAJOR_VERSION", "3"},
                                 {"CMAKE_MINOR_VERSION", "31"},
                                 {"CMAKE_COMMAND", "cmake"},
                                 {"CMAKE_GENERATOR", "Unix Makefiles"},
                                 {"CMAKE_INSTALL_PREFIX", "/usr/local"},
                                 {"UNIX", "1"},
                                 {"LINUX", "1"},
                                 {"CMAKE_HOST_UNIX", "1"},
                                 {"CMAKE_SIZEOF_VOID_P", "8"},
                                 {"CMAKE_DL_LIBS", "dl"},
                                 {"CMAKE_SYSTEM_NAME", "Linux"},
                                 {"CMAKE_HOST_SYSTEM_NAME", "Linux"},
                                 {"CMAKE_SYSTEM_PROCESSOR", "x86_64"},
                                 {"CMAKE_HOST_SYSTEM_PROCESSOR", "x86_64"},
                                 {"CMAKE_C_COMPILER", "/usr/bin/cc"},
                                 {"CMAKE_CXX_COMPILER", "/usr/bin/c++"},
                                 {"CMAKE_COMPILER_IS_GNUCC", "1"},
                                 {"CMAKE_COMPILER_IS_GNUCXX", "1"},
                                 {"CMAKE_CUDA_COMPILER", toolkit_root + "/bin/nvcc"},
                                 {"CMAKE_CUDA_TOOLKIT_INCLUDE_DIRECTORIES", toolkit_root + "/include"}};
  for (const std::string prefix : {"CMAKE_C", "CMAKE_CXX", "CMAKE_CUDA"}) {
    const bool is_cuda = prefix == "CMAKE_CUDA";
    variables[prefix + "_COMPILER_ID"] = is_cuda ? "NVIDIA" : "GNU";
    variables[prefix + "_COMPILER_VERSION"] = is_cuda ? "13.0.88" : "12.2.0";
    variables[prefix + "_COMPILER_LOADED"] = "1";
    for (const char* flags : {"_FLAGS_RELEASE", "_FLAGS_RELWITHDEBINFO", "_FLAGS_MINSIZEREL"})
      variables[prefix + flags] = "-DNDEBUG";
  }
  return variables;
}

}  // namespace

bool is_cmake_top(const fs::path& folder) {
  try {
    Budget budget;
    return std::ranges::any_of(cmake::parse(read_text(folder / "CMakeLists.txt").value_or(""), budget),
                               [](const cmake::Statement& statement) {
                                 return is_one_of(statement.name, {"project", "cmake_minimum_required"});
                               });
  } catch (const NotUnderstood&) {
    return false;
  }
}

std::optional<fs::path> enclosing_cmake_top(const fs::path& folder) {
  std::optional<fs::path> top;
  int without_list = 0;
  for (fs::path above = folder; above.has_relative_path() && !is_present(above / ".git");) {
    above = above.parent_path();
    without_list = is_file(above / "CMakeLists.txt") ? 0 : without_list + 1;
    if (without_list > max_folders_without_list) break;
    if (is_cmake_top(above)) top = above;
  }
  return top;
}

fs::path cmake_build_folder(const fs::path& top) { return top / ".configured"; }

Import import_cmake(const fs::path& top, bool generous) {
  cmake::Project project{.generous = generous};
  project.variables.cache = initial_variables(top);
  project.variables.environment = {{"CUDA_HOME", toolkit_root}, {"CUDA_PATH", toolkit_root}};
  cmake::run_directory(project, {.source = top, .binary = cmake_build_folder(top)});
  cmake::generate(project);
  Import result = project.graph.finish();
  result.incomplete = project.incomplete;
  return result;
}

}  // namespace crosswarp::project::importer
