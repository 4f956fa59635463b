#include "compiler.h"

#include <cstdlib>
#include <set>
#include <string_view>
#include <utility>

#include "device.h"
#include "host/cache.h"

namespace cw::embedded {
extern const SourceFile runtime[];
}

namespace cw::opencl {
namespace {

/// The runtime's header that the line includes, or null.
const SourceFile* header_of(std::string_view line, const std::string& includer) {
  constexpr std::string_view directive = "#include \"";
  if (line.substr(0, directive.size()) != directive) return nullptr;
  line.remove_prefix(directive.size());
  const std::string name(line.substr(0, line.find('"')));
  const SourceFile* sibling =
      find_file(embedded::runtime, includer.substr(0, includer.rfind('/') + 1) + name);
  return sibling != nullptr ? sibling : find_file(embedded::runtime, name);
}

/// A header is copied each time it is included, and its guard does the rest.
void expand(const SourceFile& file, std::set<const SourceFile*>& open_files, std::string& result) {
  if (!open_files.insert(&file).second) return;
  const auto mark = [&](size_t line) {
    result += "#line " + std::to_string(line) + " \"" + file.path + "\"\n";
  };
  const std::string_view text = file.text;
  mark(1);
  for (size_t start = 0, number = 1; start < text.size(); ++number) {
    const std::string_view line = text.substr(start, text.find('\n', start) - start);
    if (const SourceFile* header = header_of(line, file.path)) {
      expand(*header, open_files, result);
      mark(number + 1);
    } else {
      result.append(line).push_back('\n');
    }
    start += line.size() + 1;
  }
  open_files.erase(&file);
}

constexpr std::string_view exact_division = " -cl-fp32-correctly-rounded-divide-sqrt";

cl::Status build(cl::Program program, const Hardware& hardware, const std::string& own_options) {
  std::string options = build_options(hardware, own_options);
  const cl::Status status = cl::BuildProgram(program, 1, &hardware.id, options.c_str(), nullptr, nullptr);
  const size_t position = options.find(exact_division);
  if (status != cl::invalid_build_options || position == std::string::npos) return status;
  options.erase(position, exact_division.size());
  return cl::BuildProgram(program, 1, &hardware.id, options.c_str(), nullptr, nullptr);
}

std::string binary_of(cl::Program program) {
  std::string binary(cl::value_of<size_t>(cl::GetProgramInfo, program, cl::program_binary_sizes), '\0');
  char* place = binary.data();
  const cl::Status status =
      cl::GetProgramInfo(program, cl::program_binaries, sizeof place, static_cast<void*>(&place), nullptr);
  return status == cl::success ? binary : "";
}

}  // namespace

const SourceFile* find_file(const SourceFile* files, const std::string& path) {
  for (; files->path != nullptr; ++files) {
    if (path == files->path) return files;
  }
  return nullptr;
}

const SourceFile& runtime_file(const std::string& path) {
  const SourceFile* file = find_file(embedded::runtime, path);
  if (file == nullptr) refuse(path + " is missing from the port");
  return *file;
}

std::string with_includes(const SourceFile& file) {
  std::set<const SourceFile*> open_files;
  std::string result;
  expand(file, open_files, result);
  return result;
}

std::string build_options(const Hardware& hardware, const std::string& own_options) {
  std::string options = hardware.is_version_2 ? "-cl-std=CL2.0 -w" : "-cl-std=CL3.0 -w";
  if (own_options.find("-cl-fast-relaxed-math") == std::string::npos) options += exact_division;
  options += own_options;
  if (const char* lanes = std::getenv("CROSSWARP_SUB_GROUP_SIZE"))
    options += std::string(" -DCW_SUB_GROUP_SIZE=") + lanes;
  if (const char* more = std::getenv("CROSSWARP_OPENCL_OPTIONS")) options += std::string(" ") + more;
  return options;
}

cl::Program load_binary(Device& device, const std::string& binary, const std::string& own_options) {
  const char* bytes = binary.data();
  const size_t size = binary.size();
  const cl::Program program = cl::CreateProgramWithBinary(device.context(), 1, &device.hardware().id, &size,
                                                          &bytes, nullptr, nullptr);
  if (program == nullptr || build(program, device.hardware(), own_options) == cl::success) return program;
  cl::ReleaseProgram(program);
  return nullptr;
}

Compiled compile_source(Device& device, const std::string& source, const std::string& own_options) {
  const Hardware& hardware = device.hardware();
  const char* text = source.c_str();
  cl::Status status = cl::success;
  const cl::Program program = cl::CreateProgramWithSource(device.context(), 1, &text, nullptr, &status);
  cl::check(status, "take a program's source");
  if (status = build(program, hardware, own_options); status != cl::success) {
    const std::string log = cl::text_of(cl::GetProgramBuildInfo, program, hardware.id, cl::program_build_log);
    cl::ReleaseProgram(program);
    return {nullptr, log + "\nOpenCL error " + std::to_string(status), ""};
  }
  return {program, "", binary_of(program)};
}

Compiled compile(Device& device, const std::string& source, const std::string& own_options,
                 const Adaptation& adapt) {
  const Hardware& hardware = device.hardware();
  const std::string key = hardware.identity() + build_options(hardware, own_options) + '\n' + source;
  if (const auto binary = cache::load(key)) {
    const cl::Program program = load_binary(device, adapt ? adapt(*binary) : *binary, own_options);
    if (program != nullptr) return {program, "", *binary};
  }

  Compiled compiled = compile_source(device, source, own_options);
  if (compiled.binary.empty()) return compiled;
  cache::store(key, compiled.binary);
  const cl::Program adapted = adapt ? load_binary(device, adapt(compiled.binary), own_options) : nullptr;
  if (adapted != nullptr) cl::ReleaseProgram(std::exchange(compiled.program, adapted));
  return compiled;
}

}  // namespace cw::opencl
