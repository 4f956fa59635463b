#include "executor/program.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "executor/c_compiler.hpp"
#include "executor/gpu/compilers.hpp"
#include "executor/record.hpp"
#include "executor/scan.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace crosswarp::executor {
namespace {

std::vector<Parameter> parameters_of(const PortableSource::Entry& kernel) {
  std::vector<Parameter> parameters;
  for (const PortableSource::Parameter& built : kernel.parameters) {
    TypeShape element{built.is_floating ? TypeKind::floating : TypeKind::integer, built.element_size};
    if (built.element_size == 0) element = {TypeKind::other, built.size};
    parameters.push_back(built.is_buffer ? Parameter{TypeShape::of<void*>(), element} : Parameter{element});
  }
  return parameters;
}

void refuse_null_bytes(std::string_view what, std::string_view text) {
  // Compilers would stop reading there. At the very end, it is only a C string's.
  if (text.substr(0, text.find_last_not_of('\0') + 1).find('\0') != std::string_view::npos) {
    throw CompileError(fmt::format("{} holds a null byte, so it is not source text", what));
  }
}

}  // namespace

ProgramState::ProgramState(std::string_view source, const fs::path& file, const Headers& headers) {
  text_.file_name = file.empty() ? "program.cu" : file.string();
  refuse_null_bytes(file.empty() ? "the program" : text_.file_name, source);
  text_.source = source.substr(0, source.find('\0'));
  std::vector<std::string>& folders = text_.settings.include_paths;
  if (!file.empty()) folders.push_back(file.parent_path().string());
  for (const Header& header : headers) {
    if (header.name().empty()) throw ArgumentError("a header has no name");
    refuse_null_bytes(header.name(), header.content());
    text_.headers[header.name()] = header.content().substr(0, header.content().find('\0'));
    if (!header.folder().empty()) folders.push_back(normal_path(header.folder()).string());
  }
  link_headers(text_.headers);
}

ProgramState::ProgramState(PortableSource built) : built_(std::move(built)) { text_.file_name = "built.cu"; }

std::vector<std::string> ProgramState::kernels(const IncludedFiles& files) const {
  std::vector<std::string> names = kernel_names(text_.source);
  if (built_) {
    for (const PortableSource::Entry& entry : built_->kernels) names.push_back(entry.name);
  }
  for (const auto* texts : {&text_.headers, &files.texts}) {
    for (const auto& [name, text] : *texts) std::ranges::move(kernel_names(text), std::back_inserter(names));
  }
  std::ranges::sort(names);
  names.erase(std::unique(names.begin(), names.end()), names.end());
  return names;
}

std::string ProgramState::only_kernel() const {
  const std::vector<std::string> names = kernels(included_files(text_));
  if (names.empty()) throw KernelNotFound("the program has no kernel");
  if (names.size() > 1)
    throw KernelNotFound(fmt::format("name one of the kernels {}", fmt::join(names, ", ")));
  return names[0];
}

void ProgramState::fail_to_find(const std::string& name, const IncludedFiles& files,
                                const std::string& log) const {
  throw KernelNotFound(fmt::format("the program has no kernel named '{}'{}", name,
                                   suggestion(name, kernels(files), "kernels")),
                       log);
}

Request ProgramState::request_for(const std::string& expression, const Settings& settings, Backend backend) {
  Request request = text_;
  request.expression = expression;
  request.name = trim(std::string_view(expression).substr(0, expression.find('<')));
  request.settings = settings;
  std::vector<std::string>& folders = request.settings.include_paths;
  folders.insert(folders.begin(), text_.settings.include_paths.begin(), text_.settings.include_paths.end());
  if (!built_) return request;

  const auto entry = std::ranges::find(built_->kernels, request.name, &PortableSource::Entry::name);
  if (entry == built_->kernels.end()) fail_to_find(request.name, {}, {});
  if (request.name != expression) throw CompileError(fmt::format("'{}' is not a template", request.name));
  request.built = *entry;
  const std::lock_guard lock(mutex_);
  std::string& text = printed_[{backend, entry->name}];
  if (text.empty()) {
    text = backend == Backend::cuda  ? entry->cuda()
           : backend == Backend::hip ? entry->hip()
                                     : entry->opencl();
  }
  request.source = text;
  return request;
}

Compilation ProgramState::compile(const std::string& expression, const Settings& settings,
                                  const CompileTarget& target) {
  Request request = request_for(expression, settings, target.backend);
  IncludedFiles files = included_files(request);
  if (files.uses_working_folder) {
    request.settings.include_paths.push_back(fs::current_path().string());
    files = included_files(request);
  }
  Compiler& compiler = target.hardware != nullptr ? target.hardware->compiler() : compiler_of(target.backend);
  const std::string identity = compiler.identity();
  const auto run_compiler = [&] {
    try {
      Image image = compiler.compile(request);
      if (request.built) image.parameters = parameters_of(*request.built);
      return image;
    } catch (const KernelNotFound& error) {
      if (&compiler == &c_compiler()) throw;
      fail_to_find(request.name, files, error.log());
    }
  };

  Compilation result{target.backend, {}, program_key(identity, request, files)};
  if (identity.empty() || !files.is_complete) {
    result.code.image = std::make_shared<const Image>(run_compiler());
  } else {
    // A header that changed during the compilation may or may not be in the result.
    result.code = cached_image(result.program_key + expression, run_compiler,
                               [&] { return included_files(request) == files; });
  }
  return result;
}

std::shared_ptr<LoadedKernel> ProgramState::load(const Compilation& compilation, Hardware& hardware) {
  constexpr size_t most_recent = 32;
  const std::lock_guard lock(mutex_);
  for (const Recent& recent : recent_) {
    if (recent.image == compilation.code.image && &recent.kernel->hardware() == &hardware)
      return recent.kernel;
  }
  std::erase_if(variables_, [](const auto& entry) {
    return entry.second.use_count() == 1 && entry.second->newest.empty();
  });
  std::shared_ptr<SharedVariables>& shared = variables_[{&hardware, compilation.program_key}];
  if (!shared) shared = std::make_shared<SharedVariables>();
  auto kernel = std::make_shared<LoadedKernel>(hardware, *compilation.code.image, shared);
  recent_.push_front({compilation.code.image, kernel});
  if (recent_.size() > most_recent) recent_.pop_back();
  return kernel;
}

}  // namespace crosswarp::executor

namespace crosswarp::inline v1 {

Program::Program(std::string_view source, const Headers& headers)
    : state_(std::make_shared<executor::ProgramState>(source, fs::path(), headers)) {}

Program::Program(const LoadedFile& file, const Headers& headers)
    : state_(std::make_shared<executor::ProgramState>(file, file.path, headers)) {}

Program::Program(const PortableSource& built) : state_(std::make_shared<executor::ProgramState>(built)) {}

Kernel Program::kernel() const { return kernel(state_->only_kernel()); }

LoadedFile load(const fs::path& path) {
  try {
    return {{read_file(path)}, fs::absolute(path)};
  } catch (const std::runtime_error& error) {
    throw FileError(error.what());
  }
}

std::string type_name(const std::type_info& type) {
  // A type is mangled as the argument of a template is.
  const std::string name = executor::demangled(fmt::format("_Z1TI{}E", type.name()));
  return std::string(trim(std::string_view(name).substr(2, name.size() - 3)));
}

}  // namespace crosswarp::inline v1
