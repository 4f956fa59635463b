#include "executor/opencl/compiler.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "executor/libraries.hpp"
#include "executor/opencl/module.hpp"
#include "executor/opencl/translator.hpp"
#include "support/text.hpp"

namespace crosswarp::executor::opencl {
namespace {

/// NVRTC's flags that only tune its code or its messages, or that allow what the translator always does.
constexpr std::string_view idle_flags =
    "G O Xptxas brief-diagnostics builtin- dc default-device device-as-default-execution-space device-c "
    "device-debug device-int128 device-w diag- disable-warnings display-error-number dopt dw err-no ewp "
    "expt- "
    "extensible-whole-program extra-device-vectorization generate-line-info jtd jump-table-density lineinfo "
    "maxrregcount minimal no-cache no-display-error-number no-err-no no-source-include opt-info "
    "optimization-info prec-div prec-sqrt ptxas-options rdc relocatable-device-code restrict split-compile w";

bool is_idle(std::string_view name) {
  return std::ranges::any_of(split_words(idle_flags), [&](std::string_view idle) {
    return name == idle || ((idle.ends_with('-') || idle == "O") && name.starts_with(idle));
  });
}

/// What the raw flags ask of the driver's compiler.
std::string driver_options(const std::vector<std::string>& flags) {
  std::string options;
  for (const std::string& flag : flags) {
    const std::string_view bare =
        std::string_view(flag).substr(std::min(flag.find_first_not_of('-'), flag.size()));
    const std::string_view name = bare.substr(0, bare.find_first_of("= "));
    if (name.starts_with("cl-")) {
      options += ' ' + flag;
    } else if (name == "ftz") {
      if (bare != "ftz=false") options += " -cl-denorms-are-zero";
    } else if (!is_idle(name)) {
      throw CompileError("the options were refused", fmt::format("'{}' is not known on OpenCL", flag));
    }
  }
  return options;
}

/// 860 for "sm_86"; 0 for what is not NVIDIA's.
int cuda_arch_of(const std::string& architecture) {
  if (!architecture.starts_with("sm_") && !architecture.starts_with("compute_")) return 0;
  return 10 * std::atoi(architecture.c_str() + architecture.find('_') + 1);
}

run_time::Order order_of(const Request& request) {
  const Settings& settings = request.settings;
  run_time::Order order{.source = {request.file_name, request.source},
                        .expression = request.expression,
                        .macros = settings.macros,
                        .include_paths = settings.include_paths,
                        .pre_includes = settings.pre_includes,
                        .standard = settings.standard,
                        .architecture = cuda_arch_of(settings.architecture),
                        .is_fast_math = settings.fast_math,
                        .may_fuse = settings.fmad.value_or(true)};
  for (const auto& [name, text] : request.headers) order.headers.push_back({name, text});
  return order;
}

run_time::Reply built_reply(const Request& request) {
  using Kind = run_time::Shape::Kind;
  const PortableSource::Entry& entry = *request.built;
  run_time::Reply reply{.code = request.source};
  if (request.settings.fmad == false) reply.code.insert(0, "#pragma OPENCL FP_CONTRACT OFF\n");
  if (request.settings.fast_math) reply.listing.options = "-cl-denorms-are-zero";
  run_time::Kernel& kernel = reply.listing.kernel = {.name = entry.name,
                                                     .takes_dynamic_shared = entry.uses_dynamic_shared,
                                                     .uses_warps = entry.uses_warps,
                                                     .uses_doubles = entry.uses_doubles};
  for (const PortableSource::Parameter& parameter : entry.parameters)
    kernel.parameters.push_back({{parameter.is_buffer ? Kind::pointer : Kind::unknown, parameter.size}});
  return reply;
}

TypeShape type_shape(const run_time::Shape& shape) {
  constexpr std::array kinds = {TypeKind::unknown, TypeKind::integer, TypeKind::floating, TypeKind::pointer,
                                TypeKind::other};
  return {kinds.at(static_cast<size_t>(shape.kind)), shape.size};
}

std::string build_binary(Context& context, const std::string& code, const run_time::Listing& listing) {
  const port::Hardware& hardware = context.device.hardware();
  if (const std::string objection = port::objection(hardware, traits_of(listing.kernel)); !objection.empty())
    throw DeviceError(fmt::format("{} cannot run this kernel: {}", hardware.info.name, objection));
  const port::Compiled compiled = port::compile_source(context.device, code, ' ' + listing.options);
  if (compiled.program == nullptr)
    throw CompileError(fmt::format("{} cannot compile the kernel's OpenCL C", hardware.info.name),
                       compiled.log);
  cw::cl::ReleaseProgram(compiled.program);
  return compiled.binary;
}

}  // namespace

std::string compiler_identity(const port::Hardware& hardware) {
  return hardware.identity() + port::build_options(hardware, "") + '\n' + own_stamp() + translator_stamp();
}

Image compile_image(Context& context, const Request& request) {
  const std::string options = driver_options(request.settings.flags);
  run_time::Reply reply = request.built ? built_reply(request) : run_translator(order_of(request));
  run_time::Listing& listing = reply.listing;
  listing.options += options;

  Image image{.symbol = listing.kernel.name, .log = reply.log, .details = run_time::encode(listing)};
  if (!request.built) {
    image.parameters.emplace();
    for (const run_time::Parameter& parameter : listing.kernel.parameters)
      image.parameters->push_back(
          {type_shape(parameter.shape), type_shape(parameter.pointee), parameter.type});
  }
  with_typed_errors([&] {
    image.code = port::with_includes({"kernel.cl", reply.code.c_str()});
    image.binary = build_binary(context, image.code, listing);
  });
  return image;
}

}  // namespace crosswarp::executor::opencl
