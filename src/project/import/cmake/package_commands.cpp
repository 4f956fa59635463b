// find_package() and the other probes of the machine. They are answered for an x86-64 Linux with the CUDA
// toolkit and with whatever the project says that it requires, so that results do not depend on this machine.
#include "project/import/cmake/project.hpp"
#include "project/import/paths.hpp"
#include "support/text.hpp"

namespace crosswarp::project::importer::cmake {
namespace {

const std::map<std::string, Words>& package_libraries() {
  static const std::map<std::string, Words> libraries = {{"threads", {"pthread"}},
                                                         {"mpi", {"mpi"}},
                                                         {"opengl", {"GL"}},
                                                         {"glut", {"glut"}},
                                                         {"glew", {"GLEW"}},
                                                         {"egl", {"EGL"}},
                                                         {"x11", {"X11"}},
                                                         {"zlib", {"z"}},
                                                         {"bzip2", {"bz2"}},
                                                         {"opencl", {"OpenCL"}},
                                                         {"cuda", {"cudart"}},
                                                         {"cudatoolkit", {}},
                                                         {"openmp", {}},
                                                         {"thrust", {}},
                                                         {"cub", {}},
                                                         {"cccl", {}},
                                                         {"libcudacxx", {}},
                                                         {"eigen3", {}},
                                                         {"glm", {}},
                                                         {"nlohmann_json", {}},
                                                         {"boost", {}},
                                                         {"pybind11", {}},
                                                         {"python", {}},
                                                         {"python3", {}}};
  return libraries;
}

void describe_toolkit(Project& project) {
  for (const std::string prefix : {"CUDA", "CUDAToolkit"}) {
    const Properties values = {{"_VERSION", "13.0"},
                               {"_VERSION_STRING", "13.0"},
                               {"_VERSION_MAJOR", "13"},
                               {"_VERSION_MINOR", "0"},
                               {"_INCLUDE_DIRS", toolkit_root + "/include"},
                               {"_NVCC_EXECUTABLE", toolkit_root + "/bin/nvcc"},
                               {"_BIN_DIR", toolkit_root + "/bin"},
                               {"_LIBRARY_DIR", toolkit_root + "/lib64"},
                               {"_TOOLKIT_ROOT_DIR", toolkit_root}};
    for (const auto& [suffix, value] : values) project.set(prefix + suffix, value);
  }
  for (const std::string name :
       {"cuda", "cudart", "cublas", "cufft", "curand", "cusparse", "cusolver", "nvrtc", "nvToolsExt"}) {
    for (const std::string& spelling :
         {name + "_LIBRARY", to_upper(name) + "_LIBRARY", to_upper(name) + "_LIBRARIES"}) {
      project.set("CUDA_" + spelling, name);
    }
  }
}

void describe_openmp(Project& project) {
  for (const std::string language : {"C", "CXX", "CUDA"}) {
    project.set("OpenMP_" + language + "_FLAGS", "-fopenmp");
    Target& target = project.add_target("OpenMP::OpenMP_" + language, "INTERFACE_LIBRARY");
    target.imported = true;
    target.properties["INTERFACE_COMPILE_OPTIONS"] = "-fopenmp";
  }
}

void mark_found(Project& project, const std::string& package, bool found) {
  const std::string key = to_lower(package);
  const Words libraries = package_libraries().contains(key) ? package_libraries().at(key) : Words{key};
  for (const std::string& name : {package, to_upper(package), package + "_C", package + "_CXX"}) {
    project.set(name + "_FOUND", found ? "TRUE" : "FALSE");
    if (!found) continue;
    for (const char* suffix : {"_LIBRARIES", "_LIBRARY"}) project.set(name + suffix, join_list(libraries));
  }
}

void find_package(const Call& call) {
  Project& project = call.project;
  const std::string key = to_lower(call[0]);
  const bool is_toolkit = is_one_of(key, {"cuda", "cudatoolkit"});
  const bool is_usual =
      is_toolkit || is_one_of(key, {"threads", "openmp", "thrust", "cub", "cccl", "libcudacxx"});
  const bool is_rival = is_one_of(key, {"hip", "rocm", "sycl", "intelsycl", "inteldpcpp"});
  const bool found = is_usual || has_word(call.arguments, "REQUIRED") || (project.generous && !is_rival);
  mark_found(project, call[0], found);
  if (is_toolkit) describe_toolkit(project);
  if (key == "openmp") describe_openmp(project);
  if (key == "threads") project.set("CMAKE_THREAD_LIBS_INIT", "-lpthread");
  if (!found) return;
  for (const std::string& component : Keywords(call.arguments, {"COMPONENTS"}).all("COMPONENTS")) {
    project.set(call[0] + "_" + component + "_FOUND", "TRUE");
  }
}

void pkg_check_modules(const Call& call) {
  mark_found(call.project, call[0], call.project.generous || has_word(call.arguments, "REQUIRED"));
}

/// find_path(), find_file(), find_library() and find_program().
std::optional<std::string> search(const Call& call) {
  Project& project = call.project;
  const Keywords keywords(call.from(1),
                          {"NAMES", "HINTS", "PATHS", "PATH_SUFFIXES", "DOC", "REQUIRED", "NO_DEFAULT_PATH"});
  const Words names = keywords.has("NAMES") ? keywords.all("NAMES") : Words{call[1]};
  const std::string name = word_at(names, 0);
  const bool is_assumed = keywords.has("REQUIRED") || project.generous;
  if (call.name == "find_program")
    return name == "nvcc" ? std::optional(toolkit_root + "/bin/nvcc") : std::nullopt;
  if (call.name == "find_library") {
    const bool is_usual = is_one_of(name, {"m", "rt", "dl", "pthread"}) ||
                          (is_cuda_library(name) && !is_one_of(name, {"cudnn", "nccl"}));
    return is_usual || is_assumed ? std::optional("-l" + library_name(name).value_or(name)) : std::nullopt;
  }
  Words suffixes = keywords.all("PATH_SUFFIXES");
  suffixes.emplace_back();
  for (const char* group : {"", "HINTS", "PATHS"}) {
    for (const std::string& folder : keywords.all(group)) {
      for (const std::string& suffix : suffixes) {
        project.budget().spend(Budget::file_cost);
        const fs::path home = resolve(project.source_path(folder), suffix);
        if (is_present(home / name)) return call.name == "find_path" ? home : home / name;
      }
    }
  }
  return is_assumed ? std::optional("/usr/include") : std::nullopt;
}

void find(const Call& call) {
  if (!call.project.is_on(call[0]))
    call.project.variables.cache[call[0]] = search(call).value_or(call[0] + "-NOTFOUND");
}

void check_flag(const Call& call) {
  const bool names_language = is_one_of(call.name, {"check_compiler_flag", "check_linker_flag"});
  const std::string flag = call[names_language ? 1 : 0];
  const bool is_foreign = starts_with_any(flag, {"/", "-mcpu", "-mfpu", "-march=arm", "-stdlib"});
  call.project.variables.cache[call.last()] = is_foreign ? "" : "1";
}

/// Whether a header or a function is one that Linux has, to judge by its name.
void check_name(const Call& call) {
  const std::string name = call[0];
  bool present = !name.empty() && name[0] >= 'a' && name[0] <= 'z';
  if (contains(call.name, "include")) {
    present = std::ranges::all_of(split_list(name), [](const std::string& header) {
      return is_file("/usr/include/" + header) || is_file("/usr/include/x86_64-linux-gnu/" + header) ||
             !contains(header, ".") ||
             is_one_of(header, {"stddef.h", "stdarg.h", "stdbool.h", "float.h", "omp.h", "immintrin.h"});
    });
  }
  call.project.variables.cache[contains(call.name, "include") ? call[1] : call.last()] = present ? "1" : "";
}

void check_source(const Call& call) {
  const std::string result =
      call.name.starts_with("try_") ? call[0] : call[call.name.starts_with("check_source") ? 2 : 1];
  call.project.variables.cache[result] = "";
  call.project.doubt("the test for " + result + " was not compiled, and is taken to fail");
}

void fetch(const Call& call) {
  call.project.doubt("what " + call.name + "(" + call[0] + ") downloads is not part of the port");
}

void select_architectures(const Call& call) { call.project.set(call[0], ""); }

void link_cuda_library(const Call& call) {
  run_command(call.project, "target_link_libraries",
              {call[0], contains(call.name, "cublas") ? "cublas" : "cufft"});
}

}  // namespace

Words libraries_of_package_target(const std::string& name) {
  const size_t colons = name.find("::");
  const std::string package = to_lower(name.substr(0, colons));
  std::string component = name.substr(colons + 2);
  if (package == "cuda") {
    component = component.substr(0, component.find("_static"));
    if (is_one_of(component, {"toolkit", "nvtx3", "culibos"})) return {};
    return {component == "cuda_driver" ? "cuda" : component == "nvml" ? "nvidia-ml" : component};
  }
  if (package == "boost" && !is_one_of(component, {"boost", "headers"})) return {"boost_" + component};
  return package_libraries().contains(package) ? package_libraries().at(package) : Words{to_lower(component)};
}

Commands package_commands() {
  Commands commands = {{"find_package", find_package}, {"cuda_select_nvcc_arch_flags", select_architectures}};
  add_commands(commands, pkg_check_modules, {"pkg_check_modules", "pkg_search_module"});
  add_commands(commands, find, {"find_path", "find_file", "find_library", "find_program"});
  add_commands(
      commands, check_flag,
      {"check_c_compiler_flag", "check_cxx_compiler_flag", "check_compiler_flag", "check_linker_flag"});
  add_commands(
      commands, check_name,
      {"check_include_file", "check_include_files", "check_include_file_cxx", "check_function_exists",
       "check_symbol_exists", "check_cxx_symbol_exists", "check_library_exists"});
  add_commands(
      commands, check_source,
      {"try_compile", "try_run", "check_c_source_compiles", "check_cxx_source_compiles",
       "check_source_compiles", "check_c_source_runs", "check_cxx_source_runs", "check_source_runs"});
  add_commands(commands, fetch,
               {"fetchcontent_makeavailable", "fetchcontent_populate", "externalproject_add"});
  add_commands(commands, link_cuda_library, {"cuda_add_cublas_to_target", "cuda_add_cufft_to_target"});
  return commands;
}

}  // namespace crosswarp::project::importer::cmake
