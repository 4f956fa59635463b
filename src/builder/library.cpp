// Finishes kernels, and prints them.
#include <fmt/format.h>

#include <algorithm>
#include <crosswarp/ir/kernel.hpp>

#include "builder/names.hpp"
#include "builder/passes.hpp"
#include "builder/runtime_files.hpp"
#include "emit/cuda/cuda.hpp"
#include "emit/hip/hip.hpp"
#include "emit/opencl/opencl.hpp"
#include "emit/rust/rust.hpp"
#include "ir/passes/passes.hpp"
#include "ir/passes/warps.hpp"
#include "ir/validate.hpp"
#include "ir/walk.hpp"
#include "support/text.hpp"

namespace crosswarp::ir {
namespace {

using Definitions = std::vector<std::shared_ptr<const detail::Definition>>;

void describe(detail::Definition& definition) {
  const Module& module = definition.module;
  definition.entry.uses_warps = !find_warp_use(module).kernels.empty();
  definition.entry.uses_dynamic_shared = !module.globals.empty();
  definition.entry.uses_doubles = std::ranges::any_of(module.functions, [](const Function& function) {
    return any_expression(function.body, [](const Expr& node) { return node.type == f64(); });
  });
}

/// A copy of the kernels, for a printer to change.
Module linked(const Definitions& kernels) {
  Module module;
  for (const auto& kernel : kernels) builder::link_into(module, kernel->module);
  return module;
}

/// For a target whose warps never have more than 32 lanes.
Module linked_for_32_lanes(const Definitions& kernels) {
  Module module = linked(kernels);
  for (Function& function : module.functions) function.is_external = false;
  return module;
}

void throw_first_error(const std::vector<Diagnostic>& diagnostics, std::string_view language) {
  const auto error = std::ranges::find(diagnostics, Severity::error, &Diagnostic::severity);
  if (error != diagnostics.end())
    throw BuildError(fmt::format("cannot print {}: {}; {}", language, error->message, error->help));
}

}  // namespace

Library::Library(std::string_view name, const std::vector<std::string>& parameters,
                 const detail::Steps& body) {
  builder::Recorder recorder(name, parameters);
  builder::check_kernel_name(name);
  builder::check_parameter_names(parameters);
  body();
  recorder.close();
  builder::track_lanes(recorder);
  builder::fold_values(recorder.module(), recorder.kernel());
  remove_unused(recorder.module());
  if (const std::vector<Violation> violations = validate(recorder.module()); !violations.empty())
    throw TypeError(violations.front().message);
  const auto definition = std::make_shared<detail::Definition>(recorder.take());
  describe(*definition);
  kernels_.push_back(definition);
}

Library::Library(std::initializer_list<Library> parts) : Library(std::vector(parts)) {}

Library::Library(const std::vector<Library>& parts) {
  std::set<std::string_view> names;
  for (const Library& part : parts) {
    for (const auto& kernel : part.kernels_) {
      if (!names.insert(kernel->entry.name).second)
        throw NameError(fmt::format("two kernels of a library are named '{}'", kernel->entry.name));
      kernels_.push_back(kernel);
    }
  }
  if (kernels_.empty()) throw BuildError("a library needs a kernel");
}

std::string Library::cuda() const {
  Module module = linked_for_32_lanes(kernels_);
  return builder::with_headers(emit::cuda::emit(module), "built/cuda");
}

std::string Library::hip() const {
  Module module = linked(kernels_);
  return builder::with_headers(emit::hip::emit(module), "built/hip");
}

std::string Library::opencl() const {
  Module module = linked(kernels_);
  const emit::opencl::Program program = emit::opencl::emit(module);
  throw_first_error(program.diagnostics, "OpenCL C");
  const std::string positions = "#include \"crosswarp/kernel/thread.h\"\n";
  const bool is_native = std::ranges::any_of(module.functions, &Function::is_external);
  // A kernel that calls nothing of crosswarp's is plain OpenCL C.
  const bool is_plain = !contains(program.source, "cw_") && !contains(program.source, "NAN");
  const std::string wanted = is_native  ? "#include \"crosswarp/kernel/native_warp.h\"\n"
                             : is_plain ? ""
                                        : positions;
  return builder::with_headers(replace_all(program.source, positions, wanted), "opencl");
}

std::string Library::rust() const {
  Module module = linked_for_32_lanes(kernels_);
  const emit::rust::Options options;
  const emit::rust::Program program = emit::rust::emit(module, options);
  throw_first_error(program.diagnostics, "Rust");
  return fmt::format("{}\n{}\n{}", builder::runtime_file("built/rust/opening.rs"),
                     program.modules.at(options.main_module),
                     replace_all(program.table, options.main_module + "::", ""));
}

void Library::write_rust_package(const std::filesystem::path& folder, std::string_view name) const {
  builder::write_cargo_package(folder, name, rust());
}

Library::operator PortableSource() const {
  PortableSource source;
  for (const auto& kernel : kernels_) {
    Library alone = *this;
    alone.kernels_ = {kernel};
    PortableSource::Entry& entry = source.kernels.emplace_back(kernel->entry);
    entry.cuda = [alone] { return alone.cuda(); };
    entry.hip = [alone] { return alone.hip(); };
    entry.opencl = [alone] { return alone.opencl(); };
  }
  return source;
}

}  // namespace crosswarp::ir
